// A torpedo flies straight until it meets something or leaves the quadrant.

import type { Random } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { refuseCourse, sectorsAlong, torpedoFlight } from "./courses.ts";
import { refuseIfDamaged, sufferMishap } from "./damage.ts";
import { strike, type Thing, thingAt } from "./quadrant.ts";
import { cellAt, isSame, type Position } from "./space.ts";
import type { Enterprise, Event, Layout, State, TorpedoResult } from "./types.ts";

/** A hit deals this much, and a roll of the die more. */
export const TORPEDO_DAMAGE = 280;
export const TORPEDO_DIE = 99;

const STAR_DIE = 9;
const HIGHEST_ABSORBING_ROLL = 2;
const LOWEST_NOVA_ROLL = 6;
const NOVA_SEVERITY = 300;

export interface Shot {
  /** Every sector entered, the one struck included. */
  readonly track: readonly Position[];
  readonly hit: { readonly sector: Position; readonly thing: Thing } | null;
}

export function traceTorpedo(from: Position, course: number, layout: Layout): Shot {
  const track: Position[] = [];
  for (const sector of sectorsAlong(torpedoFlight(course), from)) {
    track.push(sector);
    const thing = thingAt(layout, sector);
    if (thing) return { track, hit: { sector, thing } };
  }
  return { track, hit: null };
}

/** Why no torpedo can be fired on any course. */
export function refuseTubes(ship: Enterprise): Refused | undefined {
  const damaged = refuseIfDamaged(ship, "torpedoTubes");
  if (damaged || ship.torpedoes > 0) return damaged;
  return new Refused("No torpedoes are left. A starbase will restock them.");
}

export function fireTorpedo(state: State, course: number, random: Random): Event[] | Refused {
  const { ship } = state;
  const refused = refuseTubes(ship) ?? refuseCourse(course);
  if (refused) return refused;

  ship.torpedoes--;
  const { track, hit } = traceTorpedo(ship.sector, course, state.here);
  const result = hit ? detonate(state, hit.sector, random) : "missed";
  const events: Event[] = [{ type: "torpedoFired", course, track, result }];
  if (result === "nova") events.push(sufferMishap(ship, NOVA_SEVERITY, random));
  return events;
}

function detonate(state: State, sector: Position, random: Random): TorpedoResult {
  const { here } = state;
  const klingon = here.klingons.find((candidate) => isSame(candidate.sector, sector));
  if (klingon) {
    klingon.torpedoHits++;
    const destroyed = strike(state, klingon, TORPEDO_DAMAGE + random.roll(TORPEDO_DIE));
    return destroyed ? "klingonDestroyed" : "klingonDamaged";
  }

  const quadrant = cellAt(state.galaxy, state.ship.quadrant);
  if (thingAt(here, sector) === "base") {
    here.base = null;
    quadrant.bases--;
    return "baseDestroyed";
  }

  if (random.roll(STAR_DIE) <= HIGHEST_ABSORBING_ROLL) return "absorbed";
  here.stars = here.stars.filter((star) => !isSame(star, sector));
  quadrant.stars--;
  return random.roll(STAR_DIE) >= LOWEST_NOVA_ROLL ? "nova" : "starDestroyed";
}
