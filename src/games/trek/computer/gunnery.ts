// Aiming, from what the captain knows and with the rules' own functions.

import { bearingOf, FULL_CIRCLE } from "../rules/courses.ts";
import { powerToDeal } from "../rules/phasers.ts";
import { KLINGON_STRENGTH } from "../rules/quadrant.ts";
import { isSame, offsetBetween, type Position, squaredDistance } from "../rules/space.ts";
import { TORPEDO_DAMAGE, TORPEDO_DIE, traceTorpedo } from "../rules/torpedoes.ts";
import type { Contact, Layout } from "../rules/types.ts";

export const LEAST_TORPEDO_DAMAGE = TORPEDO_DAMAGE + 1;

/** Even a neighbouring sector is missed by a course this far from its bearing. */
const WIDEST_AIM = 30;

/**
 * The most that a Klingon can have left. A career's scan shows it; otherwise every torpedo is taken
 * to have done its least.
 */
export function greatestStrength(klingon: Contact & { readonly strength?: number }): number {
  const { strength, phaserDamage, torpedoHits } = klingon;
  return strength ?? KLINGON_STRENGTH - phaserDamage - torpedoHits * LEAST_TORPEDO_DAMAGE;
}

export function torpedoKillChance(strength: number): number {
  return Math.min(1, (TORPEDO_DAMAGE + TORPEDO_DIE + 1 - strength) / TORPEDO_DIE);
}

/** The least share of a phaser volley that surely destroys a Klingon. */
export function shareToKill(from: Position, klingon: Contact): number {
  return powerToDeal(greatestStrength(klingon), squaredDistance(from, klingon.sector));
}

export function courseTo(from: Position, to: Position): number {
  return Math.round(bearingOf(offsetBetween(from, to))) % FULL_CIRCLE;
}

/** The course nearest the true bearing on which a torpedo reaches `target`, if any does. */
export function aimTorpedo(from: Position, target: Position, layout: Layout): number | undefined {
  const bearing = courseTo(from, target);
  for (let error = 0; error <= WIDEST_AIM; error++) {
    for (const side of [1, -1]) {
      const course = (bearing + side * error + FULL_CIRCLE) % FULL_CIRCLE;
      const { track } = traceTorpedo(from, course, layout);
      if (track.some((sector) => isSame(sector, target))) return course;
    }
  }
  return undefined;
}
