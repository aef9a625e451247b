// The way from one fight to the next, by three rules of thumb: arrive with the shields up, dock
// first if the fight would cost more than we have, and spend whatever is spare on speed.

import { count } from "../../../../ui/text.ts";
import { klingonsCharted } from "../../computer/chart.ts";
import { damagedDevices } from "../../rules/damage.ts";
import { formatPosition, type Position } from "../../rules/space.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import type { Lesson } from "../../wording/coach.ts";
import { sectorsBetween } from "../computer/navigation.ts";
import { CRUISING_FACTOR, MAX_FACTOR, warpFare } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import { MAX_SHIELDS } from "../rules/shields.ts";
import type { CareerView } from "../rules/types.ts";
import { CAREER_TORPEDOES } from "../rules/weapons.ts";
import {
  firstSound,
  GOING_ALONGSIDE,
  jumpAt,
  nearestKlingons,
  outlookOf,
  RESTING,
  SHIELD_TAPS,
} from "./lessons.ts";

const ENERGY_PER_KLINGON = 600;
/** What phasers add to the cost of a Klingon for which there is no torpedo. */
const ENERGY_PER_MISSING_TORPEDO = 500;
/** A faster warp must leave this over, in case the fight goes badly. */
const MARGIN = 500;
/** For the last sectors to a base, on impulse. */
const ENERGY_TO_BERTH = 100;

const LOWERING: Lesson = {
  why: "We need a base, and raised shields double the cost of the warp there.",
  order: "shields down",
  purpose: "to take their energy back.",
  taps: SHIELD_TAPS,
};

export function travelLesson(view: CareerView): Lesson | undefined {
  const { ship, here } = view;
  const isWorn =
    ship.energy + ship.shields < MAX_ENERGY - MARGIN || ship.torpedoes < CAREER_TORPEDOES;
  const isDamaged = damagedDevices(ship).length > 0;
  const isBaseUseful = here.base !== null && (isWorn || isDamaged);
  const upkeep = firstSound([isBaseUseful && GOING_ALONGSIDE, isDamaged && RESTING], view);
  const target = nearestKlingons(view);
  if (upkeep || !target) return upkeep;

  const refit = here.base || isFitFor(target, view) ? undefined : refitting(view);
  if (refit) return ship.shields > 0 ? LOWERING : refit;
  const isBare = ship.shields < MAX_SHIELDS / 2;
  return firstSound([isBare && raising(target), hurrying(target, view), cruising(target)], view);
}

function costOfFight(target: Position, view: CareerView): number {
  const foes = klingonsCharted(view, target);
  const missing = Math.max(0, foes - view.ship.torpedoes);
  return ENERGY_PER_KLINGON * foes + ENERGY_PER_MISSING_TORPEDO * missing;
}

function isFitFor(target: Position, view: CareerView): boolean {
  const { ship } = view;
  const distance = sectorsBetween(ship, { quadrant: target, sector: ship.sector });
  const fare = warpFare(distance, CRUISING_FACTOR, true);
  return ship.energy + ship.shields - fare.energy >= costOfFight(target, view);
}

/** The highest factor above cruising speed at which an order leaves this much energy. */
function fastest(order: string, keep: number, view: CareerView): number | undefined {
  if (!rankHas(view.rank, "warpFactor")) return undefined;
  const { energy, shields } = view.ship;
  for (let factor = MAX_FACTOR; factor > CRUISING_FACTOR; factor--) {
    const warp = outlookOf(`${order} at ${factor}`, view);
    if (warp?.type === "warp" && energy + shields - warp.energy >= keep) return factor;
  }
  return undefined;
}

function refitting(view: CareerView): Lesson | undefined {
  const why = "We need a base before the next fight.";
  const factor = fastest("dock", ENERGY_TO_BERTH, view);
  if (!factor) return firstSound([{ why, order: "dock", purpose: "to head for one." }], view);
  return {
    why: `${why} It refills us, so speed is free.`,
    order: `dock at ${factor}`,
    purpose: `to race there at warp ${factor}.`,
    taps: `Tap \`Dock\`, \`Faster\` up to warp ${factor}, and \`Go\``,
  };
}

function raising(target: Position): Lesson {
  return {
    why: "Klingons fire first as we arrive, and hits on a bare hull break devices.",
    order: "shields up",
    purpose: `before you jump to quadrant ${formatPosition(target)}.`,
    taps: SHIELD_TAPS,
  };
}

function hurrying(target: Position, view: CareerView): Lesson | undefined {
  const keep = costOfFight(target, view) + MARGIN;
  const factor = fastest(`j ${formatPosition(target)}`, keep, view);
  if (!factor) return undefined;
  const foes = count(klingonsCharted(view, target), "Klingon");
  return {
    why: `Keep ${keep} energy to fight ${foes}, and spend the rest on speed.`,
    ...jumpAt(target, factor),
    purpose: `to hurry there at warp ${factor}.`,
  };
}

function cruising(target: Position): Lesson {
  return {
    why: "The next fight needs our energy, so none is spare for a faster warp.",
    ...jumpAt(target, CRUISING_FACTOR),
    purpose: `to cruise there at warp ${CRUISING_FACTOR}.`,
  };
}
