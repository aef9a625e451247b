// Only a win is scored: for speed, and for the crew brought home.

import { div } from "./arithmetic.ts";

export const MISSION_DAYS = 30;
const LAST_STARDATE = 3230;
const UNHARMED_BONUS = 100;
const CASUALTY_PENALTY = 5;

/** A state is one, and so is a view. */
interface Mission {
  readonly klingonsAtStart: number;
  readonly daysLeft: number;
  readonly ship: { readonly casualties: number };
}

export interface Score {
  readonly speed: number;
  readonly crew: number;
  readonly total: number;
}

export function stardate(daysLeft: number): number {
  return LAST_STARDATE - daysLeft;
}

export function daysUsed(daysLeft: number): number {
  return Math.max(1, MISSION_DAYS - daysLeft);
}

export function scoreOf({ klingonsAtStart, daysLeft, ship }: Mission): Score {
  const speed = 10 * div(100 * klingonsAtStart, daysUsed(daysLeft));
  const crew = ship.casualties === 0 ? UNHARMED_BONUS : -CASUALTY_PENALTY * ship.casualties;
  return { speed, crew, total: speed + crew };
}
