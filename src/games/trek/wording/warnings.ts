// Why the captain should be asked before a move is made: it may be fatal, or it does no good.

import { type Danger, dangerOf } from "../computer/danger.ts";
import { knowsEveryKlingon, type Predicted, type Prediction } from "../computer/prediction.ts";
import { countsOf } from "../rules/galaxy.ts";
import { MAX_SHARE } from "../rules/phasers.ts";
import { thingAt } from "../rules/quadrant.ts";
import { cellAt, formatPosition } from "../rules/space.ts";
import type { View } from "../rules/types.ts";
import { THING_NAMES } from "./names.ts";

export interface Warning {
  readonly text: string;
  /** Scripts count on being asked about blunders and nothing else, so no blunder may be added. */
  readonly kind: "danger" | "blunder" | "waste";
}

/** The gravest comes first. */
export function warningsFor(prediction: Prediction, view: View): Warning[] {
  if (prediction.type === "warp" && view.daysLeft === 0) {
    return [{ text: "No days are left: any warp now loses the mission.", kind: "blunder" }];
  }
  const danger = dangerOf(prediction, view);
  const blunder = blunderOf(prediction);
  const waste = blunder ? undefined : wasteOf(prediction, view);
  const warnings: Warning[] = [];
  if (danger) warnings.push({ text: describeDanger(danger), kind: "danger" });
  if (blunder) warnings.push({ text: blunder, kind: "blunder" });
  if (waste) warnings.push({ text: waste, kind: "waste" });
  return warnings;
}

export function describeDanger({ energy, fire, from }: Danger): string {
  switch (from) {
    case "here":
      return `This may be fatal: it leaves ${energy} energy, and Klingon fire can take ${fire}.`;
    case "charted":
      return `This may be fatal: we arrive with ${energy} energy, under fire of up to ${fire}.`;
    case "uncharted":
      return `This may be fatal: we arrive with ${energy} energy, and a Klingon may be there.`;
  }
}

/** Harm that the ship would do to itself. */
function blunderOf(prediction: Prediction): string | undefined {
  switch (prediction.type) {
    case "warp":
      if (prediction.destination) return undefined;
      return "That leaves the galaxy, and we would be flung back at random.";
    case "torpedo":
      return prediction.hit?.thing === "base" ? "That would destroy our own base." : undefined;
    case "phasers":
      if (prediction.energy <= MAX_SHARE) return undefined;
      if (!prediction.isSure) return `Over ${MAX_SHARE} a Klingon, the phasers would overload.`;
      if (!prediction.overloaded) return undefined;
      return `That overloads the phasers: the most is ${MAX_SHARE * prediction.hits.length}.`;
  }
}

function wasteOf(prediction: Prediction, view: View): string | undefined {
  if (prediction.type === "warp") return wastedWarp(prediction, view);
  if (!knowsEveryKlingon(view)) return undefined;
  if (prediction.type === "phasers") {
    if (prediction.hits.length > 0) return undefined;
    return "No Klingon is here, so the phasers would hit nothing.";
  }
  const { hit } = prediction;
  if (!hit) return "No Klingon is on that course, so the torpedo would be wasted.";
  if (hit.thing !== "star") return undefined;
  return `That hits a star at ${formatPosition(hit.sector)}, which may go nova and damage us.`;
}

function wastedWarp(warp: Predicted<"warp">, view: View): string | undefined {
  const { destination, obstacle } = warp;
  if (!destination) return undefined;
  const code = cellAt(view.chart, destination.quadrant);
  if (view.daysLeft === 1 && code !== null && countsOf(code).klingons < view.klingonsLeft) {
    return "That spends our last day, and leaves Klingons out of reach.";
  }
  // To run into a base is a fair way to dock.
  const docksAnew = warp.docks && warp.path.length > 0;
  const thing = obstacle && !docksAnew && thingAt(view.here, obstacle);
  if (!thing) return undefined;
  const stop = `it ends in sector ${formatPosition(destination.sector)}`;
  return `Blocked by ${THING_NAMES[thing]} at ${formatPosition(obstacle)}: ${stop}.`;
}
