// Whether the ship is sure to outlive the fire that follows a move. Every doubt counts against it:
// torpedoes do their least, Klingons their most, and unseen ones wait as close as they can.

import { Refused } from "../../../engine/rules.ts";
import { sum } from "../rules/arithmetic.ts";
import { countsOf } from "../rules/galaxy.ts";
import { beam } from "../rules/phasers.ts";
import { KLINGON_STRENGTH } from "../rules/quadrant.ts";
import {
  allPositions,
  cellAt,
  isSame,
  type Location,
  type Position,
  squaredDistance,
} from "../rules/space.ts";
import type { Contact, View } from "../rules/types.ts";
import { greatestStrength, LEAST_TORPEDO_DAMAGE } from "./gunnery.ts";
import {
  knowsEveryKlingon,
  type Predicted,
  type Prediction,
  predict,
  type SureKill,
  sureKills,
} from "./prediction.ts";

export interface Danger {
  /** What the move leaves. */
  readonly energy: number;
  /** The most that the Klingons can then take. */
  readonly fire: number;
  /** Where they are: in this quadrant, in another on the chart, or perhaps in an uncharted one. */
  readonly from: "here" | "charted" | "uncharted";
}

/** Undefined if the ship is safe from every Klingon that the computer knows of. */
export function dangerOf(prediction: Prediction, view: View): Danger | undefined {
  const threats =
    prediction.type === "warp" ? threatsToWarp(prediction, view) : threatsToShot(prediction, view);
  return threats.find(({ energy, fire }) => fire > 0 && fire >= energy);
}

/** The sure kills whose survivors cannot destroy the ship in reply. */
export function safeKills(view: View): SureKill[] {
  return sureKills(view).filter(({ energy }) => {
    const volley = predict(view, { type: "phasers", energy });
    return volley !== undefined && !(volley instanceof Refused) && !dangerOf(volley, view);
  });
}

function threatsToShot(shot: Predicted<"phasers" | "torpedo">, { ship, here }: View): Danger[] {
  if (ship.docked) return [];
  const energy = ship.energy - (shot.type === "phasers" ? shot.energy : 0);
  const hits = here.klingons.map((klingon) =>
    hardestHit(klingon, ship.sector, leastDamage(shot, klingon)),
  );
  return [{ energy, fire: sum(hits), from: "here" }];
}

function leastDamage(shot: Predicted<"phasers" | "torpedo">, { sector }: Contact): number {
  if (shot.type === "phasers") {
    return shot.hits.find((hit) => isSame(hit.sector, sector))?.damage ?? 0;
  }
  return shot.isSure && shot.hit && isSame(shot.hit.sector, sector) ? LEAST_TORPEDO_DAMAGE : 0;
}

function threatsToWarp(warp: Predicted<"warp">, view: View): Danger[] {
  if (warp.docks) return [];
  const { ship } = view;
  const energy = ship.energy - warp.energy;
  // Without a scan, something unseen may stop the ship anywhere along its path.
  const passed = [ship.sector, ...warp.path];
  const stops = warp.isSure ? (warp.jumps ? [] : passed.slice(-1)) : passed;
  const fire = Math.max(0, ...stops.map((sector) => fireHere(view, sector)));
  const here: Danger = { energy, fire, from: "here" };
  return warp.jumps ? [{ energy, ...ambushAt(warp.destination, view) }, here] : [here];
}

function fireHere(view: View, sector: Position): number {
  const { ship, here } = view;
  if (!knowsEveryKlingon(view)) return ambushAt({ quadrant: ship.quadrant, sector }, view).fire;
  return sum(here.klingons.map((klingon) => hardestHit(klingon, sector)));
}

function hardestHit(klingon: Contact, target: Position, damage = 0): number {
  const strength = greatestStrength(klingon) - damage;
  return strength > 0 ? beam(strength, squaredDistance(klingon.sector, target)) : 0;
}

/** An unknown quadrant is taken to hold one Klingon. To fear six would question every voyage. */
function ambushAt(place: Location | null, view: View): Omit<Danger, "energy"> {
  const code = place && cellAt(view.chart, place.quadrant);
  if (!place || code === null) {
    const charted = sum(view.chart.flat().map((each) => countsOf(each ?? 0).klingons));
    const mayHoldOne = !place || charted < view.klingonsLeft;
    return { fire: mayHoldOne ? beam(KLINGON_STRENGTH, 1) : 0, from: "uncharted" };
  }
  const hits = allPositions()
    .filter((sector) => !isSame(sector, place.sector))
    .map((sector) => beam(KLINGON_STRENGTH, squaredDistance(sector, place.sector)))
    .sort((a, b) => b - a);
  return { fire: sum(hits.slice(0, countsOf(code).klingons)), from: "charted" };
}
