// Only a win is scored: for the Klingons, the days to spare, the crew and the bases.
// Praise goes by the score alone.

import { ticksIn, toTenths } from "./days.ts";
import { RANKS } from "./ranks.ts";
import type { Rank } from "./types.ts";

export const POINTS_PER_KLINGON = 50;
export const POINTS_PER_SPARE_DAY = 50;
export const UNHARMED_BONUS = 100;
export const CASUALTY_PENALTY = 5;
export const LOST_BASE_PENALTY = 200;

/** A state is one, and so is a view. */
interface Flown {
  readonly rank: Rank;
  readonly klingonsAtStart: number;
  readonly daysLeft: number;
  readonly basesLost: number;
  readonly ship: { readonly casualties: number };
}

export interface CareerScore {
  readonly klingons: number;
  readonly speed: number;
  readonly crew: number;
  readonly bases: number;
  readonly total: number;
}

export function careerScoreOf(flown: Flown): CareerScore {
  const { casualties } = flown.ship;
  const klingons = POINTS_PER_KLINGON * flown.klingonsAtStart;
  const speed = (POINTS_PER_SPARE_DAY * ticksIn(flown.daysLeft)) / ticksIn(1);
  const crew = casualties === 0 ? UNHARMED_BONUS : -CASUALTY_PENALTY * casualties;
  const bases = 0 - LOST_BASE_PENALTY * flown.basesLost;
  return { klingons, speed, crew, bases, total: klingons + speed + crew + bases };
}

/** From 0 to 3. */
export function starsFor(rank: Rank, score: number): number {
  return RANKS[rank].praise.filter((needed) => score >= needed).length;
}

export function careerDaysUsed({ rank, daysLeft }: Pick<Flown, "rank" | "daysLeft">): number {
  return toTenths(RANKS[rank].days - Math.max(0, daysLeft));
}
