// Hiding a fleet so that no cell is a good guess. Ships dropped at random favour the middle of the
// sea, so berths are weighted until every cell is about as likely as any other to hold a ship.

import type { Random } from "../../../engine/random.ts";
import { type Berth, randomFleet, redrawFleet } from "../rules/random-fleet.ts";
import type { Placement } from "../rules/ships.ts";
import { addAt, type Berths, type Footprint } from "./berths.ts";

/** Fitting stops after so many rounds, or sooner on a large sea, once it has visited so many cells. */
const MOST_ROUNDS = 40;
const MOST_CELL_VISITS = 400_000;
/** A sea so crowded that this many draws all clash leaves little choice anyway. */
const MOST_REDRAWS = 2000;
/** Damps each round's correction, which would otherwise overshoot. */
const STEP = 0.9;

interface Choice {
  readonly footprint: Footprint;
  weight: number;
}

export function evenFleetMaker(berths: Berths): (random: Random) => Placement[] {
  const { setup } = berths;
  const choicesByLength = new Map<number, Choice[]>();
  for (const length of new Set(setup.fleet)) {
    const choices = berths.ofLength(length).map((footprint) => ({ footprint, weight: 1 }));
    choicesByLength.set(length, choices);
  }
  const fleet = setup.fleet.map((length) => choicesByLength.get(length) ?? []);
  const visits = setup.fleet.reduce((sum, it) => sum + berths.ofLength(it).length * it, 0);
  for (let round = 0; round < Math.min(MOST_ROUNDS, MOST_CELL_VISITS / visits); round++) {
    flatten(choicesByLength.values(), occupancy(fleet, berths.size));
  }

  const pickers = new Map([...choicesByLength].map(([length, it]) => [length, picker(it)]));
  return (random) => {
    const draw = (length: number): Berth => {
      const berth = pickers.get(length)?.(random);
      if (!berth) throw new RangeError(`No ship of length ${length} fits this sea.`);
      return berth;
    };
    const drawn = redrawFleet(setup, draw, [], MOST_REDRAWS)?.map(
      ({ length: _, ...placement }) => placement,
    );
    return drawn ?? randomFleet(setup, random);
  };
}

/** How many ships each cell holds on average, relative to an even spread. */
function occupancy(fleet: readonly Choice[][], size: number): Float64Array {
  const ships = new Float64Array(size);
  for (const choices of fleet) {
    const total = choices.reduce((sum, { weight }) => sum + weight, 0);
    for (const { footprint, weight } of choices) addAt(ships, footprint.cells, weight / total);
  }
  const mean = ships.reduce((sum, amount) => sum + amount, 0) / size;
  return ships.map((amount) => amount / mean);
}

/** Makes berths over busy cells rarer, and those over quiet cells commoner. */
function flatten(squadrons: Iterable<Choice[]>, busyness: Float64Array): void {
  for (const choices of squadrons) {
    for (const choice of choices) {
      const { cells } = choice.footprint;
      const mean = cells.reduce((sum, cell) => sum + (busyness[cell] ?? 0), 0) / cells.length;
      choice.weight /= 1 + STEP * (mean - 1);
    }
  }
}

function picker(choices: readonly Choice[]): (random: Random) => Berth | undefined {
  let total = 0;
  const runningTotals = choices.map(({ weight }) => {
    total += weight;
    return total;
  });
  return (random) => {
    const target = random.fraction() * total;
    let [low, high] = [0, choices.length - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((runningTotals[middle] ?? total) > target) high = middle;
      else low = middle + 1;
    }
    return choices[low]?.footprint.berth;
  };
}
