import type { Cell } from "../../../field/maps/grid.ts";

const LONG_AGO = -(2 ** 30);

/** An imagined snake, which can step ahead and back, and knows when each cell will be free. */
export class Timetable {
  /** For each cell, the step on which the head last entered it. */
  readonly enteredAt: Int32Array;
  length = 0;
  #track: Cell[] = [];
  #overwritten: number[] = [];

  constructor(gridSize: number) {
    this.enteredAt = new Int32Array(gridSize);
  }

  get head(): Cell {
    return this.#track[this.#track.length - 1] ?? 0;
  }

  get tail(): Cell {
    return this.#track[this.clearedUpTo] ?? 0;
  }

  /** A cell is free now if it was last entered on this step or before: the tail has left it. */
  get clearedUpTo(): number {
    return this.#track.length - this.length;
  }

  /** The snake is listed from its tail. */
  reset(snake: readonly Cell[]): void {
    this.enteredAt.fill(LONG_AGO);
    this.length = snake.length;
    this.#track = [];
    this.#overwritten = [];
    for (const cell of snake) this.advance(cell);
  }

  advance(cell: Cell): void {
    this.#overwritten.push(this.enteredAt[cell] ?? LONG_AGO);
    this.enteredAt[cell] = this.#track.push(cell);
  }

  rewind(steps: number): void {
    for (let left = steps; left > 0; left--) {
      this.enteredAt[this.#track.pop() ?? 0] = this.#overwritten.pop() ?? LONG_AGO;
    }
  }

  /** Whether the head could enter `cell` on its next step. */
  canEnter(cell: Cell): boolean {
    return this.stepsToFree(cell) <= 1;
  }

  isFree(cell: Cell): boolean {
    return this.stepsToFree(cell) <= 0;
  }

  /** 1 for the tail's cell, 2 for the one before it, and so on. */
  stepsToFree(cell: Cell): number {
    return (this.enteredAt[cell] ?? Number.POSITIVE_INFINITY) - this.clearedUpTo;
  }

  /** The body from one of its cells to the head. */
  bodyFrom(cell: Cell): Cell[] {
    return this.#track.slice((this.enteredAt[cell] ?? 0) - 1);
  }

  /** What `look` finds once the snake has gone along `route`. */
  after<Result>(route: readonly Cell[], look: () => Result): Result {
    for (const cell of route) this.advance(cell);
    const result = look();
    this.rewind(route.length);
    return result;
  }

  /** What `look` finds once the snake has gone along `route` and eaten at its end. */
  afterEating<Result>(route: readonly Cell[], look: () => Result): Result {
    this.length++;
    const result = this.after(route, look);
    this.length--;
    return result;
  }

  /** What `look` finds if `cells` never come free. */
  without<Result>(cells: readonly Cell[], look: () => Result): Result {
    const { enteredAt } = this;
    const entered = cells.map((cell) => enteredAt[cell] ?? LONG_AGO);
    for (const cell of cells) enteredAt[cell] = -LONG_AGO;
    const result = look();
    cells.forEach((cell, index) => {
      enteredAt[cell] = entered[index] ?? LONG_AGO;
    });
    return result;
  }
}
