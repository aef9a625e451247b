// A warp takes longer the farther it goes. A higher factor shortens it, for energy that grows as
// the factor's cube. Impulse engines move the ship within its quadrant, in next to no time.

import type { Random } from "../../../../engine/random.ts";
import { Refused } from "../../../../engine/rules.ts";
import { offsetAt, refuseCourse, warpFlight } from "../../rules/courses.ts";
import { refuseIfDamaged } from "../../rules/damage.ts";
import { isSame, type Location, locationAfter } from "../../rules/space.ts";
import type { Layout } from "../../rules/types.ts";
import { followFlight, type Voyage } from "../../rules/warp.ts";
import { TICK, toTenths } from "./days.ts";
import { enterQuadrant, leaveQuadrant } from "./quadrant.ts";
import { FIRST_RANK, RANKS, rankHas } from "./ranks.ts";
import { passTime } from "./time.ts";
import type {
  CareerEvent,
  CareerShip,
  CareerState,
  CareerWarp,
  Fare,
  Impulse,
  Rank,
} from "./types.ts";

export const CRUISING_FACTOR = 5;
export const MAX_FACTOR = 9;
const DAMAGED_ENGINE_FACTOR = 3;
/** What every warp takes, before it has gone anywhere. */
export const WARP_START_DAYS = 0.4;
const SECTORS_A_DAY_PER_FACTOR = 2;
const WARP_ENERGY_DIVISOR = 16;
const SHIELDED_WARP_MULTIPLE = 2;

const IMPULSE_ENERGY_PER_SECTOR = 10;
/** The longest impulse move that is a quick order. */
export const QUICK_DISTANCE = 3;

/** All that decides where a move leads. A state is one, and so is a view. */
interface Bridge {
  readonly rank: Rank;
  readonly ship: CareerShip;
  readonly here: Layout;
}

/** A career's ship never leaves the galaxy. */
export interface Trip extends Voyage, Fare {
  readonly destination: Location;
}

export function warpFare(distance: number, factor: number, isShielded: boolean): Fare {
  const energy = Math.ceil(warpEnergy(distance, factor));
  return {
    days: toTenths(WARP_START_DAYS + warpDays(distance, factor)),
    energy: isShielded ? SHIELDED_WARP_MULTIPLE * energy : energy,
  };
}

export function warpDays(distance: number, factor: number): number {
  return distance / (SECTORS_A_DAY_PER_FACTOR * factor);
}

export function warpEnergy(distance: number, factor: number): number {
  return (distance * factor * factor * factor) / WARP_ENERGY_DIVISOR;
}

export function impulseFare(distance: number): Fare {
  return { days: TICK, energy: IMPULSE_ENERGY_PER_SECTOR * distance };
}

export function topFactor({ damage }: CareerShip): number {
  return damage.warpEngine > 0 ? DAMAGED_ENGINE_FACTOR : MAX_FACTOR;
}

export function factorOf(ship: CareerShip, { factor }: Pick<CareerWarp, "factor">): number {
  return factor ?? Math.min(CRUISING_FACTOR, topFactor(ship));
}

function refuseFactor({ rank, ship }: Bridge, factor: number): Refused | undefined {
  if (!rankHas(rank, "warpFactor")) {
    const { title } = RANKS[FIRST_RANK.warpFactor];
    return new Refused(`The warp factor is yours to choose from the rank of ${title}.`);
  }
  if (!Number.isInteger(factor) || factor < 1 || factor > MAX_FACTOR) {
    return new Refused(`A warp factor is a whole number from 1 to ${MAX_FACTOR}.`);
  }
  const damaged = refuseIfDamaged(ship, "warpEngine");
  if (!damaged || factor <= DAMAGED_ENGINE_FACTOR) return undefined;
  return new Refused(`${damaged.reason} Its limit is factor ${DAMAGED_ENGINE_FACTOR}.`);
}

export function traceTrip(bridge: Bridge, move: CareerWarp | Impulse): Trip | Refused {
  const { ship, here } = bridge;
  const { type, course, distance } = move;
  const factor = type === "warp" ? move.factor : undefined;
  const refused =
    refuseDistance(distance) ??
    refuseCourse(course) ??
    (factor === undefined ? undefined : refuseFactor(bridge, factor));
  if (refused) return refused;

  const flight = warpFlight(course, distance, "exact");
  const goal = locationAfter(ship, offsetAt(flight, flight.steps));
  if (type === "impulse" && !(goal && isSame(goal.quadrant, ship.quadrant))) {
    return new Refused("Impulse engines cannot leave the quadrant. Go less far, or warp.");
  }
  if (!goal) return new Refused("That warp would leave the galaxy. Go less far, or another way.");

  const fareFor = (sectors: number) =>
    type === "warp"
      ? warpFare(sectors, factorOf(ship, move), ship.shields > 0)
      : impulseFare(sectors);
  const { energy } = fareFor(distance);
  if (energy > ship.energy) {
    const remedy = ship.shields > 0 ? "Lower the shields, or rest." : "Go less far, or rest.";
    return new Refused(`That costs ${energy} energy, and we have ${ship.energy}. ${remedy}`);
  }
  const voyage = followFlight(ship, flight, here);
  // A move that is blocked pays only for the sectors that it crossed.
  const fare = fareFor(voyage.obstacle ? voyage.path.length : distance);
  return { ...voyage, ...fare, destination: voyage.destination ?? goal };
}

function refuseDistance(distance: number): Refused | undefined {
  if (!Number.isInteger(distance)) return new Refused("A distance is a whole number of sectors.");
  return distance < 1 ? new Refused("Cancelled: a move covers at least 1 sector.") : undefined;
}

export function travel(
  state: CareerState,
  move: CareerWarp | Impulse,
  random: Random,
): CareerEvent[] | Refused {
  const { ship } = state;
  const trip = traceTrip(state, move);
  if (trip instanceof Refused) return trip;

  const { path, obstacle, jumps, destination, days, energy } = trip;
  const { course, distance } = move;
  const { sector } = destination;
  const facts = { course, distance, path, blocked: obstacle !== null, days, energy };
  const event: CareerEvent =
    move.type === "warp"
      ? { type: "warped", ...facts, factor: factorOf(ship, move), stoppedAt: jumps ? null : sector }
      : { type: "impulsed", ...facts, stoppedAt: sector };
  ship.energy -= energy;
  if (!jumps) {
    ship.sector = sector;
    return [event, ...passTime(state, days, ship.quadrant, random)];
  }
  leaveQuadrant(state);
  ship.docked = false;
  return [event, ...passTime(state, days, null, random), enterQuadrant(state, destination, random)];
}
