// Whether to rest before a leg: for the engine, for the weapons, or for energy.

import { galaxyWide, squaredDistance } from "../../rules/space.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import { daysToMend } from "../computer/prediction.ts";
import { CRUISING_FACTOR, topFactor, warpEnergy, warpFare } from "../rules/engines.ts";
import { REST_ENERGY_PER_DAY, REST_REPAIR_RATE } from "../rules/time.ts";
import type { CareerShip, CareerView, Fare } from "../rules/types.ts";
import type { Leg } from "./route.ts";
import { extended, newSortie, SLOWEST_FACTOR, spareEnergy } from "./sortie.ts";
import type { Doctrine } from "./weights.ts";

/** No rest for energy runs closer than this to a deadline. */
const DAYS_TO_FIGHT = 1;
/** The plan may change with the energy gained, so it is made again after this many days. */
const LONGEST_REST_FOR_ENERGY = 1;

export interface Pause {
  readonly days: number;
  readonly reason: string;
}

/** A leg at cruising speed, and the days by which it can be put off. */
interface Passage extends Fare {
  readonly sectors: number;
  readonly inHand: number;
}

export function pauseBefore(view: CareerView, doctrine: Doctrine, leg: Leg): Pause | undefined {
  const passage = passageOf(view, leg);
  const forAmbush = daysToFaceAmbush(view, doctrine, leg);
  const isFight = leg.purpose === "fight";
  return [
    {
      days: daysForEngine(view, passage),
      reason: "Mending the warp engine takes less time than limping on.",
    },
    {
      days: forAmbush < passage.inHand - DAYS_TO_FIGHT ? forAmbush : 0,
      reason: "A commander may meet us there, and we are too weak to face it.",
    },
    {
      days: isFight ? daysForWeapons(view.ship, doctrine, passage) : 0,
      reason: "Rest first, so that the repairs are done when we arrive.",
    },
    {
      days: isFight ? daysForEnergy(view, doctrine, leg, passage) : 0,
      reason: "We need more energy for the next fight.",
    },
  ].find(({ days }) => days > 0);
}

/** The rest that the ship needs to reach a stop with enough energy to outlive a surprise. */
export function daysToFaceAmbush(view: CareerView, { weights }: Doctrine, leg: Leg): number {
  const { ship } = view;
  const fare = warpEnergy(passageOf(view, leg).sectors, SLOWEST_FACTOR);
  const needed = fare + (view.commandersLeft > 0 ? weights.leastOnArrival : 0);
  return Math.max(0, needed - ship.energy - ship.shields) / REST_ENERGY_PER_DAY;
}

function passageOf({ ship, daysLeft }: CareerView, { stop, isLate }: Leg): Passage {
  const sectors = Math.sqrt(squaredDistance(galaxyWide(ship), stop.middle));
  const fare = warpFare(sectors, CRUISING_FACTOR, false);
  const deadline = isLate ? daysLeft : Math.min(daysLeft, stop.until);
  return { ...fare, sectors, inHand: deadline - fare.days };
}

function daysForEngine({ ship, daysLeft }: CareerView, passage: Passage): number {
  const days = daysToMend(ship, ["warpEngine"]);
  const saved = warpFare(passage.sectors, topFactor(ship), false).days - passage.days;
  return days < Math.min(saved, daysLeft) ? days : 0;
}

/** It always waits for the phasers if it can, and for the rest if that is soon done. */
function daysForWeapons(ship: CareerShip, { weights }: Doctrine, passage: Passage): number {
  const { phasers, torpedoTubes, shield, shortRangeSensor } = ship.damage;
  const waitFor = (damage: number) => (damage - passage.days) / REST_REPAIR_RATE;
  const others = [ship.torpedoes > 0 ? torpedoTubes : 0, shield, shortRangeSensor].map(waitFor);
  const waits = [waitFor(phasers), ...others.filter((wait) => wait <= weights.longestWait)];
  return Math.max(0, ...waits.filter((wait) => wait < passage.inHand));
}

/** It will arrive short of energy to save a base, but never so short that it must leave at once. */
function daysForEnergy(view: CareerView, doctrine: Doctrine, leg: Leg, passage: Passage): number {
  const { ship, daysLeft } = view;
  const { weights } = doctrine;
  const { strength } = leg.stop;
  const aboard = ship.energy + ship.shields;
  if (aboard + REST_ENERGY_PER_DAY > MAX_ENERGY) return 0;

  const daysToCover = (spare: number) => (passage.energy - spare) / REST_ENERGY_PER_DAY;
  const sortie = extended(newSortie(aboard, ship.torpedoes, doctrine), 0, strength, doctrine);
  const wanted = Math.min(
    daysToCover(aboard - weights.entryReserve - weights.entryPerStrength * strength),
    daysToCover(spareEnergy(sortie, doctrine)),
    passage.inHand - DAYS_TO_FIGHT,
  );
  const vital = Math.min(
    daysToCover(aboard - weights.leastPerStrength * strength),
    daysLeft - passage.days - DAYS_TO_FIGHT,
  );
  return Math.min(LONGEST_REST_FOR_ENERGY, Math.max(wanted, vital));
}
