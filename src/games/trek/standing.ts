// Where a player stands in the career. It follows from the scores, and is never stored.

import type { PastResult } from "../../kit/services.ts";
import { RANKS } from "./career/rules/ranks.ts";
import { RANK_NUMBERS, type Rank } from "./career/rules/types.ts";

export const LAST_RANK: Rank = 5;

export function rankAfter(rank: Rank): Rank | undefined {
  return RANK_NUMBERS.find((other) => other > rank);
}

/** Undefined until the rank is won in a game that sets records, so not with help or from a seed. */
export function bestAt(results: readonly PastResult[], rank: Rank): number | undefined {
  const scores = results
    .filter(
      ({ category, won, unranked }) => won && !unranked && category.startsWith(`rank ${rank},`),
    )
    .map(({ score }) => score ?? 0);
  return scores.length > 0 ? scores.reduce((a, b) => Math.max(a, b)) : undefined;
}

export function highestWon(results: readonly PastResult[]): Rank | undefined {
  return RANK_NUMBERS.findLast((rank) => bestAt(results, rank) !== undefined);
}

/** The one above the highest that has been won. */
export function rankReached(results: readonly PastResult[]): Rank {
  const won = highestWon(results);
  return won ? (rankAfter(won) ?? won) : 1;
}

export function describeStanding(results: readonly PastResult[]): string {
  const rank = rankReached(results);
  const place = highestWon(results) === LAST_RANK ? "the war won" : `rank ${rank} of ${LAST_RANK}`;
  return `${RANKS[rank].title}, ${place}`;
}
