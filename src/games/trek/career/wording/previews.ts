// The computer's words about an order that has not been given yet.

import { Refused } from "../../../../engine/rules.ts";
import { listed } from "../../../../kit/speech.ts";
import { clamp } from "../../../../ui/geometry.ts";
import { count } from "../../../../ui/text.ts";
import { klingonsCharted } from "../../computer/chart.ts";
import type { SureKill } from "../../computer/prediction.ts";
import type { Wanted } from "../../orders/read-order.ts";
import { DEVICE_NAMES } from "../../rules/damage.ts";
import { formatPosition } from "../../rules/space.ts";
import { isAction } from "../../wording/crew.ts";
import { THING_NAMES } from "../../wording/names.ts";
import { askFor, describeKills, describeMove, volley, warpResult } from "../../wording/previews.ts";
import { careerDangerOf, worstReply } from "../computer/danger.ts";
import {
  type CareerPredicted,
  type CareerPrediction,
  careerSureKills,
  isInBattle,
  predictCareer,
  volleyToKill,
} from "../computer/prediction.ts";
import { topFactor, warpFare } from "../rules/engines.ts";
import { formatCareerMove } from "../rules/moves.ts";
import { rankHas } from "../rules/ranks.ts";
import { STOPPED_PER_UNIT } from "../rules/shields.ts";
import type { CareerEvent, CareerMove, CareerView } from "../rules/types.ts";
import { MAX_VOLLEY } from "../rules/weapons.ts";
import { withRemedy } from "./remedies.ts";
import { careerWarnings, commanderNews } from "./warnings.ts";

export function describeCareerMove(move: CareerMove): string {
  switch (move.type) {
    case "warp":
    case "impulse":
      return `course ${move.course}, distance ${move.distance} (${formatCareerMove(move)})`;
    case "shields":
    case "rest":
      return formatCareerMove(move);
    default:
      return describeMove(move);
  }
}

/** For someone who is only watching. */
export function lastCareerOrder(events: readonly CareerEvent[]): string {
  const event = events.findLast(isAction);
  switch (event?.type) {
    case undefined:
      return "No order has been given yet.";
    case "warped":
      return `Last order: warp ${event.factor} on ${describeCareerMove({ ...event, type: "warp" })}.`;
    case "impulsed":
      return `Last order: impulse on ${describeCareerMove({ ...event, type: "impulse" })}.`;
    case "torpedoFired":
      return `Last order: torpedo on ${describeMove({ ...event, type: "torpedo" })}.`;
    case "phasersFired":
      return `Last order: phasers, ${describeMove({ ...event, type: "phasers" })}.`;
    case "shieldsSet":
      return `Last order: shields ${event.to || "down"}.`;
    case "rested":
      return `Last order: rest, for ${count(event.days, "day")}.`;
  }
}

export function askInCareer(wanted: Wanted, view: CareerView): string {
  if (wanted === "distance") return "Distance in sectors";
  const energy = Math.min(view.ship.energy, MAX_VOLLEY);
  return askFor(wanted, { ...view, ship: { ...view.ship, energy } });
}

/** The sure kills whose survivors cannot destroy the ship in reply. */
function safeKills(view: CareerView): SureKill[] {
  return careerSureKills(view).filter(({ energy }) => {
    const shot = predictCareer(view, { type: "phasers", energy });
    return shot !== undefined && !(shot instanceof Refused) && !careerDangerOf(shot, view);
  });
}

export function careerPhaserOffer(view: CareerView): string {
  const foes = view.here.klingons.length;
  if (foes === 0) return "No Klingon is in sight.";
  if (careerSureKills(view).length === 0) return "No kill is sure from here.";
  return describeKills(safeKills(view), foes);
}

export function offeredVolley(view: CareerView): number | undefined {
  if (view.here.klingons.length === 0) return undefined;
  return (safeKills(view).at(-1) ?? volleyToKill(view)).energy;
}

/** What the bridge shows while an order is typed, for a captain who asks in words. */
export function previewInWords(
  { move, purpose }: { readonly move: CareerMove; readonly purpose?: string },
  view: CareerView,
): string {
  const prediction = predictCareer(view, move);
  if (!prediction) return "Scans, the chart and the report are free.";
  if (prediction instanceof Refused) return withRemedy(prediction, move, view);
  const [cost, result] = describeOutlook(prediction, view);
  const warnings = careerWarnings(prediction, view).map(({ text }) => text);
  const outcome = warnings.length > 0 ? warnings : [result];
  return ["Preview only.", purpose && `${purpose}.`, cost, ...outcome].filter(Boolean).join(" ");
}

/** What the order costs, and what it does. */
export function describeOutlook(prediction: CareerPrediction, view: CareerView): [string, string] {
  const [cost, result] = costAndResult(prediction, view);
  return [cost, `${result} ${reply(prediction, view)}`.trim()];
}

