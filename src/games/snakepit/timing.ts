// How long things take, which a screen and a room must agree on.

import { stepsPerSecondAt } from "../../field/speed.ts";
import type { View } from "./rules/types.ts";

export const COUNT_FROM = 3;
/** Each number of the countdown. */
export const COUNT_MS = 700;
export const COUNTDOWN_MS = COUNT_FROM * COUNT_MS;
/** From the end of a round until the next countdown. */
export const BREAK_MS = 2500;

export function tickMs({ speed }: View): number {
  return 1000 / stepsPerSecondAt(speed);
}
