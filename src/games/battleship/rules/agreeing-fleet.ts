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

/** A ship, and the berths that the answers leave open to it. */
interface Candidate {
  readonly type: ShipType;
  readonly berths: readonly Berth[];
}

export function fleetThatAgrees(setup: Setup, chart: ChartView, random: Random): Ship[] {
  const types = shipTypes(setup.fleet);
  const candidates = types.map((type) => ({ type, berths: berthsOpenTo(type, setup, chart) }));
  const hits = chart.shots.filter(({ result }) => result !== "miss");
  for (let tries = 0, steps = 1; steps <= MOST_STEPS; tries++) {
    const fleet = new Draw(setup, hits, random, steps).extend([], candidates);
    if (fleet) return types.flatMap((type) => fleet.filter(({ name }) => name === type.name));
    if (tries >= PLAIN_TRIES) steps = Math.ceil(steps * 1.2);
  }
  throw new Problem("No fleet could be found that agrees with this view.");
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
  readonly #hits: readonly Cell[];
  readonly #random: Random;
  #deadEndsLeft: number;

  constructor(setup: Setup, hits: readonly Cell[], random: Random, deadEnds: number) {
    this.#setup = setup;
    this.#hits = hits;
    this.#random = random;
    this.#deadEndsLeft = deadEnds;
  }

  extend(placed: readonly Ship[], rest: readonly Candidate[]): readonly Ship[] | undefined {
    const open = this.#hits.filter((hit) => !placed.some((ship) => covers(ship, hit)));
    if (rest.length === 0 && open.length === 0) return placed;
    const choices = nextShips(rest, open);
    while (choices.length > 0 && this.#deadEndsLeft > 0) {
      const [ship] = choices.splice(this.#random.below(choices.length), 1);
      if (!ship || placed.some((other) => tooClose(this.#setup, ship, other))) this.#deadEndsLeft--;
      else {
        const others = rest.filter(({ type }) => type.name !== ship.name);
        const fleet = this.extend([...placed, ship], others);
        if (fleet) return fleet;
      }
    }
    this.#deadEndsLeft--;
    return undefined;
  }
}

/** Every way to explain the hit that has the fewest, or with all explained, to lay the next ship. */
function nextShips(rest: readonly Candidate[], open: readonly Cell[]): Ship[] {
  const ships = (among: readonly Candidate[], hit?: Cell): Ship[] =>
    among.flatMap(({ type, berths }) =>
      berths.filter((berth) => !hit || covers(berth, hit)).map((berth) => ({ ...type, ...berth })),
    );
  if (open.length === 0) return ships(rest.slice(0, 1));
  return open
    .map((hit) => ships(rest, hit))
    .reduce((fewest, ways) => (ways.length < fewest.length ? ways : fewest));
}
