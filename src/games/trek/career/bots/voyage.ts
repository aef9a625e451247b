// Out of battle: carrying out the plan's first leg, with the rest, shields and factor that it needs.

import { Refused } from "../../../../engine/rules.ts";
import { quadrantsWith } from "../../computer/chart.ts";
import { MIDDLE } from "../../computer/navigation.ts";
import { least } from "../../rules/arithmetic.ts";
import {
  blockAround,
  formatPosition,
  galaxyWide,
  isSame,
  type Position,
  squaredDistance,
} from "../../rules/space.ts";
import type { Warp } from "../../rules/types.ts";
import { helmOf, plotApproach, plotJump, plotSidestep } from "../computer/navigation.ts";
import { daysToMend } from "../computer/prediction.ts";
import { TICK, toTenths } from "../rules/days.ts";
import { CRUISING_FACTOR, MAX_FACTOR, traceTrip, warpEnergy, warpFare } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import { CHARGING_FEE, MAX_SHIELDS, mostShields, refuseGenerator } from "../rules/shields.ts";
import { LONGEST_REST } from "../rules/time.ts";
import type { CareerMove, CareerView, CareerWarp } from "../rules/types.ts";
import { daysToFaceAmbush, pauseBefore } from "./resting.ts";
import { bestPlan, type Leg, type Plan } from "./route.ts";
import { SLOWEST_FACTOR } from "./sortie.ts";
import { strengthIn } from "./survey.ts";
import type { Doctrine } from "./weights.ts";

export interface CareerAdvice {
  readonly move: CareerMove;
  /** One sentence. */
  readonly reason: string;
  /** The move only ends the game. An autopilot must make one, but it is no advice to a captain. */
  readonly givesUp?: boolean;
}

export function sailOn(view: CareerView, doctrine: Doctrine): CareerAdvice {
  const plan = bestPlan(view, doctrine, false);
  if (!plan) return rest(TICK, "Nothing is on the chart, so wait for news.");
  const { stop, purpose } = plan.first;
  if (isSame(stop.quadrant, view.ship.quadrant)) {
    if (purpose === "dock") return dockHere(view, doctrine);
    const reason = "A commander is coming this way, so lie in wait for it.";
    return shieldsFor(view, doctrine, stop.strength, 0) ?? rest(stop.from, reason);
  }
  const pause = pauseBefore(view, doctrine, plan.first);
  if (pause) return rest(pause.days, pause.reason);
  return setOut(view, doctrine, plan) ?? gatherEnergy();
}

/** To a base if one can be reached, or else to any quiet quadrant. Undefined if there is no way out. */
export function retreat(view: CareerView, doctrine: Doctrine): CareerAdvice | undefined {
  const plan = bestPlan(view, doctrine, true);
  const isSafe = plan && daysToFaceAmbush(view, doctrine, plan.first) === 0;
  const toBase = isSafe && setOut(view, doctrine, plan);
  if (toBase) return { ...toBase, reason: `We cannot win this fight as we are. ${toBase.reason}` };

  const hostile = quadrantsWith(view, "klingons");
  const warps = blockAround(view.ship.quadrant)
    .filter((quadrant) => !hostile.some((other) => isSame(other, quadrant)))
    .flatMap((quadrant) => plotLeg(view, quadrant, undefined, 0) ?? []);
  const warp = least(warps, ({ distance }) => distance);
  const move = warp && atFactor(view, warp, CRUISING_FACTOR);
  return move && { move, reason: "We cannot win this fight as we are, so break off and rest." };
}

/** Undefined if the ship cannot pay for it. */
function setOut(view: CareerView, doctrine: Doctrine, plan: Plan): CareerAdvice | undefined {
  const { first, second } = plan;
  const { quadrant } = first.stop;
  const strength = Math.max(first.stop.strength, strengthIn(view, quadrant));
  const pull = strength > 0 ? doctrine.weights.centrePull : 0;
  const plot = (from: CareerView) => plotLeg(from, quadrant, second, pull);
  const warp = plot(view);
  if (!warp) return sidestep(view, doctrine, (from) => plot(from) !== undefined);

  const factor = factorNeeded(view, doctrine, warp, plan);
  const shields = shieldsFor(view, doctrine, strength, warpEnergy(warp.distance, factor));
  if (shields) return shields;
  const move = atFactor(view, warp, factor);
  return move && { move, reason: purposeOf(first) };
}

/** It lands on the way to the next stop. */
function plotLeg(view: CareerView, quadrant: Position, next: Leg | undefined, pull: number) {
  const from = galaxyWide(view.ship);
  return plotJump(helmOf(view), quadrant, (sector) => {
    const landing = galaxyWide({ quadrant, sector });
    const onward = next ? Math.sqrt(squaredDistance(landing, next.stop.middle)) : 0;
    const flown = Math.sqrt(squaredDistance(from, landing));
    return flown + onward + pull * squaredDistance(sector, MIDDLE);
  });
}

