// Why the captain should be asked before an order is carried out.

import { Refused } from "../../../../engine/rules.ts";
import { count } from "../../../../ui/text.ts";
import { thingAt } from "../../rules/quadrant.ts";
import { formatPosition, isSame, stepsBetween } from "../../rules/space.ts";
import { THING_NAMES } from "../../wording/names.ts";
import { describeDanger, type Warning } from "../../wording/warnings.ts";
import { careerDangerOf, commandersMet, runsOutOfTime, strayMet } from "../computer/danger.ts";
import { type CareerPrediction, isInBattle, predictCareer } from "../computer/prediction.ts";
import { MAX_FACTOR, QUICK_DISTANCE } from "../rules/engines.ts";
import type { CareerView } from "../rules/types.ts";
import { daysToHold } from "./contacts.ts";

/** The gravest comes first. */
export function careerWarnings(prediction: CareerPrediction, view: CareerView): Warning[] {
  if (runsOutOfTime(prediction, view)) {
    const text = `That loses the mission: we have ${count(view.daysLeft, "day")} left.`;
    return [{ text: text + hurry(prediction, view, view.daysLeft), kind: "blunder" }];
  }
  const hitsBase = prediction.type === "torpedo" && prediction.hit?.thing === "base";
  const found: [Warning["kind"], string | undefined][] = [
    ["danger", knownDanger(prediction, view) ?? strayDanger(prediction, view)],
    ["blunder", hitsBase ? "That would destroy our own base." : undefined],
    ["danger", lateForSiege(prediction, view)],
    ["waste", wasteOf(prediction, view) ?? overlongHop(prediction, view)],
  ];
  return found.flatMap(([kind, text]) => (text ? [{ kind, text }] : []));
}

function knownDanger(prediction: CareerPrediction, view: CareerView): string | undefined {
  const danger = careerDangerOf(prediction, view);
  return danger && `${describeDanger(danger)} ${commanderNews(prediction, view)}`.trim();
}

/** A stray could be almost anywhere, so only a ship that it could destroy is told of it. */
function strayDanger(prediction: CareerPrediction, view: CareerView): string | undefined {
  const stray = strayMet(prediction, view);
  const danger = stray && careerDangerOf(prediction, view, stray);
  if (!danger) return undefined;
  const isOffChart = !stray.isCharted && view.ship.damage.chartDisplay === 0;
  const who = isOffChart ? "a commander off the chart" : "a commander";
  const { energy, fire, from } = danger;
  const event = from === "here" ? `come in ${count(stray.arrives, "day")}` : "be there";
  return `This may be fatal: ${who} could ${event}. We would have ${energy} energy, under fire of up to ${fire}.`;
}

/** Empty unless a commander can be where the order ends, and is not there yet. */
export function commanderNews(prediction: CareerPrediction, view: CareerView): string {
  const [first] = commandersMet(prediction, view);
  if (!first || view.ship.damage.chartDisplay > 0) return "";
  if (prediction.type === "warp" && prediction.jumps) return "A commander may get there first.";
  return `A commander is due here in ${count(first.arrives, "day")}.`;
}

function lateForSiege(prediction: CareerPrediction, view: CareerView): string | undefined {
  const isLong = prediction.type === "rest" || (prediction.type === "warp" && prediction.jumps);
  if (!isLong || (prediction.type === "rest" && isInBattle(view))) return undefined;
  const siege = view.sieges.find((each) => daysToHold(view, each) < prediction.days);
  if (!siege) return undefined;
  const days = daysToHold(view, siege);
  const isRelief =
    prediction.type === "warp" && isSame(prediction.destination.quadrant, siege.quadrant);
  const remedy = isRelief ? hurry(prediction, view, days) : "";
  return `The base in ${formatPosition(siege.quadrant)} falls meanwhile: it can hold for ${count(days, "day")}.${remedy}`;
}

/** Names the slowest factor that the ship can make and that takes no more than `days`, if any. */
function hurry(prediction: CareerPrediction, view: CareerView, days: number): string {
  if (prediction.type !== "warp") return "";
  const { course, distance } = prediction;
  for (let factor = prediction.factor + 1; factor <= MAX_FACTOR; factor++) {
    const faster = predictCareer(view, { type: "warp", course, distance, factor });
    if (faster instanceof Refused || faster?.type !== "warp") break;
    if (faster.days <= days) return ` Warp ${factor} is in time.`;
  }
  return "";
}

/** A slanting hop can look short enough to be quick, if it is counted in rows and columns. */
function overlongHop(prediction: CareerPrediction, view: CareerView): string | undefined {
  const { sector, hasQuickOrder } = view.ship;
  if (prediction.type !== "impulse" || prediction.isQuick) return undefined;
  const looksQuick = stepsBetween(sector, prediction.destination.sector) <= QUICK_DISTANCE;
  if (!looksQuick || !hasQuickOrder || !isInBattle(view)) return undefined;
  return `On the slant that is ${prediction.distance} sectors, too far to be quick: it draws fire.`;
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
