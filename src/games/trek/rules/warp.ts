// Every warp takes one day, however far it goes, and costs half its distance squared.
// Only the quadrant of departure can obstruct it: from its edge the ship jumps.

import type { Random } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { div } from "./arithmetic.ts";
import { type Flight, offsetAt, refuseCourse, sectorsAlong, warpFlight } from "./courses.ts";
import { refuseIfDamaged, repairForADay, sufferMishap } from "./damage.ts";
import { randomLocation } from "./galaxy.ts";
import { enterQuadrant, thingAt } from "./quadrant.ts";
import { type Location, locationAfter, type Position } from "./space.ts";
import type { Enterprise, Event, Layout, Movement, State, Warp } from "./types.ts";

const MAX_DISTANCE = 91;
export const DAMAGED_ENGINE_DISTANCE = 2;
const STORM_DIE = 9;
const STORM_SEVERITY = 100;

/** All that decides where a warp leads. A view is one. */
export interface Helm {
  readonly ship: Enterprise;
  readonly here: Layout;
  readonly movement: Movement;
}

export interface Voyage {
  /** The sectors crossed in the quadrant of departure. */
  readonly path: readonly Position[];
  /** The sector that cuts the warp short, if any does. */
  readonly obstacle: Position | null;
  readonly jumps: boolean;
  /** Null outside the galaxy. */
  readonly destination: Location | null;
}

export function warpCost(distance: number): number {
  return div(distance ** 2, 2);
}

/** The longest warp that the engine and the energy allow. */
export function warpRange({ energy, damage }: Enterprise): number {
  const affordable = Math.floor(Math.sqrt(2 * Math.max(0, energy) + 1));
  return Math.min(affordable, damage.warpEngine > 0 ? DAMAGED_ENGINE_DISTANCE : MAX_DISTANCE);
}

function refuseDistance(ship: Enterprise, distance: number): Refused | undefined {
  if (!Number.isInteger(distance)) return new Refused("A distance is a whole number of sectors.");
  if (distance < 1) return new Refused("Cancelled: a warp covers at least 1 sector.");
  const damaged = refuseIfDamaged(ship, "warpEngine");
  if (damaged && distance > DAMAGED_ENGINE_DISTANCE) {
    return new Refused(`${damaged.reason} Its limit is ${DAMAGED_ENGINE_DISTANCE} sectors.`);
  }
  // Even a full ship cannot pay for the longest warp, so one that is cut is always refused.
  const cut = Math.min(distance, MAX_DISTANCE);
  if (warpCost(cut) <= ship.energy) return undefined;
  const warning = cut < distance ? `Distance cut to ${cut}. ` : "";
  return new Refused(
    `${warning}A warp of ${cut} costs ${warpCost(cut)} energy, and we have ${ship.energy}.`,
  );
}

export function traceWarp({ ship, here, movement }: Helm, warp: Warp): Voyage | Refused {
  const refused = refuseDistance(ship, warp.distance) ?? refuseCourse(warp.course);
  if (refused) return refused;
  const flight = warpFlight(warp.course, warp.distance, movement);
  if (flight.steps === 0) {
    return new Refused("With root movement, a warp of 1 moves only on course 0, 90, 180 or 270.");
  }
  return followFlight(ship, flight, here);
}

export function followFlight(ship: Location, flight: Flight, here: Layout): Voyage {
  const path: Position[] = [];
  for (const sector of sectorsAlong(flight, ship.sector)) {
    if (thingAt(here, sector)) {
      const destination = { quadrant: ship.quadrant, sector: path.at(-1) ?? ship.sector };
      return { path, obstacle: sector, jumps: false, destination };
    }
    path.push(sector);
  }
  const destination = locationAfter(ship, offsetAt(flight, flight.steps));
  return { path, obstacle: null, jumps: path.length < flight.steps, destination };
}

export function engageWarp(state: State, warp: Warp, random: Random): Event[] | Refused {
  const { ship, here, setup } = state;
  const voyage = traceWarp({ ship, here, movement: setup.movement }, warp);
  if (voyage instanceof Refused) return voyage;

  const { course, distance } = warp;
  const { path, obstacle, jumps, destination } = voyage;
  const stoppedAt = destination && !jumps ? destination.sector : null;
  state.daysLeft--;
  ship.energy -= warpCost(distance);
  const events: Event[] = [
    { type: "warped", course, distance, path, stoppedAt, blocked: obstacle !== null },
    ...repairForADay(ship),
  ];
  if (stoppedAt) {
    ship.sector = stoppedAt;
    return events;
  }

  if (random.roll(STORM_DIE) === 1) {
    events.push({ type: "storm" }, sufferMishap(ship, STORM_SEVERITY, random));
  }
  if (!destination) events.push({ type: "leftGalaxy" });
  events.push(enterQuadrant(state, destination ?? randomLocation(random), random));
  return events;
}
