// Commanders make for the nearest base, a quadrant at a time, and lay siege to it. The base calls
// for help and falls at its deadline, unless the ship is there or the commander is destroyed.

import type { Random } from "../../../../engine/random.ts";
import { least } from "../../rules/arithmetic.ts";
import {
  allPositions,
  blockAround,
  cellAt,
  isSame,
  type Position,
  squaredDistance,
} from "../../rules/space.ts";
import { toTenths } from "./days.ts";
import { hasRoom, klingonsIn } from "./fleet.ts";
import { meet } from "./quadrant.ts";
import type { CareerEvent, CareerKlingon, CareerState, Siege } from "./types.ts";

export const DAYS_PER_QUADRANT = 2;
export const SIEGE_DAYS = 5;

/** `shipAt` is null while the ship is between quadrants. */
export function commandersAct(
  state: CareerState,
  shipAt: Position | null,
  random: Random,
): CareerEvent[] {
  const isWithShip = (quadrant: Position) => shipAt !== null && isSame(quadrant, shipAt);
  const events: CareerEvent[] = [];
  for (const { quadrant, fallsAt } of state.sieges) {
    if (state.daysLeft < fallsAt && !isWithShip(quadrant)) {
      loseBase(state, quadrant);
      events.push({ type: "baseFell", quadrant });
    }
  }
  for (const klingon of state.fleet) {
    if (klingon.kind !== "commander" || state.daysLeft > klingon.sailsAt) continue;
    klingon.sailsAt = toTenths(state.daysLeft - DAYS_PER_QUADRANT);
    if (isWithShip(klingon.quadrant) || isBesieged(state, klingon.quadrant)) continue;
    klingon.quadrant = nextQuadrant(state, klingon, random);
    if (isWithShip(klingon.quadrant)) {
      meet(state, klingon, random);
      events.push({ type: "commanderArrived", sector: klingon.sector });
    }
    events.push(...laySiege(state, klingon.quadrant));
  }
  return events;
}

export function loseBase(state: CareerState, quadrant: Position): void {
  cellAt(state.galaxy, quadrant).bases = 0;
  state.basesLost++;
  state.sieges = state.sieges.filter((siege) => !isSame(siege.quadrant, quadrant));
}

/** A siege ends with the last commander in its quadrant. */
export function liftSieges(state: CareerState): CareerEvent[] {
  const lifted = state.sieges.filter(({ quadrant }) =>
    klingonsIn(state, quadrant).every(({ kind }) => kind !== "commander"),
  );
  state.sieges = state.sieges.filter((siege) => !lifted.includes(siege));
  return lifted.map(({ quadrant }) => ({ type: "siegeLifted", quadrant }));
}

export function isBesieged(
  { sieges }: { readonly sieges: readonly Siege[] },
  quadrant: Position,
): boolean {
  return sieges.some((siege) => isSame(siege.quadrant, quadrant));
}

function isPrey(state: CareerState, quadrant: Position): boolean {
  return cellAt(state.galaxy, quadrant).bases > 0 && !isBesieged(state, quadrant);
}

/** With no base left to attack, it wanders. */
function nextQuadrant(state: CareerState, { quadrant }: CareerKlingon, random: Random): Position {
  const open = blockAround(quadrant).filter((to) => isSame(to, quadrant) || hasRoom(state, to));
  const bases = allPositions().filter((base) => isPrey(state, base));
  const prey = least(bases, (base) => squaredDistance(quadrant, base));
  if (!prey) return random.pick(open);
  return least(open, (to) => squaredDistance(to, prey)) ?? quadrant;
}

function laySiege(state: CareerState, quadrant: Position): CareerEvent[] {
  if (!isPrey(state, quadrant)) return [];
  const siege = { quadrant, fallsAt: toTenths(state.daysLeft - SIEGE_DAYS) };
  state.sieges.push(siege);
  return [{ type: "distressCall", days: SIEGE_DAYS, ...siege }];
}
