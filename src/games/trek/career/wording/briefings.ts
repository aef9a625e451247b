// What each rank brings, in words that suit keys, fingers and ears alike.

import { count } from "../../../../ui/text.ts";
import { QUICK_DISTANCE } from "../rules/engines.ts";
import { klingonsAt, RANKS } from "../rules/ranks.ts";
import type { Rank } from "../rules/types.ts";

interface Briefing {
  /** At most 16 characters. */
  readonly brings: string;
  readonly teaches: string;
}

export const BRIEFINGS: Readonly<Record<Rank, Briefing>> = {
  1: {
    brings: "Impulse engines",
    teaches: `Klingons move, and dodge from afar. A hop of up to ${QUICK_DISTANCE} sectors draws no fire: close in, then shoot.`,
  },
  2: {
    brings: "Shields",
    teaches:
      "Shields soak up most of a hit, but double the cost of a warp. Raise them before you jump to a fight.",
  },
  3: {
    brings: "Warp factors",
    teaches:
      "Days are short. Spend the energy that the next fight will not need on a faster warp. Rest repairs the ship.",
  },
  4: {
    brings: "Commanders",
    teaches:
      "Commanders roam the galaxy and besiege our bases. Answer a distress call in time, or the base falls.",
  },
  5: {
    brings: "Cloaked raiders",
    teaches:
      "Raiders hide from every scan, and show only as they fire or when close. Strike before they cloak again.",
  },
};

export const PRICE_OF_HELP =
  "With advice or the autopilot, this mission earns no promotion and no record.";

export function taskAt(rank: Rank): string {
  const { days, bases } = RANKS[rank];
  return `Destroy ${klingonsAt(rank)} Klingons in ${days} days. You have ${count(bases, "base")}.`;
}
