// Shields hold energy taken from the ship, and give back what is left when they are lowered.
// While they hold any, a hit costs half as much, and only half of that reaches the hull.
// The price is a fee for each charging, and warps that take twice the energy.

import { Refused } from "../../../../engine/rules.ts";
import { div } from "../../rules/arithmetic.ts";
import { refuseIfDamaged } from "../../rules/damage.ts";
import { FIRST_RANK, RANKS, rankHas } from "./ranks.ts";
import type { CareerEvent, CareerShip, Rank } from "./types.ts";

export const MAX_SHIELDS = 600;
export const CHARGING_FEE = 50;
/** The damage that one unit of shield energy keeps off the hull. */
export const STOPPED_PER_UNIT = 3;

/** A state is one, and so is a view. */
interface Shielded {
  readonly rank: Rank;
  readonly ship: CareerShip;
}

/** What the ship's own energy loses if the shields are set to `energy`. Lowering them gains. */
export function costOfShields({ shields }: CareerShip, energy: number): number {
  return energy - shields + (energy > shields ? CHARGING_FEE : 0);
}

/** The most that the shields can be set to. The ship always keeps some energy of its own. */
export function mostShields({ energy, shields }: CareerShip): number {
  return Math.min(MAX_SHIELDS, shields + Math.max(0, energy - CHARGING_FEE - 1));
}

/** Why the shields cannot be set to anything. */
export function refuseGenerator({ rank, ship }: Shielded): Refused | undefined {
  if (rankHas(rank, "shields")) return refuseIfDamaged(ship, "shield");
  return new Refused(`Shields come with the rank of ${RANKS[FIRST_RANK.shields].title}.`);
}

export function refuseShields(shielded: Shielded, energy: number): Refused | undefined {
  const { ship } = shielded;
  const refused = refuseGenerator(shielded);
  if (refused) return refused;
  if (!Number.isInteger(energy) || energy < 0 || energy > MAX_SHIELDS) {
    return new Refused(`Shields hold a whole amount of energy, from 0 to ${MAX_SHIELDS}.`);
  }
  if (energy === ship.shields) {
    return new Refused(`The shields ${energy === 0 ? "are down" : `hold ${energy}`} already.`);
  }
  if (energy <= mostShields(ship)) return undefined;
  return new Refused(`We have energy to set the shields to ${mostShields(ship)} at most.`);
}

export function setShields(shielded: Shielded, energy: number): CareerEvent[] | Refused {
  const { ship } = shielded;
  const refused = refuseShields(shielded, energy);
  if (refused) return refused;
  const from = ship.shields;
  ship.energy -= costOfShields(ship, energy);
  ship.shields = energy;
  return [{ type: "shieldsSet", from, to: energy }];
}

/** How a hit divides: what the shields spend, what they stop with it, and what reaches the hull. */
export function absorb(shields: number, hit: number) {
  const spent = Math.min(shields, div(hit, STOPPED_PER_UNIT + 1));
  const stopped = STOPPED_PER_UNIT * spent;
  return { spent, stopped, damage: hit - stopped };
}

/** What they still hold goes back to the ship. */
export function dropShields(ship: CareerShip): void {
  ship.energy += ship.shields;
  ship.shields = 0;
}
