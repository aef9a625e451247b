// Each rank keeps all that came before, and brings one new thing.

import { sum } from "../../rules/arithmetic.ts";
import type { Rank } from "./types.ts";

/** The rank at which each comes in. Impulse moves and rest are there from the start. */
export const FIRST_RANK = { shields: 2, warpFactor: 3, commanders: 4, cloaks: 5 } as const;

export function rankHas(rank: Rank, feature: keyof typeof FIRST_RANK): boolean {
  return rank >= FIRST_RANK[feature];
}

/** Every mission of a rank has the same forces. Only their places differ. */
export interface Mission {
  readonly title: string;
  readonly days: number;
  readonly bases: number;
  /** The cruisers that share each hostile quadrant. */
  readonly squadrons: readonly number[];
  /** Of a middling cruiser. */
  readonly strength: number;
  readonly commanders: number;
  readonly raiders: number;
  /** The scores that earn one, two and three stars. */
  readonly praise: readonly [number, number, number];
}

export const RANKS: Readonly<Record<Rank, Mission>> = {
  1: {
    title: "Ensign",
    days: 50,
    bases: 3,
    squadrons: [1, 1, 2, 2, 2, 2, 2],
    strength: 400,
    commanders: 0,
    raiders: 0,
    praise: [1500, 1900, 2200],
  },
  2: {
    title: "Lieutenant",
    days: 23,
    bases: 3,
    squadrons: [2, 2, 2, 2, 2, 3],
    strength: 450,
    commanders: 0,
    raiders: 0,
    praise: [800, 950, 1100],
  },
  3: {
    title: "Captain",
    days: 20,
    bases: 3,
    squadrons: [2, 2, 3, 3, 3, 4],
    strength: 550,
    commanders: 0,
    raiders: 0,
    praise: [900, 1000, 1100],
  },
  4: {
    title: "Commodore",
    days: 22,
    bases: 3,
    squadrons: [2, 3, 3, 3, 4],
    strength: 550,
    commanders: 2,
    raiders: 0,
    praise: [900, 1000, 1100],
  },
  5: {
    title: "Admiral",
    days: 20,
    bases: 3,
    squadrons: [2, 3, 3, 3, 3],
    strength: 550,
    commanders: 2,
    raiders: 4,
    praise: [1000, 1075, 1150],
  },
};

export function klingonsAt(rank: Rank): number {
  const { squadrons, commanders, raiders } = RANKS[rank];
  return sum(squadrons) + commanders + raiders;
}
