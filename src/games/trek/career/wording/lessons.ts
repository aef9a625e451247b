// What the coach's lessons share.

import { Refused } from "../../../../engine/rules.ts";
import { quadrantsWith } from "../../computer/chart.ts";
import { least } from "../../rules/arithmetic.ts";
import { formatPosition, isSame, type Position, squaredDistance } from "../../rules/space.ts";
import type { Lesson } from "../../wording/coach.ts";
import { type CareerPrediction, predictCareer } from "../computer/prediction.ts";
import { readCareerOrder } from "../orders/read-order.ts";
import { CRUISING_FACTOR } from "../rules/engines.ts";
import type { CareerView } from "../rules/types.ts";
import { careerWarnings } from "./warnings.ts";

/** The best comes first. One that does not apply is false or undefined. */
export type Lessons = (Lesson | false | undefined)[];

export function firstSound(lessons: Lessons, view: CareerView): Lesson | undefined {
  return lessons.filter((lesson) => !!lesson).find(({ order }) => outlookOf(order, view));
}

/** What the order would do, if the computer would take it with neither a refusal nor a question. */
export function outlookOf(line: string, view: CareerView): CareerPrediction | undefined {
  const order = readCareerOrder(line, view);
  const prediction = order.kind === "move" ? predictCareer(view, order.move) : undefined;
  if (!prediction || prediction instanceof Refused) return undefined;
  return careerWarnings(prediction, view).length === 0 ? prediction : undefined;
}

export const RESTING: Lesson = {
  why: "At rest the crew repair the ship quickly, and the reactor makes energy.",
  order: "rest",
  purpose: "to stay here until all is well.",
  taps: "Tap `Rest` and then `Go`",
};

export const GOING_ALONGSIDE: Lesson = {
  why: "Beside a base we refuel, rearm and repair.",
  order: "dock",
  purpose: "to go alongside.",
};

export const SHIELD_TAPS = "Tap `Shields` and then `Go`";

export function jumpAt(quadrant: Position, factor: number): Pick<Lesson, "order" | "taps"> {
  const place = formatPosition(quadrant);
  if (factor === CRUISING_FACTOR) return { order: `j ${place}` };
  return {
    order: `j ${place} at ${factor}`,
    taps: `Tap quadrant \`${place}\`, \`Faster\` up to warp ${factor}, and \`Go\``,
  };
}

export function nearestKlingons(view: CareerView): Position | undefined {
  const { quadrant } = view.ship;
  const hostile = quadrantsWith(view, "klingons").filter((other) => !isSame(other, quadrant));
  return least(hostile, (other) => squaredDistance(other, quadrant));
}
