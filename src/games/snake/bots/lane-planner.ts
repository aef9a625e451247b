// Routes to the food for a snake that keeps to the lanes.
//
// THE INVARIANT: the body lies along the lanes, and takes no place in them twice.
//
// It is safe. Say the head is at `a`, with ways on to A and B. A cell of the body other than the
// tail was entered from the cell of the body behind it. Only `a` and `b` lead to A and B, the
// head has not left `a` yet, and `b` was left in one way only. So A or B is empty, or is the tail.
// (Away from a junction only `a` leads to A, and the same holds.) Growing changes none of this.
//
// It always gets to the food. Going on in that way, the head can come to no cell of the body but
// the tail, so it can reach the tail. From there it can follow its own body as each cell comes
// free, and every empty cell lies on some lane that leads off the body.
//
// So any route along the lanes will do, and all that is left is to choose a good one. The
// shortest leaves pockets of empty cells that take a lap to reach. A route is therefore charged
// for its own length, for the mean distance to the next food, and for the cells that it shuts in.

import { type Cell, DIRECTIONS, type Grid } from "../../../field/maps/grid.ts";
import { type Lanes, NOWHERE, placeOf } from "./lanes.ts";
import { Router, type StepRule } from "./router.ts";
import { Timetable } from "./timetable.ts";

/** In steps, for shutting in every empty cell of a map that is all but full. */
const SHUT_IN_COST = 2000;
/** Once the map is this full, routes keep out of blocks that another part of the body is in. */
const CROWDED = 0.7;
/** Between routes of one length: what lying beside the body is worth, against lying far out. */
const CLOSENESS = 0.125;
/** The cells that may be visited in improving one route. */
const WORK_LIMIT = 2_000_000;

/** A route, and what it is charged beyond its length, in steps. */
interface Appraisal {
  readonly route: Cell[];
  readonly shutIn: number;
  readonly nextMeal: number;
}

function costOf({ route, shutIn, nextMeal }: Appraisal): number {
  return route.length + shutIn + nextMeal;
}

export class LanePlanner {
  readonly #grid: Grid;
  readonly #lanes: Lanes;
  readonly #outwardness: Float32Array;
  readonly #places: number;
  readonly #snake: Timetable;
  readonly #router: Router;

  constructor(grid: Grid, lanes: Lanes) {
    this.#lanes = lanes;
    this.#places = lanes.round.filter((next) => next !== NOWHERE).length;
    this.#snake = new Timetable(grid.size);
    this.#grid = grid;
    this.#outwardness = outwardness(grid);
    this.#router = new Router(this.#snake, [lanes.round, lanes.across]);
  }

  /** Never undefined while the invariant holds. The snake is listed from its tail. */
  shortestRoute(snake: readonly Cell[], food: Cell): Cell[] | undefined {
    const goal = this.#setOut(snake, food);
    const mustWait = snake.length < this.#places && this.#isUnderSnake(goal);
    const route = mustWait ? this.#routeWithGap(snake, goal) : this.#router.routeTo(goal);
    return route?.with(-1, food);
  }