/** The plan's, unless that leaves too little for a surprise, or a deadline demands more. */
function factorNeeded(view: CareerView, { weights }: Doctrine, warp: Warp, plan: Plan): number {
  if (!rankHas(view.rank, "warpFactor")) return CRUISING_FACTOR;
  const { ship, daysLeft } = view;
  const fareAt = (factor: number) => warpFare(warp.distance, factor, false);
  const spare = ship.energy + ship.shields - (view.commandersLeft > 0 ? weights.ambushReserve : 0);
  let factor = Math.round(plan.factor);
  while (factor > SLOWEST_FACTOR && fareAt(factor).energy > spare) factor--;

  const inTime = toTenths(plan.first.stop.until - TICK);
  const deadline = Math.min(daysLeft, fareAt(MAX_FACTOR).days <= inTime ? inTime : daysLeft);
  while (factor < MAX_FACTOR && fareAt(factor).days > deadline) factor++;
  return factor;
}

/** At that factor, or the fastest below it that the ship can make. */
function atFactor(view: CareerView, warp: Warp, wanted: number): CareerWarp | undefined {
  const canMake = (move: CareerWarp) => !(traceTrip(view, move) instanceof Refused);
  if (!rankHas(view.rank, "warpFactor")) return canMake(warp) ? warp : undefined;
  return Array.from({ length: wanted }, (_, slower) => ({ ...warp, factor: wanted - slower })).find(
    canMake,
  );
}

/** Raised shields cost the warp's `energy` a second time. */
function shieldsFor(
  view: CareerView,
  { weights, denied }: Doctrine,
  strength: number,
  energy: number,
): CareerAdvice | undefined {
  const { ship } = view;
  if (denied === "shields" || refuseGenerator(view) || !ship.hasQuickOrder) return undefined;
  const canPay = ship.energy + ship.shields - MAX_SHIELDS - CHARGING_FEE > 2 * energy;
  if (weights.shieldWorth * strength > energy && canPay) {
    if (ship.shields > MAX_SHIELDS / 2) return undefined;
    const reason = "The Klingons will fire first, so meet them with shields up.";
    return { move: { type: "shields", energy: mostShields(ship) }, reason };
  }
  if (ship.shields === 0) return undefined;
  const reason = "Raised shields would double the cost of the next warp.";
  return { move: { type: "shields", energy: 0 }, reason };
}

function dockHere(view: CareerView, doctrine: Doctrine): CareerAdvice {
  const { ship, here } = view;
  const { base } = here;
  if (!base) {
    return rest(daysToMend(ship, ["shortRangeSensor"]), "We need the sensor to find the base.");
  }
  const warp = plotApproach(view, base);
  // The base will make good whatever a warp to it takes, unless a commander comes first.
  const spare = ship.energy - (view.commandersLeft > 0 ? doctrine.weights.leastOnArrival : 0);
  const canHurry = warp && warpEnergy(warp.distance, MAX_FACTOR) <= spare;
  const move = warp && locally(view, doctrine, warp, canHurry ? MAX_FACTOR : CRUISING_FACTOR);
  return move ? { move, reason: "Dock here, to refuel, rearm and repair." } : gatherEnergy();
}

function sidestep(
  view: CareerView,
  doctrine: Doctrine,
  isClear: (from: CareerView) => boolean,
): CareerAdvice | undefined {
  const warp = plotSidestep(view, isClear);
  const move = warp && locally(view, doctrine, warp, CRUISING_FACTOR);
  return move && { move, reason: "Our course is blocked from here, so move aside." };
}

/** By impulse, or else by a warp at `factor`. */
function locally(
  view: CareerView,
  { denied }: Doctrine,
  warp: Warp,
  factor: number,
): CareerMove | undefined {
  if (denied === "impulse") return atFactor(view, warp, factor);
  const move = { ...warp, type: "impulse" } as const;
  return traceTrip(view, move) instanceof Refused ? undefined : move;
}

function gatherEnergy(): CareerAdvice {
  return rest(2 * TICK, "We lack the energy to go on, and the reactor makes more at rest.");
}

/** The days are rounded to tenths, and more readily up than down. */
export function rest(days: number, reason: string): CareerAdvice {
  const whole = toTenths(Math.min(LONGEST_REST, Math.max(TICK, days + TICK / 3)));
  return { move: { type: "rest", days: whole }, reason };
}

function purposeOf({ stop, purpose, isLate }: Leg): string {
  const place = `Quadrant ${formatPosition(stop.quadrant)}`;
  if (purpose === "dock") return `${place} has a base, and this is a good time to resupply.`;
  if (purpose === "scan") return `${place} is on our way, and a scan there may find Klingons.`;
  if (stop.isSiege && !isLate)
    return `${place} has a base that needs us, and we can be there in time.`;
  if (Number.isFinite(stop.until)) return `${place} is where we can catch a commander.`;
  return `${place} holds the Klingons that come first on the shortest route.`;
}
