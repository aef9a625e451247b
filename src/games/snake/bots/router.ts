// Breadth-first searches from the head of an imagined snake. They know that the tail moves on:
// a cell of the body can be entered by any route that is long enough for the tail to leave it.

import type { Cell } from "../../../field/maps/grid.ts";
import { NOWHERE } from "./lanes.ts";
import type { Timetable } from "./timetable.ts";

/** Whether a step may be taken, given which cells are free by then (see `Timetable`). */
export type StepRule = (from: Cell, to: Cell, clearedUpTo: number) => boolean;

/** The empty cells that a search found, and the sum of the distances to them. */
interface Spread {
  readonly found: number;
  readonly totalSteps: number;
}

export class Router {
  /** How many cells all searches so far have visited. */
  work = 0;
  /** Of two routes that are equally short, the one whose cells have more appeal is taken. */
  readonly appeal: Float32Array;
  readonly #snake: Timetable;
  readonly #exits: Int32Array;
  readonly #exitsPerCell: number;

  readonly #queue: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #routeAppeal: Float32Array;
  /** Rounds are numbered on from search to search, so that nothing has to be cleared. */
  readonly #reachedInRound: Float64Array;
  #round = 0;

  /** Each table of `ways` gives every cell one exit.  */
  constructor(snake: Timetable, ways: readonly Int32Array[]) {
    const size = snake.enteredAt.length;
    this.#snake = snake;
    this.#exitsPerCell = ways.length;
    this.#exits = new Int32Array(size * ways.length);
    for (const [way, table] of ways.entries()) {
      for (const [cell, exit] of table.entries()) this.#exits[cell * ways.length + way] = exit;
    }
    this.appeal = new Float32Array(size);
    this.#queue = new Int32Array(size + 1);
    this.#cameFrom = new Int32Array(size);
    this.#routeAppeal = new Float32Array(size);
    this.#reachedInRound = new Float64Array(size);
  }

  /** Where the head can go on its next step. */
  nextSteps(): Cell[] {
    const first = this.#snake.head * this.#exitsPerCell;
    return [...this.#exits.subarray(first, first + this.#exitsPerCell)].filter(
      (cell) => cell !== NOWHERE && this.#snake.canEnter(cell),
    );
  }

  /** A shortest route to `goal`, without the head's own cell. */
  routeTo(goal: Cell, allows?: StepRule): Cell[] | undefined {
    const exits = this.#exits;
    const ways = this.#exitsPerCell;
    const queue = this.#queue;
    const reached = this.#reachedInRound;
    const routeAppeal = this.#routeAppeal;
    const { enteredAt, clearedUpTo, head } = this.#snake;
    const before = this.#round;
    let next = 0;
    let queued = 1;
    let steps = 0;
    queue[0] = head;
    routeAppeal[head] = 0;
    while (next < queued && (reached[goal] ?? 0) <= before) {
      const round = before + ++steps;
      for (const end = queued; next < end; next++) {
        const cell = queue[next] ?? 0;
        const appeal = (routeAppeal[cell] ?? 0) + (this.appeal[cell] ?? 0);
        for (let way = cell * ways; way < (cell + 1) * ways; way++) {
          const exit = exits[way] ?? NOWHERE;
          if (exit === NOWHERE || (enteredAt[exit] ?? 0) > clearedUpTo + steps) continue;
          const earlier = reached[exit] ?? 0;
          const isNew = earlier <= before;
          if (!isNew && (earlier < round || appeal <= (routeAppeal[exit] ?? 0))) continue;
          if (allows && !allows(cell, exit, clearedUpTo + steps)) continue;
          if (isNew) queue[queued++] = exit;
          reached[exit] = round;
          routeAppeal[exit] = appeal;
          this.#cameFrom[exit] = cell;
        }
      }
    }
    this.#round += steps;
    this.work += queued;
    return (reached[goal] ?? 0) > before ? this.#traceBack(goal, steps) : undefined;
  }

  /** Looks for the cells that are empty now, of which there are `emptyCells` in all. */
  spread(emptyCells: number, tail: "moving" | "still"): Spread {
    const tailSpeed = tail === "moving" ? 1 : 0;
    const exits = this.#exits;
    const ways = this.#exitsPerCell;
    const queue = this.#queue;
    const reached = this.#reachedInRound;
    const { enteredAt, clearedUpTo, head } = this.#snake;
    const round = ++this.#round;
    let next = 0;
    let queued = 1;
    let found = 0;
    let totalSteps = 0;
    queue[0] = head;
    for (let steps = 1; next < queued && found < emptyCells; steps++) {
      for (const end = queued; next < end; next++) {
        const cell = queue[next] ?? 0;
        for (let way = cell * ways; way < (cell + 1) * ways; way++) {
          const exit = exits[way] ?? NOWHERE;
          if (exit === NOWHERE || reached[exit] === round) continue;
          const entered = enteredAt[exit] ?? 0;
          if (entered > clearedUpTo + tailSpeed * steps) continue;
          reached[exit] = round;
          queue[queued++] = exit;
          if (entered > clearedUpTo) continue;
          found++;
          totalSteps += steps;
        }
      }
    }
    this.work += queued;
    return { found, totalSteps };
  }

  #traceBack(goal: Cell, steps: number): Cell[] {
    const route: Cell[] = [];
    for (let cell = goal; route.length < steps; cell = this.#cameFrom[cell] ?? 0) route.push(cell);
    return route.reverse();
  }
}
