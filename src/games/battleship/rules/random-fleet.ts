// Placing ships at random. A whole fleet is redrawn on any clash, which makes every legal fleet
// equally likely; retrying only the ship that clashed would not. A crowded sea needs a search.

import { UsageProblem } from "../../../engine/problem.ts";
import { type Random, seededRandom } from "../../../engine/random.ts";
import { cellAt, type SeaSize } from "./cells.ts";
import { longestFirst, type Setup } from "./setup.ts";
import { type Placement, tooClose } from "./ships.ts";

/** How many whole fleets are drawn, how many searches are made then, and how many berths each tries. */
interface Effort {
  readonly redraws: number;
  readonly searches: number;
  readonly tries: number;
}

const THOROUGH: Effort = { redraws: 20_000, searches: 20, tries: 40_000 };
/** A few milliseconds at the most. */
const QUICK: Effort = { redraws: 500, searches: 8, tries: 1000 };

/** One way for a ship of some length to lie inside the sea. */
export interface Berth extends Placement {
  readonly length: number;
}

function countAcross({ width, height }: SeaSize, length: number): number {
  return Math.max(0, width - length + 1) * height;
}

function countBerths(sea: SeaSize, length: number): number {
  const down = length === 1 ? 0 : Math.max(0, sea.height - length + 1) * sea.width;
  return countAcross(sea, length) + down;
}

/** Berths are numbered in reading order, those across before those down. */
function berthNumbered(sea: SeaSize, length: number, number: number): Berth {
  const across = countAcross(sea, length);
  const isAcross = number < across;
  const { row, column } = isAcross
    ? cellAt({ width: sea.width - length + 1, height: sea.height }, number)
    : cellAt(sea, number - across);
  return { row, column, direction: isAcross ? "across" : "down", length };
}

export function everyBerth(sea: SeaSize, length: number): Berth[] {
  return Array.from({ length: countBerths(sea, length) }, (_, number) =>
    berthNumbered(sea, length, number),
  );
}

/** Draws whole fleets, a ship at a time from `draw`, until one is legal. It may give up. */
export function redrawFleet(
  setup: Setup,
  draw: (length: number) => Berth,
  placed: readonly Berth[],
  attempts: number,
): Berth[] | undefined {
  const lengths = setup.fleet.slice(placed.length);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const fleet = [...placed];
    for (const length of lengths) {
      const berth = draw(length);
      if (fleet.some((other) => tooClose(setup, berth, other))) break;
      fleet.push(berth);
    }
    if (fleet.length === setup.fleet.length) return fleet;
  }
  return undefined;
}

/** Backtracks through each ship's berths, starting from the one that `first` picks. */
function searchFleet(
  setup: Setup,
  placed: readonly Berth[],
  first: (berths: number) => number,
  effort = THOROUGH,
): Berth[] | undefined {
  let { tries } = effort;
  const extend = (fleet: readonly Berth[]): Berth[] | undefined => {
    const length = setup.fleet[fleet.length];
    if (length === undefined) return [...fleet];
    const berths = countBerths(setup, length);
    const start = berths > 0 ? first(berths) : 0;
    for (let step = 0; step < berths && tries-- > 0; step++) {
      const berth = berthNumbered(setup, length, (start + step) % berths);
      if (fleet.some((other) => tooClose(setup, berth, other))) continue;
      const whole = extend([...fleet, berth]);
      if (whole) return whole;
    }
    return undefined;
  };
  return extend(placed);
}

function searchAtRandom(
  setup: Setup,
  placed: readonly Berth[],
  random: Random,
  effort = THOROUGH,
): Berth[] | undefined {
  for (let restart = 0; restart < effort.searches; restart++) {
    const fleet = searchFleet(setup, placed, random.below, effort);
    if (fleet) return fleet;
  }
  return undefined;
}

/** Depends on no chance, so a fleet that fits once fits every time. */
function packFleet(setup: Setup, placed: readonly Berth[], effort = THOROUGH): Berth[] | undefined {
  return (
    searchFleet(setup, placed, () => 0, effort) ??
    searchAtRandom(setup, placed, seededRandom("pack"), effort)
  );
}

export function fleetFits(setup: Setup): boolean {
  return packFleet(setup, []) !== undefined;
}

/** Whether a quick search at random finds room, so that no later placing of the whole fleet is slow. */
export function fleetFitsEasily(setup: Setup): boolean {
  return searchAtRandom(setup, [], seededRandom("pack"), QUICK) !== undefined && fleetFits(setup);
}

/** Puts the fleet in order, or throws a `UsageProblem` if it cannot be placed. */
export function playableSetup(wanted: Setup): Setup {
  const setup = { ...wanted, fleet: longestFirst(wanted.fleet) };
  if (fleetFits(setup)) return setup;
  const sea = `a ${setup.width}×${setup.height} sea${setup.noTouch ? " with no-touch" : ""}`;
  const isTooLong = Math.max(...setup.fleet) > Math.max(setup.width, setup.height);
  throw new UsageProblem(
    `The fleet ${setup.fleet.join()} ${isTooLong ? "has a ship too long" : "is too crowded"} for ${sea}. Choose a larger --size or a smaller --fleet.`,
  );
}

/**
 * Adds the rest of the fleet to the ships already placed, if room for them can be found. In a
 * hurry it gives up early, though never on an empty sea in which the fleet fits easily.
 */
export function completeFleet(
  setup: Setup,
  placed: readonly Berth[],
  random: Random,
  isHurried = false,
): Placement[] | undefined {
  const effort = isHurried ? QUICK : THOROUGH;
  const draw = (length: number): Berth =>
    berthNumbered(setup, length, random.below(countBerths(setup, length)));
  const fleet =
    redrawFleet(setup, draw, placed, effort.redraws) ??
    searchAtRandom(setup, placed, random, effort) ??
    packFleet(setup, placed, effort);
  return fleet?.map(({ row, column, direction }) => ({ row, column, direction }));
}

export function randomFleet(setup: Setup, random: Random): Placement[] {
  const fleet = completeFleet(setup, [], random);
  if (!fleet) throw new RangeError("The fleet is too crowded for its sea.");
  return fleet;
}
