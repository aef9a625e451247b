// Breadth-first searches from the head of an imagined snake. They know that the tail moves on:
// a cell of the body can be entered by any route that is long enough for the tail to leave it.

import type { Cell } from "../rules/grid.ts";
import { NOWHERE } from "./lanes.ts";
import type { Timetable } from "./timetable.ts";

export class Router {
  /** How many cells all searches so far have visited. */
  work = 0;
  readonly #snake: Timetable;
  readonly #exits: Int32Array;
  readonly #exitsPerCell: number;
  readonly #appeal: Float32Array;
  readonly #queue: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #routeAppeal: Float32Array;
  /** Rounds are numbered on from search to search, so that nothing has to be cleared. */
  readonly #reachedInRound: Float64Array;
  #round = 0;

  /** Each table of `ways` gives every cell one exit. `appeal` decides between equal routes. */
  constructor(snake: Timetable, ways: readonly Int32Array[], appeal: Float32Array) {
    const size = appeal.length;
    this.#snake = snake;
    this.#exitsPerCell = ways.length;
    this.#exits = new Int32Array(size * ways.length);
    for (const [way, table] of ways.entries()) {
      for (const [cell, exit] of table.entries()) this.#exits[cell * ways.length + way] = exit;
    }
    this.#appeal = appeal;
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
  routeTo(goal: Cell): Cell[] | undefined {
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
        const appeal = (routeAppeal[cell] ?? 0) + (this.#appeal[cell] ?? 0);
        for (let way = cell * ways; way < (cell + 1) * ways; way++) {
          const exit = exits[way] ?? NOWHERE;
          if (exit === NOWHERE || (enteredAt[exit] ?? 0) > clearedUpTo + steps) continue;
          const earlier = reached[exit] ?? 0;
          if (earlier <= before) queue[queued++] = exit;
          else if (earlier < round || appeal <= (routeAppeal[exit] ?? 0)) continue;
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

  /** The mean number of steps to each of the `emptyCells` that the snake is not on now. */
  meanDistance(emptyCells: number): number {
    const exits = this.#exits;
    const ways = this.#exitsPerCell;
    const queue = this.#queue;
    const reached = this.#reachedInRound;
    const { enteredAt, clearedUpTo, head } = this.#snake;
    const round = ++this.#round;
    let next = 0;
    let queued = 1;
    let found = 0;
    let total = 0;
    queue[0] = head;
    for (let steps = 1; next < queued && found < emptyCells; steps++) {
      for (const end = queued; next < end; next++) {
        const cell = queue[next] ?? 0;
        for (let way = cell * ways; way < (cell + 1) * ways; way++) {
          const exit = exits[way] ?? NOWHERE;
          if (exit === NOWHERE || reached[exit] === round) continue;
          const entered = enteredAt[exit] ?? 0;
          if (entered > clearedUpTo + steps) continue;
          reached[exit] = round;
          queue[queued++] = exit;
          if (entered > clearedUpTo) continue;
          found++;
          total += steps;
        }
      }
    }
    this.work += queued;
    return found > 0 ? total / found : 0;
  }

  #traceBack(goal: Cell, steps: number): Cell[] {
    const route: Cell[] = [];
    for (let cell = goal; route.length < steps; cell = this.#cameFrom[cell] ?? 0) route.push(cell);
    return route.reverse();
  }
}
