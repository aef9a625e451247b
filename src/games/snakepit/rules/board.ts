import {
  type Cell,
  DIRECTIONS,
  type Direction,
  Grid,
  type Point,
  type Rows,
  STEPS,
  WALL,
} from "../../../field/maps/grid.ts";

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** A map whose edges join only if it wraps. */
export class Board {
  readonly grid: Grid;
  readonly wrap: boolean;
  readonly #exits: (readonly Cell[] | undefined)[];
  #floor: readonly Cell[] | undefined;

  constructor(rows: Rows, wrap: boolean) {
    this.grid = new Grid(rows);
    this.wrap = wrap;
    this.#exits = new Array(this.grid.size).fill(undefined);
  }

  /** The cells of its largest room, which is where the game is played. */
  get floor(): readonly Cell[] {
    this.#floor ??= this.#largestRoom();
    return this.#floor;
  }

  /** The same as the floor's length, but with no search on a board without walls. */
  get floorSize(): number {
    return this.grid.rows.some((row) => row.includes(WALL)) ? this.floor.length : this.grid.size;
  }

  /** One step on, which may be off the board. */
  ahead({ x, y }: Point, direction: Direction): Point {
    const { width, height } = this.grid;
    const [dx, dy] = STEPS[direction];
    if (!this.wrap) return { x: x + dx, y: y + dy };
    return { x: (x + dx + width) % width, y: (y + dy + height) % height };
  }

  /** Whether a point is on the board, and is no wall. */
  isOpen(point: Point): boolean {
    const { grid } = this;
    const isOnBoard = point.x >= 0 && point.y >= 0 && point.x < grid.width && point.y < grid.height;
    return isOnBoard && !grid.isWall(grid.cellAt(point));
  }

  /** The open cells that are one step from this one. */
  exits(cell: Cell): readonly Cell[] {
    const { grid } = this;
    this.#exits[cell] ??= DIRECTIONS.map((direction) => this.ahead(grid.pointOf(cell), direction))
      .filter((point) => this.isOpen(point))
      .map((point) => grid.cellAt(point));
    return this.#exits[cell];
  }

  /** Each cell that can be reached from this one, and the steps to it, nearest first. */
  *spreadFrom(first: Cell, isBarred?: (cell: Cell) => boolean): Generator<[Cell, number]> {
    const reached = new Map([[first, 0]]);
    // A loop over a Map goes on to the entries that are added during it.
    for (const [cell, steps] of reached) {
      yield [cell, steps];
      for (const next of this.exits(cell)) {
        if (!reached.has(next) && !isBarred?.(next)) reached.set(next, steps + 1);
      }
    }
  }

  distancesFrom(first: Cell): Map<Cell, number> {
    return new Map(this.spreadFrom(first));
  }

  #largestRoom(): Cell[] {
    const seen = new Set<Cell>();
    let largest: Cell[] = [];
    for (let first = 0; first < this.grid.size; first++) {
      if (seen.has(first) || this.grid.isWall(first)) continue;
      const room = [...this.distancesFrom(first).keys()];
      for (const cell of room) seen.add(cell);
      if (room.length > largest.length) largest = room;
    }
    return largest;
  }
}
