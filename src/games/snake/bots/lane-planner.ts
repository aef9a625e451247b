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
// for its own length and also for how far the next food is likely to be.

import type { Cell, Grid } from "../rules/grid.ts";
import { type Lanes, NOWHERE, placeOf } from "./lanes.ts";
import { Router } from "./router.ts";
import { Timetable } from "./timetable.ts";

/** More than 1, because the shape that a route leaves outlasts the next meal. */
const WEIGHT_OF_NEXT_MEAL = 2.5;
/** The cells that may be visited in improving one route. */
const WORK_LIMIT = 150_000;

export class LanePlanner {
  readonly #lanes: Lanes;
  readonly #places: number;
  readonly #snake: Timetable;
  readonly #router: Router;

  constructor(grid: Grid, lanes: Lanes) {
    this.#lanes = lanes;
    this.#places = lanes.round.filter((next) => next !== NOWHERE).length;
    this.#snake = new Timetable(grid.size);
    this.#router = new Router(this.#snake, [lanes.round, lanes.across], outwardness(grid));
  }

  /** Never undefined while the invariant holds. The snake is listed from its tail. */
  shortestRoute(snake: readonly Cell[], food: Cell): Cell[] | undefined {
    this.#snake.reset(snake.map((cell) => placeOf(this.#lanes, cell)));
    const goal = placeOf(this.#lanes, food);
    const mustWait = snake.length < this.#places && this.#isUnderSnake(goal);
    const route = mustWait ? this.#routeWithGap(snake, goal) : this.#router.routeTo(goal);
    return route?.with(-1, food);
  }

  /** Tries the other way at each junction of the shortest route, and keeps what costs less. */
  bestRoute(snake: readonly Cell[], food: Cell): Cell[] | undefined {
    const shortest = this.shortestRoute(snake, food);
    const goal = placeOf(this.#lanes, food);
    if (!shortest) return undefined;
    this.#snake.reset(snake.map((cell) => placeOf(this.#lanes, cell)));
    if (this.#isUnderSnake(goal)) return shortest;

    const workLimit = this.#router.work + WORK_LIMIT;
    const settled: Cell[] = [];
    let rest = shortest.with(-1, goal);
    let restCost = this.#cost(rest);
    while (rest.length > 0 && this.#router.work < workLimit) {
      const other = this.#otherWay(rest, goal);
      const otherCost = other ? this.#cost(other) : restCost;
      if (other && otherCost < restCost) [rest, restCost] = [other, otherCost];
      const step = rest.shift() ?? goal;
      settled.push(step);
      this.#snake.advance(step);
      restCost--;
    }
    return [...settled, ...rest].with(-1, food);
  }

  #otherWay([planned]: readonly Cell[], goal: Cell): Cell[] | undefined {
    const turn = this.#router.nextSteps().find((cell) => cell !== planned);
    if (turn === undefined) return undefined;
    if (turn === goal) return [turn];
    this.#snake.advance(turn);
    const onward = this.#router.routeTo(goal);
    this.#snake.rewind(1);
    return onward && [turn, ...onward];
  }

  #cost(route: readonly Cell[]): number {
    const nextMeal = this.#snake.afterEating(route, () =>
      this.#router.meanDistance(this.#places - this.#snake.length),
    );
    return route.length + WEIGHT_OF_NEXT_MEAL * nextMeal;
  }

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
