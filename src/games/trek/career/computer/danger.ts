// The most that the fire which follows an order can cost. Every doubt counts against the ship:
// torpedoes are dodged if they can be, Klingons do their most, and unseen ones wait close by.

import type { Danger } from "../../computer/danger.ts";
import { sum } from "../../rules/arithmetic.ts";
import { beam } from "../../rules/phasers.ts";
import { cellAt, isSame, type Position, squaredDistance } from "../../rules/space.ts";
import { heaviestCruiser } from "../rules/deal.ts";
import { greatestPower, willFire } from "../rules/enemy-fire.ts";
import { RAIDER_STRENGTH } from "../rules/fleet.ts";
import { MEETING_STEPS } from "../rules/quadrant.ts";
import { RANKS, rankHas } from "../rules/ranks.ts";
import { absorb } from "../rules/shields.ts";
import { energyFromRest } from "../rules/time.ts";
import type { CareerContact, CareerView } from "../rules/types.ts";
import { WARHEAD_DAMAGE } from "../rules/weapons.ts";
import {
  commandersDue,
  commandersOffChart,
  type Foe,
  foesIn,
  klingonsOffChart,
  type Visitor,
} from "./intelligence.ts";
import type { CareerPrediction } from "./prediction.ts";
import { type Stray, strayAt } from "./strays.ts";

/** Undefined if the ship is safe from every Klingon that the computer knows of, and any `stray`. */
export function careerDangerOf(
  prediction: CareerPrediction,
  view: CareerView,
  stray?: Stray,
): Danger | undefined {
  const reply = worstReply(prediction, view, stray);
  return reply.fire > 0 && reply.fire >= reply.energy ? reply : undefined;
}

/** Whether the order takes more time than is left, and so loses the mission. */
export function runsOutOfTime(prediction: CareerPrediction, { daysLeft }: CareerView): boolean {
  return "days" in prediction && prediction.days > daysLeft;
}

/** The commanders that may have come to where the order leaves the ship, by the time it is done. */
export function commandersMet(prediction: CareerPrediction, view: CareerView): Visitor[] {
  if (!("days" in prediction)) return [];
  return commandersDue(view, quadrantAfter(prediction, view), prediction.days);
}

/** A commander that is not due where the order leaves the ship, and yet could be there. */
export function strayMet(prediction: CareerPrediction, view: CareerView): Stray | undefined {
  if (!("days" in prediction)) return undefined;
  const [first] = commandersMet(prediction, view);
  const days = prediction.type === "rest" && first ? first.arrives : prediction.days;
  return strayAt(view, quadrantAfter(prediction, view), days);
}

function quadrantAfter(prediction: CareerPrediction, { ship }: CareerView): Position {
  return "destination" in prediction ? prediction.destination.quadrant : ship.quadrant;
}

/** Both its `energy` and its `fire` count the shields' energy with the ship's own. */
export function worstReply(prediction: CareerPrediction, view: CareerView, stray?: Stray): Danger {
  const { ship } = view;
  let shields = prediction.type === "shields" ? prediction.energy : ship.shields;
  const energy = ship.energy - energySpent(prediction, view, stray) + shields;
  const { hits, from } = worstHits(prediction, view, stray);
  let fire = 0;
  for (const hit of hits) {
    const { spent, damage } = absorb(shields, hit);
    shields -= spent;
    // Shields stop a hit in whole units, so one that is a little weaker can cost 1 more.
    fire += spent + damage + Math.min(1, spent);
  }
  return { energy, fire, from };
}

function energySpent(prediction: CareerPrediction, view: CareerView, stray?: Stray): number {
  if (prediction.type === "torpedo") return 0;
  if (prediction.type === "shields") return prediction.cost;
  if (prediction.type !== "rest") return prediction.energy;
  // The first commander to come cuts the rest short.
  const first = stray ?? commandersMet(prediction, view)[0];
  return -energyFromRest(view.ship, first?.arrives ?? prediction.days);
}

interface Volley {
  readonly hits: readonly number[];
  readonly from: Danger["from"];
}

function worstHits(prediction: CareerPrediction, view: CareerView, stray?: Stray): Volley {
  const { ship } = view;
  if (prediction.isQuick) return { hits: [], from: "here" };
  const strays = stray ? [stray] : [];
  if (prediction.type !== "warp" && prediction.type !== "impulse") {
    return hitsHere(prediction, view, ship.sector, strays);
  }
  // Something unseen may stop the ship anywhere along its path.
  const { isSure, jumps, path, destination } = prediction;
  const stops = isSure ? (jumps ? [] : [destination.sector]) : [ship.sector, ...path];
  const volleys = stops.map((sector) => hitsHere(prediction, view, sector, jumps ? [] : strays));
  if (jumps)
    volleys.push(
      ambushAt(destination.quadrant, view, [...commandersMet(prediction, view), ...strays]),
    );
  return volleys.reduce((worst, next) => (sum(next.hits) > sum(worst.hits) ? next : worst));
}

function hitsHere(
  prediction: CareerPrediction,
  view: CareerView,
  target: Position,
  strays: readonly Stray[],
): Volley {
  const { ship } = view;
  const seen = view.here.klingons
    .map((klingon) => ({
      ...klingon,
      strength: klingon.strength - leastDamage(prediction, klingon),
    }))
    .filter((klingon) => klingon.strength > 0 && willFire(klingon))
    .map((klingon) => beam(greatestPower(klingon), squaredDistance(klingon.sector, target)));
  const isStill = isSame(target, ship.sector);
  const unseen = view.echoes.map(({ strength }) =>
    beam(greatestPower({ kind: "raider", strength }), isStill ? MEETING_STEPS ** 2 : 1),
  );
  const newcomers = "days" in prediction ? commandersDue(view, ship.quadrant, prediction.days) : [];
  return {
    hits: [...seen, ...unseen, ...[...newcomers, ...strays].map(hitOnMeeting)],
    from: "here",
  };
}

function leastDamage(prediction: CareerPrediction, { sector }: CareerContact): number {
  if (prediction.type === "phasers") {
    return prediction.hits.find((hit) => isSame(hit.sector, sector))?.damage ?? 0;
  }
  if (prediction.type !== "torpedo" || !prediction.isSure || prediction.hitChance < 1) return 0;
  return prediction.hit && isSame(prediction.hit.sector, sector) ? WARHEAD_DAMAGE + 1 : 0;
}

/** An uncharted quadrant is taken to hold one cruiser. To fear more would question every voyage. */
function ambushAt(quadrant: Position, view: CareerView, newcomers: readonly Foe[]): Volley {
  const strength = heaviestCruiser(RANKS[view.rank]);
  const isCharted = cellAt(view.chart, quadrant) !== null;
  const foes: Foe[] = foesIn(view, quadrant, strength);
  if (klingonsOffChart(view) > commandersOffChart(view)) {
    const isNew = !view.route.some((visited) => isSame(visited, quadrant));
    if (!isCharted) foes.push({ kind: "cruiser", strength });
    else if (rankHas(view.rank, "cloaks") && isNew && foes.length > 0) {
      foes.push({ kind: "raider", strength: RAIDER_STRENGTH });
    }
  }
  const hits = [...foes, ...newcomers].map(hitOnMeeting);
  return { hits, from: isCharted ? "charted" : "uncharted" };
}

function hitOnMeeting(foe: Foe): number {
  return beam(greatestPower(foe), MEETING_STEPS ** 2);
}
