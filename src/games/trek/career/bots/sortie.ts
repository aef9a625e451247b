// A sortie is all that the ship does between two dockings. Whatever energy its fights leave over
// goes on speed, so its fights and its length settle its warp factor, and with that its days.

import {
  CRUISING_FACTOR,
  MAX_FACTOR,
  WARP_START_DAYS,
  warpDays,
  warpEnergy,
} from "../rules/engines.ts";
import type { Doctrine } from "./weights.ts";

/** Any slower saves less energy than the same days at rest would make. */
export const SLOWEST_FACTOR = 4;

export interface Sortie {
  /** What the ship sets out with. */
  readonly energy: number;
  readonly torpedoes: number;
  readonly warps: number;
  readonly sectors: number;
  /** The energy that its fights would take without torpedoes. */
  readonly work: number;
  readonly strength: number;
}

export function newSortie(energy: number, torpedoes: number, { denied }: Doctrine): Sortie {
  const aboard = denied === "torpedoes" ? 0 : torpedoes;
  return { energy, torpedoes: aboard, warps: 0, sectors: 0, work: 0, strength: 0 };
}

/** With one more flight, and a fight against `strength` at its end. */
export function extended(
  sortie: Sortie,
  sectors: number,
  strength: number,
  doctrine: Doctrine,
): Sortie {
  return {
    energy: sortie.energy,
    torpedoes: sortie.torpedoes,
    warps: sortie.warps + (sectors > 0 ? 1 : 0),
    sectors: sortie.sectors + sectors,
    work: sortie.work + workFor(strength, doctrine),
    strength: sortie.strength + strength,
  };
}

export function workFor(strength: number, { weights }: Doctrine): number {
  return weights.workPerStrength * strength + weights.workPerCrowd * (strength / 1000) ** 2;
}

/** The energy that is left for the engines. */
export function spareEnergy(sortie: Sortie, { weights }: Doctrine): number {
  if (sortie.strength === 0) return sortie.energy - weights.homewardReserve;
  const fired = Math.min(sortie.torpedoes, sortie.strength / weights.strengthPerTorpedo);
  return sortie.energy - sortie.work + fired * weights.torpedoWorth - weights.reserve;
}

/** It is not a whole number. `canChoose` is false at the ranks that have only one factor. */
export function factorFor(sortie: Sortie, doctrine: Doctrine, canChoose: boolean): number {
  if (!canChoose || sortie.sectors === 0) return CRUISING_FACTOR;
  const affordable = Math.cbrt(spareEnergy(sortie, doctrine) / warpEnergy(sortie.sectors, 1));
  return Math.max(SLOWEST_FACTOR, Math.min(MAX_FACTOR, affordable));
}

/** With a charge for any energy that it lacks. */
export function daysFor(sortie: Sortie, doctrine: Doctrine, canChoose: boolean): number {
  const { warps, sectors } = sortie;
  const factor = factorFor(sortie, doctrine, canChoose);
  const lacking = Math.max(0, warpEnergy(sectors, factor) - spareEnergy(sortie, doctrine));
  const charge = (doctrine.weights.daysPerThousandShort * lacking) / 1000;
  return warps * WARP_START_DAYS + warpDays(sectors, factor) + charge;
}
