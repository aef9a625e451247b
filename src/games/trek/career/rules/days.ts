// Time passes in tenths of a day.

export const TICK = 0.1;
const TICKS_PER_DAY = 10;

/** Clears the error that adding tenths leaves in floating point. Adding 0 turns -0 to 0. */
export function toTenths(days: number): number {
  return ticksIn(days) / TICKS_PER_DAY + 0;
}

export function ticksIn(days: number): number {
  return Math.round(days * TICKS_PER_DAY);
}
