// The sectors of a quadrant are dealt afresh each time that the ship enters it.

import type { Random } from "../../../../engine/random.ts";
import { randomPosition } from "../../rules/galaxy.ts";
import { thingAt } from "../../rules/quadrant.ts";
import { cellAt, type Location, type Position, stepsBetween } from "../../rules/space.ts";
import { klingonsIn } from "./fleet.ts";
import type { CareerEvent, CareerKlingon, CareerState } from "./types.ts";

/** A Klingon is met at least this many steps from the ship. */
export const MEETING_STEPS = 3;

export function enterQuadrant(state: CareerState, place: Location, random: Random): CareerEvent {
  const { quadrant, sector } = place;
  const contents = cellAt(state.galaxy, quadrant);
  contents.charted = true;
  state.ship.quadrant = quadrant;
  state.ship.sector = sector;
  state.route.push(quadrant);

  const { here } = state;
  for (const klingon of klingonsIn(state, quadrant)) meet(state, klingon, random);
  if (contents.bases > 0) here.base = freeSector(state, 1, random);
  while (here.stars.length < contents.stars) here.stars.push(freeSector(state, 1, random));
  return { type: "arrived", quadrant, sector };
}

export function leaveQuadrant(state: CareerState): void {
  for (const klingon of state.here.klingons) {
    klingon.exposed = false;
    klingon.visible = klingon.kind !== "raider";
  }
  state.here = { klingons: [], base: null, stars: [], scanned: false };
}

export function meet(state: CareerState, klingon: CareerKlingon, random: Random): void {
  klingon.sector = freeSector(state, MEETING_STEPS, random);
  if (klingon.visible) klingon.lastSeen = klingon.sector;
  state.here.klingons.push(klingon);
}

function freeSector({ ship, here }: CareerState, leastSteps: number, random: Random): Position {
  while (true) {
    const drawn = randomPosition(random);
    if (stepsBetween(drawn, ship.sector) >= leastSteps && !thingAt(here, drawn)) return drawn;
  }
}
