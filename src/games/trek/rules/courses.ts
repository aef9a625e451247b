// A course is in whole degrees, clockwise: 0 is north, 90 east, 180 south and 270 west.
// Ships and torpedoes follow it in steps of one sector along its longer axis.

import { Refused } from "../../../engine/rules.ts";
import { isOnGrid, type Offset, type Position, shifted } from "./space.ts";
import type { Movement } from "./types.ts";

export const FULL_CIRCLE = 360;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Keeps a half that floating point has left a hair short, as sin 30° is, from rounding down. */
const ROUNDING_SLACK = 1e-9;

/** A direction, and how many steps are taken along it. */
export interface Flight {
  readonly direction: Offset;
  readonly steps: number;
}

export function refuseCourse(course: number): Refused | undefined {
  if (Number.isInteger(course) && course >= 0 && course <= FULL_CIRCLE) return undefined;
  return new Refused(`A course is a whole number of degrees from 0 to ${FULL_CIRCLE}.`);
}

export function torpedoFlight(course: number): Flight {
  return { direction: directionOf(course), steps: Number.POSITIVE_INFINITY };
}

export function warpFlight(course: number, distance: number, movement: Movement): Flight {
  const direction = directionOf(course);
  if (movement === "exact") return { direction, steps: round(distance * longerAxis(direction)) };

  const speed = distance ** 2;
  const along = (part: number) => Math.sign(part) * Math.trunc(Math.sqrt(Math.abs(speed * part)));
  const bent = { east: along(direction.east), south: along(direction.south) };
  return { direction: bent, steps: longerAxis(bent) };
}

/** Where a flight is after `step` steps. */
export function offsetAt({ direction }: Flight, step: number): Offset {
  const longer = longerAxis(direction);
  return {
    east: round((step * direction.east) / longer),
    south: round((step * direction.south) / longer),
  };
}

/** The sectors that a flight would enter in its first quadrant, were nothing in the way. */
export function sectorsAlong(flight: Flight, from: Position): Position[] {
  const sectors: Position[] = [];
  for (let step = 1; step <= flight.steps; step++) {
    const sector = shifted(from, offsetAt(flight, step));
    if (!isOnGrid(sector)) break;
    sectors.push(sector);
  }
  return sectors;
}

/** The true course along an offset, not rounded. */
export function bearingOf({ east, south }: Offset): number {
  return (Math.atan2(east, -south) / RADIANS_PER_DEGREE + FULL_CIRCLE) % FULL_CIRCLE;
}

function directionOf(course: number): Offset {
  const radians = (course % FULL_CIRCLE) * RADIANS_PER_DEGREE;
  return { east: Math.sin(radians), south: -Math.cos(radians) };
}

function longerAxis({ east, south }: Offset): number {
  return Math.max(Math.abs(east), Math.abs(south));
}

/** Halves go away from zero; `Math.round` would favour east and south. Adding 0 turns -0 to 0. */
function round(value: number): number {
  return Math.sign(value) * Math.floor(Math.abs(value) + 0.5 + ROUNDING_SLACK) + 0;
}