  /** Tries the other way at each junction of a short route, and keeps what costs less. */
  bestRoute(snake: readonly Cell[], food: Cell): Cell[] | undefined {
    const goal = this.#setOut(snake, food);
    if (this.#isUnderSnake(goal)) return this.shortestRoute(snake, food);
    const tidy = snake.length > CROWDED * this.#places && this.#router.routeTo(goal, this.#isTidy);
    const rule = tidy ? this.#isTidy : undefined;
    const first = tidy || this.#router.routeTo(goal);
    if (!first) return undefined;

    const workLimit = this.#router.work + WORK_LIMIT;
    const settled: Cell[] = [];
    let best = this.#appraise(first);
    while (best.route.length > 0 && this.#router.work < workLimit) {
      for (const route of this.#otherWays(best, goal, rule)) {
        const other = this.#appraise(route, costOf(best));
        if (costOf(other) < costOf(best)) best = other;
      }
      const step = best.route.shift() ?? goal;
      settled.push(step);
      this.#snake.advance(step);
    }
    return [...settled, ...best.route].with(-1, food);
  }

  /** Lays the imagined snake along the lanes, and returns the food's place in them. */
  #setOut(snake: readonly Cell[], food: Cell): Cell {
    this.#snake.reset(snake.map((cell) => placeOf(this.#lanes, cell)));
    // Keeping close to the newer part of the body leaves fewer gaps, and none for long.
    const { appeal } = this.#router;
    appeal.set(this.#outwardness);
    for (const [index, cell] of snake.entries()) {
      for (const direction of DIRECTIONS) {
        const beside = this.#grid.neighbour(cell, direction);
        appeal[beside] = (appeal[beside] ?? 0) + (CLOSENESS * index) / snake.length;
      }
    }
    return placeOf(this.#lanes, food);
  }

  /** From the next junction: head for the goal afresh, or loop through a pocket and rejoin. */
  #otherWays({ route, shutIn }: Appraisal, goal: Cell, rule?: StepRule): Cell[][] {
    const router = this.#router;
    const [planned = goal, ...later] = route;
    const turn = router.nextSteps().find((cell) => cell !== planned);
    if (turn === undefined) return [];
    if (turn === goal) return [[turn]];
    this.#snake.advance(turn);
    const onward = [router.routeTo(goal, rule)];
    if (shutIn > 0 && !later.includes(turn)) {
      onward.push(this.#snake.without(later, () => router.routeTo(planned))?.concat(later));
    }
    this.#snake.rewind(1);
    return onward.flatMap((cells) => (cells ? [[turn, ...cells]] : []));
  }

  /** It stops adding up once the cost is sure to be no less than `toBeat`. */
  #appraise(route: Cell[], toBeat = Number.POSITIVE_INFINITY): Appraisal {
    const appraisal = { route, shutIn: 0, nextMeal: 0 };
    const emptyCells = this.#places - this.#snake.length - 1;
    if (emptyCells === 0 || costOf(appraisal) >= toBeat) return appraisal;
    const fullness = this.#snake.length / this.#places;
    return this.#snake.afterEating(route, () => {
      const share = 1 - this.#router.spread(emptyCells, "still").found / emptyCells;
      appraisal.shutIn = SHUT_IN_COST * fullness * fullness * share;
      if (costOf(appraisal) >= toBeat) return appraisal;
      appraisal.nextMeal = this.#router.spread(emptyCells, "moving").totalSteps / emptyCells;
      return appraisal;
    });
  }

  /** Crossing into a block that is in use closes a ring, and a ring can shut cells in. */
  readonly #isTidy: StepRule = (from, to, clearedUpTo) => {
    const { round } = this.#lanes;
    const { enteredAt } = this.#snake;
    const ahead = round[from] ?? NOWHERE;
    if (to === ahead || (enteredAt[ahead] ?? 0) > clearedUpTo) return true;
    for (let cell = round[to] ?? to; cell !== to; cell = round[cell] ?? to) {
      if ((enteredAt[cell] ?? 0) > clearedUpTo) return false;
    }
    return true;
  };

  /** Only the twin cells can have food in a place that the snake is in. */
  #isUnderSnake(place: Cell): boolean {
    return (this.#snake.enteredAt[place] ?? 0) > this.#snake.clearedUpTo;
  }

  /**
   * The tail stays put on the step that eats, so it must have left the twin cell a step sooner.
   * We plan for a snake one longer, after following the tail until there is a gap to be had.
   */
  #routeWithGap(snake: readonly Cell[], goal: Cell): Cell[] | undefined {
    this.#snake.length++;
    for (const [followed, tail] of snake.entries()) {
      const route = this.#router.routeTo(goal);
      if (route) return [...snake.slice(0, followed), ...route];
      const { round, across } = this.#lanes;
      const { head } = this.#snake;
      const place = placeOf(this.#lanes, tail);
      if (round[head] !== place && across[head] !== place) break;
      this.#snake.advance(place);
    }
    return undefined;
  }
}

/** Keeping to the outside leaves the empty cells together in the middle. */
function outwardness(grid: Grid): Float32Array {
  return Float32Array.from({ length: grid.size }, (_, cell) => {
    const { x, y } = grid.pointOf(cell);
    return Math.abs((x + 0.5) / grid.width - 0.5) + Math.abs((y + 0.5) / grid.height - 0.5);
  });
}
