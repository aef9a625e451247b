// The Klingons are individuals: each keeps its wounds wherever it goes.

import { isSame, type Position } from "../../rules/space.ts";
import type { CareerKlingon, CareerState, Kind } from "./types.ts";

export const COMMANDER_STRENGTH = 1400;
export const RAIDER_STRENGTH = 500;

/** No Klingon moves into a quadrant that holds this many. */
export const MOST_IN_QUADRANT = 7;

export function newKlingon(kind: Kind, strength: number, quadrant: Position): CareerKlingon {
  return {
    kind,
    quadrant,
    sector: { row: 1, column: 1 }, // It is given a sector when the ship meets it.
    strength,
    fullStrength: strength,
    phaserDamage: 0,
    torpedoHits: 0,
    stance: "fighting",
    exposed: false,
    visible: kind !== "raider",
    lastSeen: null,
    sailsAt: 0,
  };
}

export function klingonsIn({ fleet }: CareerState, quadrant: Position): CareerKlingon[] {
  return fleet.filter((klingon) => isSame(klingon.quadrant, quadrant));
}

export function hasRoom(state: CareerState, quadrant: Position): boolean {
  return klingonsIn(state, quadrant).length < MOST_IN_QUADRANT;
}

/** Whether a chart of its quadrant counts it. */
export function showsOnChart({ kind, lastSeen }: CareerKlingon): boolean {
  return kind !== "raider" || lastSeen !== null;
}

/** Says whether that destroyed it. */
export function strike(state: CareerState, klingon: CareerKlingon, damage: number): boolean {
  klingon.strength -= damage;
  if (klingon.strength > 0) return false;
  state.fleet = state.fleet.filter((other) => other !== klingon);
  state.here.klingons = state.here.klingons.filter((other) => other !== klingon);
  return true;
}
