// Phaser energy is shared equally among the Klingons present and fades with distance.
// Nothing blocks it and nothing is left to chance, but too large a share overloads the banks.

import { Refused } from "../../../engine/rules.ts";
import { div } from "./arithmetic.ts";
import { refuseIfDamaged } from "./damage.ts";
import { strike } from "./quadrant.ts";
import { squaredDistance } from "./space.ts";
import type { Enterprise, Event, State } from "./types.ts";

export const MAX_SHARE = 1090;
const OVERLOADED_SHARE = 9;
const OVERLOAD_REPAIR_DAYS = 1;

/** The squared distance at which a beam has lost half its power. */
const HALF_POWER_RANGE = 30;

/** The damage that a beam deals, ours or a Klingon's. */
export function beam(power: number, squaredRange: number): number {
  return div(HALF_POWER_RANGE * power, HALF_POWER_RANGE + squaredRange) + 1;
}

/** The least power for which `beam` deals `damage`. */
export function powerToDeal(damage: number, squaredRange: number): number {
  return Math.ceil(((damage - 1) * (HALF_POWER_RANGE + squaredRange)) / HALF_POWER_RANGE);
}

export function shareOut(energy: number, targets: number): { share: number; overloaded: boolean } {
  const share = targets > 0 ? div(energy, targets) : 0;
  const overloaded = share > MAX_SHARE;
  return { share: overloaded ? OVERLOADED_SHARE : share, overloaded };
}

export function refusePhasers(ship: Enterprise, energy: number): Refused | undefined {
  const damaged = refuseIfDamaged(ship, "phasers");
  if (damaged) return damaged;
  if (!Number.isInteger(energy)) return new Refused("Energy is a whole number.");
  if (energy < 1) return new Refused("Cancelled: phasers need at least 1 unit of energy.");
  if (energy > ship.energy) return new Refused(`We have only ${ship.energy} energy.`);
  return undefined;
}

export function firePhasers(state: State, energy: number): Event[] | Refused {
  const { ship } = state;
  const refused = refusePhasers(ship, energy);
  if (refused) return refused;

  ship.energy -= energy;
  const { share, overloaded } = shareOut(energy, state.here.klingons.length);
  if (overloaded) ship.damage.phasers = OVERLOAD_REPAIR_DAYS;
  const hits = state.here.klingons.map((klingon) => {
    const damage = beam(share, squaredDistance(ship.sector, klingon.sector));
    klingon.phaserDamage += damage;
    return { sector: klingon.sector, damage, destroyed: strike(state, klingon, damage) };
  });
  return [{ type: "phasersFired", energy, overloaded, hits }];
}
