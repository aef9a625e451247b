// Plotting a warp. The rules say where a course and distance lead, and the computer needs the
// reverse, so it tries each pair that could come close. That serves both movement modes.

import { Refused } from "../../../engine/rules.ts";
import { least } from "../rules/arithmetic.ts";
import { bearingOf, FULL_CIRCLE, offsetAt, warpFlight } from "../rules/courses.ts";
import { countsOf } from "../rules/galaxy.ts";
import {
  allPositions,
  cellAt,
  GRID_SIZE,
  galaxyWide,
  isBeside,
  isSame,
  type Location,
  locationAfter,
  offsetBetween,
  type Position,
  squaredDistance,
} from "../rules/space.ts";
import type { Movement, View, Warp } from "../rules/types.ts";
import { type Helm, traceWarp, warpCost, warpRange } from "../rules/warp.ts";

export const MIDDLE: Position = { row: (GRID_SIZE + 1) / 2, column: (GRID_SIZE + 1) / 2 };

// Circles that hold every point which rounds into the area.
const SECTOR_RADIUS = 0.8;
const DOCK_RADIUS = 2.2;
const QUADRANT_RADIUS = 5.7;

/** How far each mode can take the ship from the straight line: in degrees, distance and sectors. */
const STRAYING: Readonly<Record<Movement, { bend: number; stretch: number; slip: number }>> = {
  exact: { bend: 0, stretch: 1, slip: 0.8 },
  root: { bend: 11, stretch: 1.2, slip: 1.5 },
};

/** How bad a landing is, or undefined if it will not do at all. */
type Judge = (landing: Location, warp: Warp) => number | undefined;

/** Of the warps that end there, the one nearest the true course and distance. */
export function plotToSector(helm: Helm, target: Location): Warp | undefined {
  const { bearing, range } = sight(helm, target);
  return plot(helm, target, SECTOR_RADIUS, (landing, { course, distance }) =>
    isSame(landing.quadrant, target.quadrant) && isSame(landing.sector, target.sector)
      ? angleBetween(course, bearing) + Math.abs(distance - range)
      : undefined,
  );
}

/** Weighs the warp's cost against `drawback`, the energy that a landing is likely to cost later. */
export function plotToQuadrant(
  helm: Helm,
  quadrant: Position,
  drawback: (sector: Position) => number,
): Warp | undefined {
  return plot(helm, { quadrant, sector: MIDDLE }, QUADRANT_RADIUS, (landing, { distance }) =>
    isSame(landing.quadrant, quadrant) ? warpCost(distance) + drawback(landing.sector) : undefined,
  );
}

/** The shortest warp that ends beside a base in the ship's quadrant. */
export function plotToDock(helm: Helm, base: Position): Warp | undefined {
  const { quadrant } = helm.ship;
  return plot(helm, { quadrant, sector: base }, DOCK_RADIUS, (landing, { distance }) =>
    isSame(landing.quadrant, quadrant) && isBeside(landing.sector, base) ? distance : undefined,
  );
}

/** For a place that no one warp reaches: the warp of at most `reach` that ends nearest to it. */
export function plotToward(helm: Helm, target: Location, reach: number): Warp | undefined {
  const goal = galaxyWide(target);
  return plot(helm, helm.ship, reach, (landing, { distance }) =>
    distance <= reach ? squaredDistance(galaxyWide(landing), goal) : undefined,
  );
}

/** Many warps end in the same sector. This is the one that a captain would have worked out. */
export function straightened(helm: Helm, warp: Warp | undefined): Warp | undefined {
  const voyage = warp && traceWarp(helm, warp);
  if (!voyage || voyage instanceof Refused || !voyage.destination) return warp;
  return plotToSector(helm, voyage.destination);
}

export function nearestKnownBase({ chart, ship }: View): Position | undefined {
  const bases = allPositions().filter((at) => countsOf(cellAt(chart, at) ?? 0).bases > 0);
  return least(bases, (quadrant) => sight({ ship }, { quadrant, sector: MIDDLE }).range);
}

/** The best warp that the ship can make unobstructed to within `radius` sectors of `centre`. */
function plot(helm: Helm, centre: Location, radius: number, judge: Judge): Warp | undefined {
  let best: Warp | undefined;
  let leastBadness = Number.POSITIVE_INFINITY;
  for (const warp of warpsNear(helm, centre, radius)) {
    const flight = warpFlight(warp.course, warp.distance, helm.movement);
    const landing = flight.steps > 0 && locationAfter(helm.ship, offsetAt(flight, flight.steps));
    const badness = landing ? judge(landing, warp) : undefined;
    if (badness === undefined || badness >= leastBadness) continue;
    const voyage = traceWarp(helm, warp);
    if (voyage instanceof Refused || voyage.obstacle) continue;
    best = warp;
    leastBadness = badness;
  }
  return best;
}

/** Courses nearest the bearing come first, so that they win ties. */
function warpsNear(helm: Helm, centre: Location, radius: number): Warp[] {
  const { bend, stretch, slip } = STRAYING[helm.movement];
  const { bearing, range } = sight(helm, centre);
  const reach = radius + slip;
  const shortest = Math.max(1, Math.floor((range - reach) / stretch));
  const longest = Math.min(warpRange(helm.ship), Math.ceil(range + reach));
  const spread =
    range > reach ? (Math.asin(reach / range) * FULL_CIRCLE) / (2 * Math.PI) + bend : FULL_CIRCLE;

  const warps: Warp[] = [];
  for (let tried = 0; tried < Math.min(FULL_CIRCLE, 2 * spread + 2); tried++) {
    const swing = tried % 2 === 0 ? -tried / 2 : (tried + 1) / 2;
    const course = (Math.round(bearing) + swing + FULL_CIRCLE) % FULL_CIRCLE;
    for (let distance = shortest; distance <= longest; distance++) {
      warps.push({ type: "warp", course, distance });
    }
  }
  return warps;
}

function sight({ ship }: Pick<Helm, "ship">, target: Location): { bearing: number; range: number } {
  const offset = offsetBetween(galaxyWide(ship), galaxyWide(target));
  return { bearing: bearingOf(offset), range: Math.hypot(offset.east, offset.south) };
}

function angleBetween(a: number, b: number): number {
  const turn = Math.abs(a - b);
  return Math.min(turn, FULL_CIRCLE - turn);
}
