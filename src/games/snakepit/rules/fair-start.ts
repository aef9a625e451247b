// Starts on any map. Many sets are tried, and the best is the one in which the snakes are well
// apart and each is the nearest to an equal share of the floor. Mirror images are tried first,
// since on a map that is symmetric they are exactly fair.

import type { Random } from "../../../engine/random.ts";
import type { Cell, Grid, Point } from "../../../field/maps/grid.ts";
import type { Board } from "./board.ts";

/** The search is bounded by the cells that it visits in all, and on a small map by its trials. */
const MOST_VISITS = 400_000;
const MOST_TRIALS = 600;
const LONGEST_NUDGE = 16;
const FAIRNESS_OVER_DISTANCE = 2;
const STEPS_TO_FOOD = 2;

export interface Start {
  /** By seat. */
  readonly heads: readonly Point[];
  readonly food: readonly Point[];
}

export function fairStart(board: Board, snakes: number, random: Random): Start {
  const places = roomyCells(board, snakes);
  const trials = Math.min(MOST_TRIALS, Math.ceil(MOST_VISITS / board.floor.length));
  let best = { heads: [] as Cell[], merit: Number.NEGATIVE_INFINITY };
  for (let trial = 0; trial < trials; trial++) {
    const heads =
      trial < trials / 4
        ? mirrored(board.grid, places, snakes, random)
        : withOneMoved(board, best.heads, places, random);
    const merit = meritOf(board, heads);
    if (merit > best.merit) best = { heads, merit };
  }
  const heads = random.shuffled(best.heads);
  const pointOf = (cell: Cell): Point => board.grid.pointOf(cell);
  return { heads: heads.map(pointOf), food: foodFor(board, heads, random).map(pointOf) };
}

/** The cells with the most ways out, so long as that leaves half of the floor. */
function roomyCells(board: Board, snakes: number): readonly Cell[] {
  const byExits = [4, 3, 2].map((least) =>
    board.floor.filter((cell) => board.exits(cell).length >= least),
  );
  const enough = Math.max(2 * snakes, board.floor.length / 2);
  return byExits.find((cells) => cells.length >= enough) ?? board.floor;
}

function mirrored(grid: Grid, places: readonly Cell[], snakes: number, random: Random): Cell[] {
  const heads = new Set<Cell>();
  while (heads.size < snakes) {
    const { x, y } = grid.pointOf(random.pick(places));
    const [right, below] = [grid.width - 1 - x, grid.height - 1 - y];
    const images = [
      { x: right, y: below },
      { x: right, y },
      { x, y: below },
    ];
    for (const image of [{ x, y }, ...random.shuffled(images)]) {
      if (places.includes(grid.cellAt(image))) heads.add(grid.cellAt(image));
    }
  }
  return [...heads].slice(0, snakes);
}

/** Mostly by a short stroll, and now and then to anywhere. */
function withOneMoved(
  board: Board,
  heads: readonly Cell[],
  places: readonly Cell[],
  random: Random,
): Cell[] {
  const from = random.pick(heads);
  let to = random.below(3) === 0 ? random.pick(places) : from;
  for (let steps = random.roll(LONGEST_NUDGE); steps > 0; steps--)
    to = random.pick(board.exits(to));
  const isAllowed = places.includes(to) && !heads.includes(to);
  return heads.map((head) => (head === from && isAllowed ? to : head));
}

/** Less for each snake whose share is off the mean, and up to 1 more for being well apart. */
function meritOf(board: Board, heads: readonly Cell[]): number {
  const { shares, closest } = territories(board, heads);
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const unfairness = Math.hypot(...shares.map((share) => share / mean - 1));
  const wellApart = Math.sqrt(board.floor.length / heads.length);
  return Math.min(1, closest / wellApart) - FAIRNESS_OVER_DISTANCE * unfairness;
}

interface Claim {
  readonly cell: Cell;
  readonly owner: number;
  readonly steps: number;
  isTied: boolean;
}

/** Spreads out from all heads at once. A cell that two reach together is neither's. */
function territories(board: Board, heads: readonly Cell[]): { shares: number[]; closest: number } {
  const queue = heads.map((cell, owner): Claim => ({ cell, owner, steps: 0, isTied: false }));
  const claims = new Array<Claim | undefined>(board.grid.size).fill(undefined);
  for (const claim of queue) claims[claim.cell] = claim;
  const shares = heads.map(() => 0);
  let closest = Number.POSITIVE_INFINITY;
  for (const { cell, owner, steps, isTied } of queue) {
    if (!isTied) shares[owner] = (shares[owner] ?? 0) + 1;
    for (const next of board.exits(cell)) {
      const earlier = claims[next];
      if (!earlier) {
        const claim = { cell: next, owner, steps: steps + 1, isTied };
        claims[next] = claim;
        queue.push(claim);
      } else if (earlier.owner !== owner || isTied) {
        earlier.isTied ||= earlier.steps === steps + 1;
        if (earlier.owner !== owner) closest = Math.min(closest, steps + 1 + earlier.steps);
      }
    }
  }
  return { shares, closest };
}

/** A piece two steps from each snake, where no other is as near. Either all get one, or none. */
function foodFor(board: Board, heads: readonly Cell[], random: Random): Cell[] {
  const distances = heads.map((head) => board.distancesFrom(head));
  const choices = distances.map((own) =>
    board.floor.filter(
      (cell) =>
        own.get(cell) === STEPS_TO_FOOD &&
        distances.every((other) => other === own || (other.get(cell) ?? 0) > STEPS_TO_FOOD),
    ),
  );
  const allHaveOne = choices.every((cells) => cells.length > 0);
  return allHaveOne ? choices.map((cells) => random.pick(cells)) : [];
}
