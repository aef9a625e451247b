// After every warp and every shot: the ship docks if it can, the Klingons fire if it has not,
// and the game ends if it must.

import type { Random } from "../../../engine/random.ts";
import { div } from "./arithmetic.ts";
import { noDamage, sufferMishap } from "./damage.ts";
import { total } from "./galaxy.ts";
import { beam } from "./phasers.ts";
import { isBeside, squaredDistance } from "./space.ts";
import type { Ending, Event, State } from "./types.ts";

export const MAX_ENERGY = 4000;
export const MAX_TORPEDOES = 10;

/** A volley of this fraction of the energy that it leaves is sure to cause a mishap. */
const MISHAP_DIVISOR = 4;

export function resolveTurn(state: State, random: Random): Event[] {
  const events = dock(state);
  const isUnderFire = !state.ship.docked && state.here.klingons.length > 0;
  if (isUnderFire) events.push(...klingonsFire(state, random));
  state.ending = endingOf(state, isUnderFire);
  if (state.ending) events.push({ type: "ended", ending: state.ending });
  return events;
}

function dock({ ship, here }: State): Event[] {
  const wasDocked = ship.docked;
  ship.docked = here.base !== null && isBeside(ship.sector, here.base);
  if (!ship.docked) return [];
  ship.energy = MAX_ENERGY;
  ship.torpedoes = MAX_TORPEDOES;
  ship.damage = noDamage();
  return wasDocked ? [] : [{ type: "docked" }];
}

function klingonsFire({ ship, here }: State, random: Random): Event[] {
  const events: Event[] = [];
  let volley = 0;
  for (const klingon of here.klingons) {
    const power = div(klingon.strength + random.roll(klingon.strength), 2);
    const damage = beam(power, squaredDistance(ship.sector, klingon.sector));
    klingon.located = true;
    volley += damage;
    events.push({ type: "klingonFired", sector: klingon.sector, damage });
  }
  ship.energy -= volley;
  if (ship.energy > 0 && random.roll(Math.max(1, div(ship.energy, MISHAP_DIVISOR))) <= volley) {
    events.push(sufferMishap(ship, volley, random));
  }
  return events;
}

function endingOf(state: State, isUnderFire: boolean): Ending | null {
  if (total(state.galaxy, "klingons") === 0) return "won";
  if (state.daysLeft < 0) return "outOfTime";
  return isUnderFire && state.ship.energy <= 0 ? "destroyed" : null;
}
