import { type Cell, DIRECTIONS, type Grid } from "../../../field/maps/grid.ts";
import { NOWHERE } from "./lanes.ts";

/** A map as a snake that keeps to no lanes sees it, with a flood search to explore it by. */
export class Ground {
  /** How many cells all floods so far have visited. */
  work = 0;
  /** For each direction, the open cell that lies that way from each cell. */
  readonly ways: readonly Int32Array[];
  /** How far each cell is from the start of the last flood that reached it. */
  readonly distance: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #queue: Int32Array;
  /** Floods are numbered, so that nothing has to be cleared. */
  readonly #reachedBy: Float64Array;
  #flood = 0;

  constructor(grid: Grid) {
    this.ways = DIRECTIONS.map((direction) =>
      new Int32Array(grid.size).map((_, cell) => {
        const next = grid.neighbour(cell, direction);
        return grid.isWall(next) ? NOWHERE : next;
      }),
    );
    this.distance = new Int32Array(grid.size);
    this.#cameFrom = new Int32Array(grid.size);
    this.#queue = new Int32Array(grid.size);
    this.#reachedBy = new Float64Array(grid.size);
  }

  get size(): number {
    return this.distance.length;
  }

  beside(cell: Cell): Cell[] {
    const cells: Cell[] = [];
    for (const way of this.ways) {
      const next = way[cell] ?? NOWHERE;
      if (next !== NOWHERE) cells.push(next);
    }
    return cells;
  }

  /** Spreads from `start`, nearest cells first, and asks `meet` about each step to a new cell. */
  flood(start: Cell, meet: (cell: Cell, from: Cell) => "enter" | "pass" | "stop"): void {
    const flood = ++this.#flood;
    let queued = 1;
    this.#queue[0] = start;
    this.#reachedBy[start] = flood;
    this.distance[start] = 0;
    for (let next = 0; next < queued; next++) {
      const from = this.#queue[next] ?? start;
      this.work++;
      for (const way of this.ways) {
        const cell = way[from] ?? NOWHERE;
        if (cell === NOWHERE || this.#reachedBy[cell] === flood) continue;
        const answer = meet(cell, from);
        if (answer === "stop") return;
        if (answer === "pass") continue;
        this.#reachedBy[cell] = flood;
        this.#cameFrom[cell] = from;
        this.distance[cell] = (this.distance[from] ?? 0) + 1;
        this.#queue[queued++] = cell;
      }
    }
  }

  /** The way that the last flood took to `end`, without its start. */
  pathTo(end: Cell): Cell[] {
    const path: Cell[] = [];
    for (let cell = end; this.distance[cell]; cell = this.#cameFrom[cell] ?? end) path.push(cell);
    return path.reverse();
  }

  /**
   * Makes a path longer by bending it out sideways, two free cells at a time, until it has
   * `wanted` cells or can bend no more. Its ends stay where they are.
   */
  widened(path: readonly Cell[], wanted: number, isFree: (cell: Cell) => boolean): Cell[] {
    const flood = ++this.#flood;
    for (const cell of path) this.#reachedBy[cell] = flood;
    const isSpare = (cell: Cell): boolean =>
      cell !== NOWHERE && this.#reachedBy[cell] !== flood && isFree(cell);
    const done = path.slice(0, 1);
    const ahead = path.slice(1).reverse();
    while (ahead.length > 0 && done.length + ahead.length < wanted) {
      this.work++;
      const [from = NOWHERE, to = NOWHERE] = [done.at(-1), ahead.at(-1)];
      const side = this.ways.find(
        (way) => isSpare(way[from] ?? NOWHERE) && isSpare(way[to] ?? NOWHERE),
      );
      if (!side) done.push(ahead.pop() ?? to);
      for (const cell of side ? [side[to] ?? to, side[from] ?? from] : []) {
        this.#reachedBy[cell] = flood;
        ahead.push(cell);
      }
    }
    return done.concat(ahead.reverse());
  }
}
