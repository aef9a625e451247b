// What stays the same throughout a search: the board's shape, its walls and its hazards.

import { type Cell, DIRECTIONS, STEPS } from "../../../../field/maps/grid.ts";
import { FULL_HEALTH } from "../../rules/limits.ts";
import { add, type Bits, has, noBits, wordFrom } from "./bits.ts";

/** Where a step off the board leads. */
export const NOWHERE = -1;

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  /** By cell, the health that it costs besides the usual 1. A wall costs all there is. */
  readonly damage: Int16Array;
}

export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly damage: Int16Array;
  readonly cells: number;
  readonly words: number;
  /** The cells that a snake can enter and live, and how many there are. */
  readonly floor: Bits;
  readonly area: number = 0;
  /** The floor that costs health. */
  readonly hazards: Bits;
  /** The floor with floor on all four sides, where a snake cannot be pinned to a wall. */
  readonly inland: Bits;
  /** The dark squares of a chessboard. A snake treads dark and light in turn. */
  readonly dark: Bits;
  readonly firstColumn: Bits;
  readonly lastColumn: Bits;
  readonly #neighbours: Int32Array;
  /** By cell, since dividing is slow. */
  readonly #columns: Int16Array;
  readonly #rows: Int16Array;

  constructor({ width, height, wrap, damage }: Layout) {
    this.width = width;
    this.height = height;
    this.wrap = wrap;
    this.damage = damage;
    this.cells = width * height;
    this.floor = noBits(this.cells);
    this.hazards = noBits(this.cells);
    this.inland = noBits(this.cells);
    this.dark = noBits(this.cells);
    this.firstColumn = noBits(this.cells);
    this.lastColumn = noBits(this.cells);
    this.words = this.floor.length - 1;
    this.#neighbours = new Int32Array(4 * this.cells);
    this.#columns = new Int16Array(this.cells);
    this.#rows = new Int16Array(this.cells);

    const isFloor = (cell: Cell): boolean =>
      cell !== NOWHERE && (damage[cell] ?? 0) < FULL_HEALTH - 1;
    const steps = DIRECTIONS.map((direction) => STEPS[direction]);
    for (let cell = 0; cell < this.cells; cell++) {
      const x = cell % width;
      const y = Math.floor(cell / width);
      this.#columns[cell] = x;
      this.#rows[cell] = y;
      if (x === 0) add(this.firstColumn, cell);
      if (x === width - 1) add(this.lastColumn, cell);
      if ((x + y) % 2 === 0) add(this.dark, cell);
      let floorBeside = 0;
      for (let way = 0; way < 4; way++) {
        const next = this.#cellAt(x + (steps[way]?.[0] ?? 0), y + (steps[way]?.[1] ?? 0));
        this.#neighbours[4 * cell + way] = next;
        if (isFloor(next)) floorBeside++;
      }
      if (!isFloor(cell)) continue;
      add(this.floor, cell);
      this.area++;
      if ((damage[cell] ?? 0) > 0) add(this.hazards, cell);
      if (floorBeside === 4) add(this.inland, cell);
    }
  }

  /** A `way` is an index into `DIRECTIONS`. */
  neighbour(cell: Cell, way: number): Cell {
    return this.#neighbours[4 * cell + way] ?? NOWHERE;
  }

  /** In steps, as if nothing were in the way. */
  distance(from: Cell, to: Cell): number {
    const { width, height } = this;
    const across = Math.abs((this.#columns[from] ?? 0) - (this.#columns[to] ?? 0));
    const down = Math.abs((this.#rows[from] ?? 0) - (this.#rows[to] ?? 0));
    if (!this.wrap) return across + down;
    return Math.min(across, width - across) + Math.min(down, height - down);
  }

  /** 0 in the middle of the board and 1 in a corner. A board that wraps has no middle. */
  remoteness(cell: Cell): number {
    const { width, height } = this;
    if (this.wrap) return 0.4;
    const across = Math.abs((2 * (this.#columns[cell] ?? 0) + 1) / width - 1);
    const down = Math.abs((2 * (this.#rows[cell] ?? 0) + 1) / height - 1);
    return (across + down) / 2;
  }

  isInland(cell: Cell): boolean {
    return has(this.inland, cell);
  }

  /** One word of the set of cells that are one step from any of `cells`. */
  beside(cells: Bits, word: number): number {
    const { width } = this;
    const start = 32 * word;
    const first = this.firstColumn[word] ?? 0;
    const last = this.lastColumn[word] ?? 0;
    const within =
      (wordFrom(cells, start - 1) & ~first) |
      (wordFrom(cells, start + 1) & ~last) |
      wordFrom(cells, start - width) |
      wordFrom(cells, start + width);
    if (!this.wrap) return within;
    return (
      within |
      (wordFrom(cells, start + width - 1) & first) |
      (wordFrom(cells, start - width + 1) & last) |
      wordFrom(cells, start + this.cells - width) |
      wordFrom(cells, start - this.cells + width)
    );
  }

  #cellAt(x: number, y: number): Cell {
    const { width, height } = this;
    if (this.wrap) return ((y + height) % height) * width + ((x + width) % width);
    return x < 0 || y < 0 || x >= width || y >= height ? NOWHERE : y * width + x;
  }
}
