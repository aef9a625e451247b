// The computer's words about a move that has not been made yet.

import { count } from "../../../ui/text.ts";
import { safeKills } from "../computer/danger.ts";
import {
  type Predicted,
  type Prediction,
  type SureKill,
  sureKills,
} from "../computer/prediction.ts";
import type { Wanted } from "../orders/read-order.ts";
import { FULL_CIRCLE } from "../rules/courses.ts";
import { formatMove } from "../rules/moves.ts";
import { thingAt } from "../rules/quadrant.ts";
import { formatLocation, formatPosition, GRID_SIZE } from "../rules/space.ts";
import type { Event, Move, View } from "../rules/types.ts";
import { warpRange } from "../rules/warp.ts";
import { isAction } from "./crew.ts";
import { THING_NAMES } from "./names.ts";

const OFFERS_SHOWN = 3;

/** With the command that makes it, so that the captain learns to give it. */
export function describeMove(move: Move): string {
  const command = formatMove(move);
  if (move.type === "warp") return `course ${move.course}, distance ${move.distance} (${command})`;
  if (move.type === "torpedo") return `course ${move.course} (${command})`;
  return move.type === "phasers" ? `${move.energy} energy (${command})` : move.type;
}

/** For someone who is only watching. */
export function lastOrder(events: readonly Event[]): string {
  const event = events.findLast(isAction);
  if (!event) return "No order has been given yet.";
  if (event.type === "warped")
    return `Last order: warp on ${describeMove({ ...event, type: "warp" })}.`;
  if (event.type === "torpedoFired") {
    return `Last order: torpedo on ${describeMove({ ...event, type: "torpedo" })}.`;
  }
  return `Last order: phasers, ${describeMove({ ...event, type: "phasers" })}.`;
}

export function askFor(wanted: Wanted, { ship }: View): string {
  switch (wanted) {
    case "course":
      return `Course (0-${FULL_CIRCLE - 1})`;
    case "distance":
      return `Distance in sectors (1-${warpRange(ship)})`;
    case "energy":
      return `Energy (${Math.min(1, ship.energy)}-${ship.energy})`;
    case "sector":
      return `Sector (row,column, each 1-${GRID_SIZE})`;
    case "quadrant":
      return `Quadrant (row,column, each 1-${GRID_SIZE})`;
  }
}

export function phaserOffer(view: View): string {
  const foes = view.here.klingons.length;
  if (foes === 0) return "No Klingon is in sight, so the energy may be wasted.";
  if (sureKills(view).length === 0) return "No volley that we can fire is sure to kill.";
  return describeKills(safeKills(view), foes);
}

/** Of the sure kills, those that the ship is sure to outlive. */
export function describeKills(safe: readonly SureKill[], foes: number): string {
  const offers = safe.map(({ energy, kills }) => {
    if (kills < foes) return `${energy} kills ${kills}`;
    return `${energy} kills ${foes === 1 ? "it" : "all"}`;
  });
  if (offers.length === 0) return "Every sure kill leaves us open to a fatal reply.";
  return `To be sure: ${offers.slice(-OFFERS_SHOWN).join(", ")}.`;
}

/** What the move costs, and what it does. */
export function describePrediction(prediction: Prediction, view: View): [string, string] {
  switch (prediction.type) {
    case "warp":
      return [
        `Warp on ${describeMove(prediction)}: 1 day and ${prediction.energy} energy.`,
        warpResult(prediction, view),
      ];
    case "torpedo":
      return [
        `Torpedo on ${describeMove(prediction)}: 1 of our ${view.ship.torpedoes}, and no time.`,
        torpedoResult(prediction),
      ];
    case "phasers":
      return [`Phasers, ${prediction.energy} energy. ${phaserOffer(view)}`, volley(prediction)];
  }
}

export function warpResult(warp: Predicted<"warp">, { here }: View): string {
  const { destination, obstacle } = warp;
  const doubt = warp.isSure ? "" : " Obstacles are unknown.";
  if (!destination) return `It leaves the galaxy.${doubt}`;
  if (warp.jumps) return `It ends in ${formatLocation(destination)}.${doubt}`;
  const stop = `sector ${formatPosition(destination.sector)}${warp.docks ? ", docked" : ""}`;
  const thing = obstacle && thingAt(here, obstacle);
  if (!thing) return `It ends in ${stop}.${doubt}`;
  return `Blocked by ${THING_NAMES[thing]} at ${formatPosition(obstacle)}: it ends in ${stop}.${doubt}`;
}

function torpedoResult({ hit, isSure, leastKillChance }: Predicted<"torpedo">): string {
  if (!hit) return isSure ? "It hits nothing." : "What it hits is unknown.";
  const strike = `It hits ${THING_NAMES[hit.thing]} at ${formatPosition(hit.sector)}`;
  if (!isSure) return `${strike}, but what lies between is unknown.`;
  if (hit.thing === "star") return `${strike}, which may go nova and damage us.`;
  if (hit.thing === "base") return `${strike}, and destroys it.`;
  if (leastKillChance === 1) return `${strike}, and surely destroys it.`;
  return `${strike}, with a chance of ${Math.floor(100 * leastKillChance)}% to destroy it.`;
}

export function volley({ hits, isSure }: Predicted<"phasers">): string {
  if (!isSure) return "What it does is unknown without a scan.";
  if (hits.length === 0) return "It hits nothing.";
  const kills = hits.filter(({ destroyed }) => destroyed).length;
  const each = hits.map(({ sector, damage }) => `${formatPosition(sector)}: ${damage}`);
  return `${count(kills, "kill")}. At ${each.join("  ")}`;
}
