// Why the captain should be asked before an order is carried out.

import { count } from "../../../../ui/text.ts";
import { thingAt } from "../../rules/quadrant.ts";
import { formatPosition } from "../../rules/space.ts";
import { THING_NAMES } from "../../wording/names.ts";
import { describeDanger, type Warning } from "../../wording/warnings.ts";
import { careerDangerOf, runsOutOfTime } from "../computer/danger.ts";
import { type CareerPrediction, isInBattle } from "../computer/prediction.ts";
import { topFactor } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import type { CareerView } from "../rules/types.ts";
import { daysToHold } from "./contacts.ts";

/** The gravest comes first. */
export function careerWarnings(prediction: CareerPrediction, view: CareerView): Warning[] {
  if (runsOutOfTime(prediction, view)) {
    const text = `That loses the mission: we have ${count(view.daysLeft, "day")} left.`;
    return [{ text: text + hurry(prediction, view), kind: "blunder" }];
  }
  const danger = careerDangerOf(prediction, view);
  const hitsBase = prediction.type === "torpedo" && prediction.hit?.thing === "base";
  const found: [Warning["kind"], string | undefined][] = [
    ["danger", danger && describeDanger(danger)],
    ["blunder", hitsBase ? "That would destroy our own base." : undefined],
    ["danger", lateForSiege(prediction, view)],
    ["waste", wasteOf(prediction, view)],
  ];
  return found.flatMap(([kind, text]) => (text ? [{ kind, text }] : []));
}

function lateForSiege(prediction: CareerPrediction, view: CareerView): string | undefined {
  const isLong = prediction.type === "rest" || (prediction.type === "warp" && prediction.jumps);
  if (!isLong || (prediction.type === "rest" && isInBattle(view))) return undefined;
  const siege = view.sieges.find((each) => daysToHold(view, each) < prediction.days);
  if (!siege) return undefined;
  const deadline = `it can hold for ${count(daysToHold(view, siege), "day")}`;
  return `The base in ${formatPosition(siege.quadrant)} falls meanwhile: ${deadline}.${hurry(prediction, view)}`;
}

function hurry(prediction: CareerPrediction, { rank, ship }: CareerView): string {
  const canHurry =
    prediction.type === "warp" &&
    rankHas(rank, "warpFactor") &&
    prediction.factor < topFactor(ship);
  return canHurry ? " Try a faster warp." : "";
}

function wasteOf(prediction: CareerPrediction, view: CareerView): string | undefined {
  switch (prediction.type) {
    case "warp":
    case "impulse": {
      const { obstacle, docks, path, destination } = prediction;
      // To run into a base is a fair way to dock.
      const thing = obstacle && !(docks && path.length > 0) && thingAt(view.here, obstacle);
      if (!thing) return undefined;
      return `Blocked by ${THING_NAMES[thing]} at ${formatPosition(obstacle)}: it ends in sector ${formatPosition(destination.sector)}.`;
    }
    case "phasers":
      return prediction.hits.length > 0
        ? undefined
        : "No Klingon is in sight, so the phasers would hit nothing.";
    case "torpedo": {
      const { hit } = prediction;
      if (view.echoes.length > 0 || (hit && hit.thing !== "star")) return undefined;
      return "No Klingon is on that course, so the torpedo would be wasted.";
    }
    default:
      return undefined;
  }
}
