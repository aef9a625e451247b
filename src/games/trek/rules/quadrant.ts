// The sectors of a quadrant are dealt afresh each time that the ship enters it.

import type { Random } from "../../../engine/random.ts";
import { randomPosition } from "./galaxy.ts";
import { cellAt, isSame, type Location, type Position } from "./space.ts";
import type { Event, Klingon, Layout, State } from "./types.ts";

export const KLINGON_STRENGTH = 300;

export type Thing = "klingon" | "base" | "star";

export function emptyLayout(): Layout<Klingon> {
  return { klingons: [], base: null, stars: [], scanned: false };
}

export function thingAt(layout: Layout, sector: Position): Thing | undefined {
  if (layout.klingons.some((klingon) => isSame(klingon.sector, sector))) return "klingon";
  if (layout.base && isSame(layout.base, sector)) return "base";
  return layout.stars.some((star) => isSame(star, sector)) ? "star" : undefined;
}

/** The ship is placed first, so it never arrives on top of anything. */
export function enterQuadrant(state: State, { quadrant, sector }: Location, random: Random): Event {
  const counts = cellAt(state.galaxy, quadrant);
  const here = emptyLayout();

  function freeSector(): Position {
    while (true) {
      const drawn = randomPosition(random);
      if (!isSame(drawn, sector) && !thingAt(here, drawn)) return drawn;
    }
  }

  while (here.klingons.length < counts.klingons) here.klingons.push(freshKlingon(freeSector()));
  if (counts.bases > 0) here.base = freeSector();
  while (here.stars.length < counts.stars) here.stars.push(freeSector());

  state.here = here;
  state.ship.quadrant = quadrant;
  state.ship.sector = sector;
  state.route.push(quadrant);
  return { type: "arrived", quadrant, sector };
}

export function freshKlingon(sector: Position): Klingon {
  return { sector, strength: KLINGON_STRENGTH, phaserDamage: 0, torpedoHits: 0, located: false };
}

/** Says whether that destroyed it. */
export function strike(state: State, klingon: Klingon, damage: number): boolean {
  klingon.strength -= damage;
  klingon.located = true;
  if (klingon.strength > 0) return false;
  state.here.klingons = state.here.klingons.filter((other) => other !== klingon);
  cellAt(state.galaxy, state.ship.quadrant).klingons--;
  return true;
}
