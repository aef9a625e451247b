// Drawing a fleet that would have given every answer on a chart. Any such fleet can come up.
// Until there is a hit they are all equally likely, and after that only roughly so.

import { Problem } from "../../../engine/problem.ts";
import type { Random } from "../../../engine/random.ts";
import { type Cell, indexOfCell } from "./cells.ts";
import { type ChartView, HIT, markAt, UNTRIED } from "./chart.ts";
import { type Berth, everyBerth } from "./random-fleet.ts";
import type { Setup } from "./setup.ts";
import { cellsOf, covers, type Ship, type ShipType, shipTypes, tooClose } from "./ships.ts";

/** So many tries begin afresh at the first clash, which favours no fleet. Later ones backtrack. */
const PLAIN_TRIES = 50;
const MOST_STEPS = 500_000;

/** Ways to lay ships: for each ship, a list of them. */
type Ways = readonly (readonly Ship[])[];

/** What the answers leave open. It is worked out once, since a draw may take thousands of steps. */
interface Openings {
  readonly anywhere: Ways;
  readonly overHits: readonly { readonly hit: Cell; readonly ways: Ways }[];
}

export function fleetThatAgrees(setup: Setup, chart: ChartView, random: Random): Ship[] {
  const types = shipTypes(setup.fleet);
  const anywhere = types.map((type) =>
    berthsOpenTo(type, setup, chart).map((berth) => shipAt(type, berth)),
  );
  const overHits = chart.shots
    .filter(({ result }) => result !== "miss")
    .map((hit) => ({
      hit,
      ways: anywhere.map((ships) => ships.filter((ship) => covers(ship, hit))),
    }));
  for (let tries = 0, steps = 1; steps <= MOST_STEPS; tries++) {
    const fleet = new Draw(setup, { anywhere, overHits }, random, steps).extend([]);
    if (fleet) return types.flatMap((type) => fleet.filter(({ name }) => name === type.name));
    if (tries >= PLAIN_TRIES) steps = Math.ceil(steps * 1.2);
  }
  throw new Problem("No fleet could be found that agrees with this view.");
}

/** Written out, since V8 makes an object from two spreads many times more slowly. */
function shipAt({ name, length, letter }: ShipType, { row, column, direction }: Berth): Ship {
  return { name, length, letter, row, column, direction };
}

/** A sunk ship lies on hits, of which its sinking was the last. One afloat has an untried cell. */
function berthsOpenTo({ name, length }: ShipType, setup: Setup, chart: ChartView): Berth[] {
  const sinking = chart.shots.findIndex(({ ship }) => ship === name);
  const order = new Map(chart.shots.map((shot, number) => [indexOfCell(setup, shot), number]));
  return everyBerth(setup, length).filter((berth) => {
    const cells = cellsOf(berth);
    const marks = cells.map((cell) => markAt(chart, cell));
    if (marks.some((mark) => mark !== HIT && mark !== UNTRIED)) return false;
    if (marks.includes(UNTRIED)) return sinking < 0;
    return Math.max(...cells.map((cell) => order.get(indexOfCell(setup, cell)) ?? 0)) === sinking;
  });
}

/** One try, which gives up after so many dead ends. */
class Draw {
  readonly #setup: Setup;
  readonly #openings: Openings;
  readonly #random: Random;
  #deadEndsLeft: number;

  constructor(setup: Setup, openings: Openings, random: Random, deadEnds: number) {
    this.#setup = setup;
    this.#openings = openings;
    this.#random = random;
    this.#deadEndsLeft = deadEnds;
  }

  extend(placed: readonly Ship[]): readonly Ship[] | undefined {
    const { anywhere, overHits } = this.#openings;
    const open = overHits.filter(({ hit }) => !placed.some((ship) => covers(ship, hit)));
    if (placed.length === anywhere.length && open.length === 0) return placed;
    const choices = nextShips({ anywhere, overHits: open }, placed);
    while (choices.length > 0 && this.#deadEndsLeft > 0) {
      const [ship] = choices.splice(this.#random.below(choices.length), 1);
      if (!ship || placed.some((other) => tooClose(this.#setup, ship, other))) this.#deadEndsLeft--;
      else {
        const fleet = this.extend([...placed, ship]);
        if (fleet) return fleet;
      }
    }
    this.#deadEndsLeft--;
    return undefined;
  }
}

/** Every way to explain the hit that has the fewest, or with all explained, to lay the next ship. */
function nextShips({ anywhere, overHits }: Openings, placed: readonly Ship[]): Ship[] {
  const isToPlace = ([first]: readonly Ship[]): boolean =>
    !placed.some(({ name }) => name === first?.name);
  if (overHits.length === 0) return [...(anywhere.find(isToPlace) ?? [])];
  const countOf = (ways: Ways): number => ways.reduce((count, ships) => count + ships.length, 0);
  return overHits
    .map(({ ways }) => ways.filter(isToPlace))
    .reduce((fewest, ways) => (countOf(ways) < countOf(fewest) ? ways : fewest))
    .flat();
}
