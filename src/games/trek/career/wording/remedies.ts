// What to do next, where the rules' refusal does not say.

import type { Refused } from "../../../../engine/rules.ts";
import { refuseCourse } from "../../rules/courses.ts";
import { refuseTubes } from "../../rules/torpedoes.ts";
import { HOW_TO_STEER } from "../../wording/remedies.ts";
import type { CareerMove, CareerShip, CareerView } from "../rules/types.ts";
import { MAX_VOLLEY } from "../rules/weapons.ts";

const HOW_TO_REPAIR = "Rest where no Klingon is, or dock.";

export function withRemedy({ reason }: Refused, move: CareerMove, { ship }: CareerView): string {
  return `${reason} ${remedyFor(move, ship)}`.trim();
}

/** What to do when a weapon cannot be fired at all. */
export function insteadOf(weapon: "phasers" | "torpedo", ship: CareerShip): string {
  if (weapon === "phasers") {
    return refuseTubes(ship) ? HOW_TO_REPAIR : "Fire a torpedo instead, or rest.";
  }
  if (ship.damage.phasers === 0) return "Fire phasers instead, or dock.";
  return HOW_TO_REPAIR;
}

function remedyFor(move: CareerMove, ship: CareerShip): string {
  switch (move.type) {
    case "warp":
    case "impulse":
    case "torpedo":
      return refuseCourse(move.course) ? HOW_TO_STEER : "";
    case "phasers":
      return ship.energy > 0
        ? `Fire from 1 to ${Math.min(ship.energy, MAX_VOLLEY)}.`
        : HOW_TO_REPAIR;
    case "shields":
      return ship.damage.shield > 0 ? HOW_TO_REPAIR : "";
    case "rest":
      return "";
    default:
      return HOW_TO_REPAIR;
  }
}
