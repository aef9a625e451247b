// The service record: each rank with its best, for the screen and for plain mode.

import type { PastResult } from "../../../kit/services.ts";
import { count, grouped } from "../../../ui/text.ts";
import { sum } from "../rules/arithmetic.ts";
import { bestAt } from "../standing.ts";
import { RANKS } from "./rules/ranks.ts";
import { starsFor } from "./rules/score.ts";
import { RANK_NUMBERS, type Rank } from "./rules/types.ts";
import { BRIEFINGS } from "./wording/briefings.ts";
import { MOST_STARS } from "./wording/debrief.ts";

export interface Posting {
  readonly rank: Rank;
  readonly isOpen: boolean;
  /** Undefined until it is won. */
  readonly best: number | undefined;
  readonly stars: number;
}

export function postingsOf(results: readonly PastResult[], highestOpen: Rank): Posting[] {
  return RANK_NUMBERS.map((rank) => {
    const best = bestAt(results, rank);
    return {
      rank,
      isOpen: rank <= highestOpen,
      best,
      stars: best === undefined ? 0 : starsFor(rank, best),
    };
  });
}

export function describeStars(postings: readonly Posting[]): string {
  return `${sum(postings.map(({ stars }) => stars))} of ${MOST_STARS * postings.length} stars`;
}

export function describePosting({ rank, isOpen, best, stars }: Posting): string {
  const unwon = isOpen ? "Not yet won" : "Not yet reached";
  const standing = best === undefined ? unwon : `Best ${grouped(best)}, ${count(stars, "star")}`;
  return `Rank ${rank}, ${RANKS[rank].title}: ${BRIEFINGS[rank].brings.toLowerCase()}. ${standing}.`;
}

export function farewell(postings: readonly Posting[]): string[] {
  const total = sum(postings.map(({ best }) => best ?? 0));
  return [
    "The last raider is gone, and the Klingons sue for peace. The fleet stands down, Admiral, and the Enterprise is yours for as long as you want her.",
    `Your career: ${grouped(total)} points, and ${describeStars(postings)}.`,
  ];
}
