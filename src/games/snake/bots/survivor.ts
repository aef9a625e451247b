// The autopilot's best effort where nothing can be promised: on a map that has no lanes, or with
// a snake that a player has left lying across them. It eats only if it could then go on
// following its tail, and otherwise plays for time.

import { type Cell, DIRECTIONS, type Grid } from "../../../field/maps/grid.ts";
import { NOWHERE } from "./lanes.ts";
import { Router } from "./router.ts";
import { Timetable } from "./timetable.ts";

export class Survivor {
  readonly #capacity: number;
  readonly #snake: Timetable;
  readonly #router: Router;

  constructor(grid: Grid, capacity: number) {
    const ways = DIRECTIONS.map((direction) =>
      Int32Array.from({ length: grid.size }, (_, cell) => {
        const next = grid.neighbour(cell, direction);
        return grid.isWall(next) ? NOWHERE : next;
      }),
    );
    this.#capacity = capacity;
    this.#snake = new Timetable(grid.size);
    this.#router = new Router(this.#snake, ways);
    this.#router.appeal.set(enclosure(grid, ways));
  }

  /** Every snake here is listed from its tail. */
  shortestRoute(snake: readonly Cell[], food: Cell): Cell[] | undefined {
    this.#snake.reset(snake);
    return this.#router.routeTo(food);
  }

  /** Whether the snake lives on after eating at the end of `route`. */
  isSafe(snake: readonly Cell[], route: readonly Cell[]): boolean {
    if (snake.length + 1 === this.#capacity) return true;
    this.#snake.reset(snake);
    return this.#snake.afterEating(route, () => this.#lap() > 0);
  }

  /** The step with the longest lap ahead of it, unless a `preferred` one has a lap at all. */
  playForTime(snake: readonly Cell[], food: Cell, preferred: readonly Cell[]): Cell | undefined {
    this.#snake.reset(snake);
    const choices = this.#router.nextSteps().map((cell) => {
      const steps = this.#lapAfter(cell, food);
      return {
        cell,
        merit: steps > 0 && preferred.includes(cell) ? this.#capacity + steps : steps,
      };
    });
    return choices.sort((a, b) => b.merit - a.merit)[0]?.cell;
  }

  #lapAfter(step: Cell, food: Cell): number {
    const snake = this.#snake;
    if (step === food) return snake.afterEating([step], () => this.#lap());
    snake.advance(step);
    // A way that crosses the food would hold the tail back, so it does not count.
    const steps = snake.without([food], () => this.#lap());
    snake.rewind(1);
    return steps;
  }

  /**
   * The length of a lap that brings the head back to where it is, or zero if there is none.
   * Unlike a route to the tail's cell, it may join the body wherever that comes free in time.
   */
  #lap(): number {
    return this.#router.routeTo(this.#snake.head)?.length ?? 0;
  }
}

/** Keeping to the walls leaves the open ground in one piece. */
function enclosure(grid: Grid, ways: readonly Int32Array[]): Float32Array {
  return Float32Array.from(
    { length: grid.size },
    (_, cell) => ways.filter((way) => way[cell] === NOWHERE).length,
  );
}
