// How long a step takes.

import { isTall, layOut } from "../../../field/drawing/layout.ts";
import { stepsPerSecondAt } from "../../../field/speed.ts";
import type { Size } from "../../../ui/geometry.ts";
import type { View } from "../rules/types.ts";

/** The pace nears this much above the starting one, and is halfway there after so many meals. */
const MOST_QUICKENING = 0.4;
const MEALS_TO_HALFWAY = 50;
/** A tall cell is twice as far to cross one way as the other. */
const TALL_CELL_TIME = { up: 1.6, down: 1.6, left: 0.8, right: 0.8 } as const;

/** What the autopilot's speed keys go through, in steps a second. */
export const WATCHING_RATES = [2, 5, 10, 20, 50, 100, 250, 500, 1000, 2500, 5000, 10_000];

export function stepsPerSecond({ speed, eaten }: Pick<View, "speed" | "eaten">): number {
  const quickening = (MOST_QUICKENING * eaten) / (eaten + MEALS_TO_HALFWAY);
  return stepsPerSecondAt(speed) * (1 + quickening);
}

export function stepMs(view: View, room: Size): number {
  return stepMsAcross(layOut(view.map, room).cell, view);
}

export function stepMsAcross(cell: Size, view: View): number {
  return (1000 / stepsPerSecond(view)) * (isTall(cell) ? TALL_CELL_TIME[view.heading] : 1);
}
