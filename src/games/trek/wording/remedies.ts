// The rules say only why a move is refused, which is all that a bot needs. A captain is also told
// what to do next.

import type { Refused } from "../../../engine/rules.ts";
import { refuseCourse } from "../rules/courses.ts";
import { refuseTubes } from "../rules/torpedoes.ts";
import type { Enterprise, Move, Warp } from "../rules/types.ts";
import { warpRange } from "../rules/warp.ts";

const HOW_TO_REPAIR = "Warp to repair for a day, or dock.";
export const HOW_TO_STEER = "Try 0 for north, or 90 for east.";

export function withRemedy({ reason }: Refused, move: Move, ship: Enterprise): string {
  return `${reason} ${remedyFor(move, ship)}`;
}

/** What to do when a weapon cannot be fired at all. */
export function insteadOf(weapon: "phasers" | "torpedo", ship: Enterprise): string {
  if (weapon === "phasers") {
    return refuseTubes(ship) ? HOW_TO_REPAIR : "Fire a torpedo instead, or dock.";
  }
  if (ship.damage.phasers === 0) return "Fire phasers instead, or dock.";
  return ship.torpedoes > 0 ? HOW_TO_REPAIR : "Type dock to head for one.";
}

function remedyFor(move: Move, ship: Enterprise): string {
  switch (move.type) {
    case "warp":
      return remedyForWarp(move, ship);
    case "torpedo":
      return refuseTubes(ship) ? insteadOf("torpedo", ship) : HOW_TO_STEER;
    case "phasers":
      if (ship.damage.phasers > 0 || ship.energy === 0) return insteadOf("phasers", ship);
      return `Fire from 1 to ${ship.energy}, or type p kill.`;
    default:
      return HOW_TO_REPAIR;
  }
}

function remedyForWarp({ course, distance }: Warp, ship: Enterprise): string {
  const range = warpRange(ship);
  if (distance < 1 || distance > range) {
    return range === 1 ? "Give a distance of 1." : `Give a distance from 1 to ${range}.`;
  }
  if (refuseCourse(course)) return HOW_TO_STEER;
  return range === 1 ? "Take one of those." : "Take one of those, or go further.";
}