function costAndResult(prediction: CareerPrediction, view: CareerView): [string, string] {
  switch (prediction.type) {
    case "warp":
      return [warpCost(prediction, view), warpResult(prediction, view)];
    case "impulse":
      return [
        `Impulse on ${describeCareerMove(prediction)}: ${fare(prediction)}.`,
        warpResult({ ...prediction, type: "warp" }, view),
      ];
    case "torpedo":
      return [
        `Torpedo on ${describeMove(prediction)}: 1 of our ${view.ship.torpedoes}, and no time.`,
        torpedoResult(prediction, view),
      ];
    case "phasers": {
      // With nothing to hit, a warning says so.
      const offer = prediction.hits.length > 0 ? ` ${careerPhaserOffer(view)}` : "";
      return [`Phasers, ${prediction.energy} energy.${offer}`, volleyResult(prediction)];
    }
    case "shields":
      if (prediction.energy === 0) {
        return [`Shields down: ${-prediction.cost} energy comes back.`, "Warps cost half as much."];
      }
      return [
        `Shields to ${prediction.energy}: ${Math.abs(prediction.cost)} energy ${prediction.cost < 0 ? "comes back" : "from the ship"}. Warps then cost double.`,
        `They can stop ${STOPPED_PER_UNIT * prediction.energy} damage.`,
      ];
    case "rest":
      return restOutlook(prediction, view);
  }
}

function warpCost(warp: CareerPredicted<"warp">, { rank, ship }: CareerView): string {
  const isShielded = ship.shields > 0;
  const cost = `${fare(warp)}${isShielded ? ", doubled by the shields" : ""}.`;
  if (!rankHas(rank, "warpFactor")) {
    return isShielded
      ? `Warp: ${cost}`
      : `Warp on ${describeCareerMove({ ...warp, factor: undefined })}: ${cost}`;
  }
  const faster = warp.factor + 1;
  if (isShielded || warp.obstacle || faster > topFactor(ship))
    return `Warp ${warp.factor}: ${cost}`;
  return `Warp ${warp.factor}: ${cost} At warp ${faster}, ${fare(warpFare(warp.distance, faster, false))}.`;
}

function fare({ days, energy }: { readonly days: number; readonly energy: number }): string {
  return `${count(days, "day")} and ${energy} energy`;
}

function torpedoResult(torpedo: CareerPredicted<"torpedo">, { echoes }: CareerView): string {
  const { hit, isSure, hitChance, leastKillChance } = torpedo;
  if (!hit) {
    if (echoes.length > 0) return "A blind shot: it may find a cloaked raider.";
    return isSure ? "It hits nothing." : "What it hits is unknown.";
  }
  const place = formatPosition(hit.sector);
  const doubt = isSure ? "" : ", if the way is clear";
  if (hit.thing !== "klingon") return `It hits ${THING_NAMES[hit.thing]} at ${place}${doubt}.`;
  return `At ${place}: ${percent(hitChance)} to hit, ${percent(leastKillChance)} to destroy${doubt}.`;
}

/** Only what is certain is called 100%, and only what is impossible 0%. */
function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? clamp(rounded, 1, 99) : rounded}%`;
}

function volleyResult(phasers: CareerPredicted<"phasers">): string {
  const runners = phasers.hits.filter(({ flees }) => flees).length;
  const result = phasers.hits.length > 0 ? `${volley(phasers)}.` : volley(phasers);
  return runners > 0 ? `${result} ${runners} will flee.` : result;
}

function restOutlook(rest: CareerPredicted<"rest">, view: CareerView): [string, string] {
  if (isInBattle(view)) return ["Hold still for a turn: there is no rest under fire.", ""];
  const repairs = listed(rest.repairs.map((device) => `the ${DEVICE_NAMES[device]}`));
  return [
    `Rest for ${count(rest.days, "day")}: the reactor makes ${rest.energy} energy.`,
    repairs === "" ? "No repair would be finished." : `It repairs ${repairs}.`,
  ];
}

function reply(prediction: CareerPrediction, view: CareerView): string {
  const news = commanderNews(prediction, view);
  if (prediction.type === "warp" && prediction.jumps) return news || welcome(prediction, view);
  if (!isInBattle(view)) return news;
  if (prediction.isQuick) return "Quick: it draws no fire.";
  const { fire } = worstReply(prediction, view);
  return fire > 0 ? `Their reply: up to ${fire}.` : "";
}

/** The Klingons fire first on a ship that arrives. */
function welcome({ destination }: CareerPredicted<"warp">, view: CareerView): string {
  const { ship, rank } = view;
  if (ship.damage.chartDisplay > 0 || klingonsCharted(view, destination.quadrant) === 0) return "";
  const isOpen = rankHas(rank, "shields") && ship.shields === 0;
  return isOpen ? "They fire first; our shields are down." : "The Klingons there fire first.";
}
