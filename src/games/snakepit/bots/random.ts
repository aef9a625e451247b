import type { Bot } from "../../../engine/rules.ts";
import { DIRECTIONS } from "../../../field/maps/grid.ts";
import type { Snakepit } from "../rules/types.ts";
import { Surroundings } from "./surroundings.ts";

/** Makes any move that is not certain death. */
export const randomBot: Bot<Snakepit> = (view, random) => {
  const steps = new Surroundings(view).survivableSteps();
  return steps.length > 0 ? random.pick(steps).direction : random.pick(DIRECTIONS);
};
