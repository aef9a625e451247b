// The galaxy remembers three counts for each quadrant: Klingons, bases and stars.

import type { Random } from "../../../engine/random.ts";
import { div, sum } from "./arithmetic.ts";
import { firstMissionGalaxy } from "./first-mission.ts";
import { GRID_SIZE, gridOf, type Location, type Position } from "./space.ts";
import type { Counts, Galaxy, Level, Quadrant } from "./types.ts";

/** The only difference between the two levels. */
const KLINGON_DIE = { normal: 2999, difficult: 999 };

/** A quadrant has one Klingon for each of these that the roll does not exceed. */
export const KLINGON_THRESHOLDS = [208, 98, 48, 23, 8, 1];

const BASE_DIE = 99;
const HIGHEST_BASE_ROLL = 4;
export const MAX_STARS = 8;
const MIN_BASES = 2;
const MIN_KLINGONS = 4;

export function makeGalaxy(level: Level, random: Random): Galaxy {
  if (level === "first-mission") return firstMissionGalaxy();
  while (true) {
    const galaxy = gridOf(() => drawQuadrant(KLINGON_DIE[level], random));
    if (isPlayable(galaxy)) return galaxy;
  }
}

export function drawQuadrant(klingonDie: number, random: Random): Quadrant {
  const bases = random.roll(BASE_DIE) <= HIGHEST_BASE_ROLL ? 1 : 0;
  const klingonRoll = random.roll(klingonDie);
  const klingons = KLINGON_THRESHOLDS.filter((threshold) => klingonRoll <= threshold).length;
  return { klingons, bases, stars: random.roll(MAX_STARS), charted: false };
}

export function isPlayable(galaxy: Galaxy): boolean {
  return total(galaxy, "bases") >= MIN_BASES && total(galaxy, "klingons") >= MIN_KLINGONS;
}

export function total(galaxy: Galaxy, what: keyof Counts): number {
  return sum(galaxy.map((row) => sum(row.map((quadrant) => quadrant[what]))));
}

export function codeOf({ klingons, bases, stars }: Counts): number {
  return 100 * klingons + 10 * bases + stars;
}

export function countsOf(code: number): Counts {
  return { klingons: div(code, 100), bases: div(code, 10) % 10, stars: code % 10 };
}

export function randomPosition(random: Random): Position {
  return { row: random.roll(GRID_SIZE), column: random.roll(GRID_SIZE) };
}

export function randomLocation(random: Random): Location {
  return { quadrant: randomPosition(random), sector: randomPosition(random) };
}
