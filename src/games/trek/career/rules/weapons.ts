// Phasers never miss, but they fade with distance and are shared among all the Klingons in sight.
// A torpedo strikes one Klingon hard at any range, but a distant one has time to dodge.

import type { Random } from "../../../../engine/random.ts";
import { Refused } from "../../../../engine/rules.ts";
import { div } from "../../rules/arithmetic.ts";
import { refuseCourse } from "../../rules/courses.ts";
import { beam, refusePhasers } from "../../rules/phasers.ts";
import { isSame, type Position, squaredDistance, stepsBetween } from "../../rules/space.ts";
import { refuseTubes, traceTorpedo } from "../../rules/torpedoes.ts";
import type { TorpedoResult } from "../../rules/types.ts";
import { loseBase } from "./commanders.ts";
import { strike } from "./fleet.ts";
import type { CareerContact, CareerEvent, CareerShip, CareerState } from "./types.ts";

/** All that the phaser banks hold. */
export const MAX_VOLLEY = 1500;

/** Fewer than in the classic game, since each is far heavier. */
export const CAREER_TORPEDOES = 6;

/** A hit deals this much, and a roll of the die more. */
export const WARHEAD_DAMAGE = 420;
export const WARHEAD_DIE = 200;

/** Within this many steps, nothing can dodge. */
export const POINT_BLANK = 2;
const DODGE_PERCENT_PER_STEP = 15;

export function refuseVolley(ship: CareerShip, energy: number): Refused | undefined {
  const refused = refusePhasers(ship, Math.min(energy, MAX_VOLLEY));
  if (refused || energy <= MAX_VOLLEY) return refused;
  return new Refused(`The phaser banks hold ${MAX_VOLLEY} energy at most.`);
}

/** What a volley shared among `targets` deals to one of them. */
export function phaserDamage(energy: number, targets: number, squaredRange: number): number {
  return beam(div(energy, targets), squaredRange);
}

export function firePhasers(state: CareerState, energy: number): CareerEvent[] | Refused {
  const { ship, here } = state;
  const refused = refuseVolley(ship, energy);
  if (refused) return refused;

  ship.energy -= energy;
  const targets = here.klingons.filter(({ visible }) => visible);
  const hits = targets.map((klingon) => {
    const range = squaredDistance(ship.sector, klingon.sector);
    const damage = phaserDamage(energy, targets.length, range);
    klingon.phaserDamage += damage;
    return { sector: klingon.sector, damage, destroyed: strike(state, klingon, damage) };
  });
  return [{ type: "phasersFired", energy, overloaded: false, hits }];
}

/** Out of 100. One that is fleeing flies straight, and so is always hit. */
export function hitPercent(from: Position, klingon: CareerContact): number {
  if (klingon.stance === "fleeing") return 100;
  const warning = Math.max(0, stepsBetween(from, klingon.sector) - POINT_BLANK);
  return 100 - DODGE_PERCENT_PER_STEP * warning;
}

export function fireTorpedo(
  state: CareerState,
  course: number,
  random: Random,
): CareerEvent[] | Refused {
  const { ship, here } = state;
  const refused = refuseTubes(ship) ?? refuseCourse(course);
  if (refused) return refused;

  ship.torpedoes--;
  const { track, hit } = traceTorpedo(ship.sector, course, here);
  const report = (result: TorpedoResult, damage = 0, dodged = false): CareerEvent[] => [
    { type: "torpedoFired", course, track, result, damage, dodged },
  ];
  if (!hit) return report("missed");
  if (hit.thing === "base") {
    here.base = null;
    loseBase(state, ship.quadrant);
    return report("baseDestroyed");
  }

  const klingon = here.klingons.find(({ sector }) => isSame(sector, hit.sector));
  if (!klingon) return report("absorbed");
  // A cloaked raider trusts to its cloak, and does not dodge.
  const dodges = klingon.visible && random.roll(100) > hitPercent(ship.sector, klingon);
  if (dodges) return report("missed", 0, true);
  const damage = WARHEAD_DAMAGE + random.roll(WARHEAD_DIE);
  klingon.torpedoHits++;
  klingon.lastSeen = klingon.sector;
  return report(strike(state, klingon, damage) ? "klingonDestroyed" : "klingonDamaged", damage);
}
