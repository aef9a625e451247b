// A mission's forces are fixed by its rank. The deal only places them.

import type { Random } from "../../../../engine/random.ts";
import { least, sum } from "../../rules/arithmetic.ts";
import { randomPosition } from "../../rules/galaxy.ts";
import {
  allPositions,
  type Grid,
  gridOf,
  isSame,
  type Position,
  squaredDistance,
  stepsBetween,
} from "../../rules/space.ts";
import { COMMANDER_STRENGTH, newKlingon, RAIDER_STRENGTH } from "./fleet.ts";
import type { Mission } from "./ranks.ts";
import type { CareerKlingon, CareerQuadrant } from "./types.ts";

const FEWEST_STARS = 2;
const STAR_DIE = 4;
const STEPS_BETWEEN_BASES = 3;

/** Cruisers come light, middling and heavy in turn. */
const STRENGTH_STEP = 100;
const CRUISER_CLASSES = 3;

/**
 * These keep the missions of a rank to one size. Both are in quadrants, as a mean for a squadron:
 * how far it is from the one before it on a patrol, and from the nearest base.
 */
const LEG = { least: 2.1, most: 2.5 };
const SUPPLY_LINE = { least: 1.8, most: 2.3 };

const COMMANDER_STEPS_FROM_BASES = 2;
const FIRST_SAILING_DAY = 2;
const DAYS_BETWEEN_SAILINGS = 5;

export interface Deal {
  readonly galaxy: Grid<CareerQuadrant>;
  readonly fleet: CareerKlingon[];
  /** The quadrant of the base from which the ship sets out. */
  readonly home: Position;
}

export function deal(mission: Mission, random: Random): Deal {
  while (true) {
    const home = randomPosition(random);
    const bases = [home, ...drawQuadrants(mission.bases - 1, random)];
    if (!areApart(bases, STEPS_BETWEEN_BASES)) continue;
    const posts = drawQuadrants(mission.squadrons.length, random);
    if (!areApart([...bases, ...posts], 1) || !isFairSize(home, bases, posts)) continue;

    const isLair = (quadrant: Position) =>
      bases.every((base) => stepsBetween(base, quadrant) >= COMMANDER_STEPS_FROM_BASES) &&
      !posts.some((post) => isSame(post, quadrant));
    const lairs = random.shuffled(allPositions().filter(isLair)).slice(0, mission.commanders);
    // Each base keeps watch on the quadrants around it.
    const galaxy = gridOf((quadrant) => ({
      bases: bases.some((base) => isSame(base, quadrant)) ? 1 : 0,
      stars: FEWEST_STARS + random.below(STAR_DIE),
      charted: bases.some((base) => stepsBetween(base, quadrant) <= 1),
    }));
    return { galaxy, fleet: muster(mission, posts, lairs, random), home };
  }
}

function drawQuadrants(count: number, random: Random): Position[] {
  return Array.from({ length: count }, () => randomPosition(random));
}

function isFairSize(home: Position, bases: Position[], posts: Position[]): boolean {
  const isWithin = ({ least, most }: typeof LEG, total: number) =>
    total >= least * posts.length && total <= most * posts.length;
  const supplyLines = posts.map((post) =>
    Math.sqrt(Math.min(...bases.map((base) => squaredDistance(base, post)))),
  );
  return isWithin(LEG, patrolLength(home, posts)) && isWithin(SUPPLY_LINE, sum(supplyLines));
}

function areApart(places: readonly Position[], steps: number): boolean {
  return places.every((place, index) =>
    places.slice(0, index).every((other) => stepsBetween(place, other) >= steps),
  );
}

/** In quadrants, going always to the nearest post not yet visited. */
function patrolLength(from: Position, posts: readonly Position[]): number {
  const next = least(posts, (post) => squaredDistance(from, post));
  if (!next) return 0;
  const rest = posts.filter((post) => post !== next);
  return Math.sqrt(squaredDistance(from, next)) + patrolLength(next, rest);
}

function muster(
  mission: Mission,
  posts: readonly Position[],
  lairs: readonly Position[],
  random: Random,
): CareerKlingon[] {
  const cruisers = posts
    .flatMap((post, index) => Array.from({ length: mission.squadrons[index] ?? 0 }, () => post))
    .map((post, index) => {
      const strength = mission.strength + STRENGTH_STEP * ((index % CRUISER_CLASSES) - 1);
      return newKlingon("cruiser", strength, post);
    });
  const commanders = lairs.map((lair, index) => ({
    ...newKlingon("commander", COMMANDER_STRENGTH, lair),
    sailsAt: firstSailing(mission, index),
  }));
  // Raiders lurk with the squadrons, so that none has to be searched for.
  const raiders = random
    .shuffled(posts)
    .slice(0, mission.raiders)
    .map((post) => newKlingon("raider", RAIDER_STRENGTH, post));
  return [...cruisers, ...commanders, ...raiders];
}

/** The days that are left when the commander of this number, counted from 0, sets sail. */
export function firstSailing({ days }: Mission, number: number): number {
  return days - FIRST_SAILING_DAY - number * DAYS_BETWEEN_SAILINGS;
}

export function heaviestCruiser({ strength }: Mission): number {
  return strength + STRENGTH_STEP;
}
