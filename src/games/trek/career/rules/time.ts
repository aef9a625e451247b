// While time passes, the crew repair the ship and the commanders sail. At rest the repairs go
// faster, and the reactor makes a little energy.

import type { Random } from "../../../../engine/random.ts";
import { Refused } from "../../../../engine/rules.ts";
import { damagedDevices } from "../../rules/damage.ts";
import type { Position } from "../../rules/space.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import { commandersAct } from "./commanders.ts";
import { TICK, ticksIn, toTenths } from "./days.ts";
import type { CareerEvent, CareerShip, CareerState } from "./types.ts";

export const LONGEST_REST = 9;
/** The days of repair that a day of rest does. */
export const REST_REPAIR_RATE = 4;
export const REST_ENERGY_PER_DAY = 300;

/** `shipAt` is null while the ship is between quadrants. */
export function passTime(
  state: CareerState,
  days: number,
  shipAt: Position | null,
  random: Random,
): CareerEvent[] {
  const events: CareerEvent[] = [];
  for (let tick = 0; tick < ticksIn(days) && state.daysLeft >= 0; tick++) {
    state.daysLeft = toTenths(state.daysLeft - TICK);
    events.push(...commandersAct(state, shipAt, random));
  }
  return [...events, ...repair(state.ship, days)];
}

export function refuseRest(days: number): Refused | undefined {
  if (days >= TICK && days <= LONGEST_REST && days === toTenths(days)) return undefined;
  return new Refused(`A rest is from ${TICK} to ${LONGEST_REST} days, in tenths of a day.`);
}

export function energyFromRest(ship: CareerShip, days: number): number {
  return Math.min(Math.round(days * REST_ENERGY_PER_DAY), MAX_ENERGY - ship.energy - ship.shields);
}

/** A Klingon in the quadrant, or a distress call, cuts it short. */
export function rest(state: CareerState, wanted: number, random: Random): CareerEvent[] | Refused {
  const refused = refuseRest(wanted);
  if (refused) return refused;

  const { ship, here } = state;
  const news: CareerEvent[] = [];
  const isAlarmed = () =>
    here.klingons.length > 0 || news.some(({ type }) => type === "distressCall");
  let days = 0;
  do {
    days = toTenths(days + TICK);
    news.push(...passTime(state, TICK, ship.quadrant, random));
    news.push(...repair(ship, (REST_REPAIR_RATE - 1) * TICK));
  } while (days < wanted && state.daysLeft >= 0 && !isAlarmed());

  const energy = energyFromRest(ship, days);
  ship.energy += energy;
  return [{ type: "rested", days, energy, interrupted: days < wanted }, ...news];
}

function repair(ship: CareerShip, days: number): CareerEvent[] {
  const events: CareerEvent[] = [];
  for (const device of damagedDevices(ship)) {
    ship.damage[device] = Math.max(0, toTenths(ship.damage[device] - days));
    if (ship.damage[device] === 0) events.push({ type: "repaired", device });
  }
  return events;
}
