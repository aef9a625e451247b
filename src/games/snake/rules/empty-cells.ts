import type { Random } from "../../../engine/random.ts";
import type { Cell } from "../../../field/maps/grid.ts";

const ABSENT = -1;

/** A set of cells that adds, removes and picks at random in the same time at any size. */
export class EmptyCells {
  readonly #cells: Cell[] = [];
  readonly #positions: Int32Array;

  constructor(gridSize: number, cells: readonly Cell[]) {
    this.#positions = new Int32Array(gridSize).fill(ABSENT);
    for (const cell of cells) this.add(cell);
  }

  get size(): number {
    return this.#cells.length;
  }

  /** In the same order, so that it picks as this one would. */
  copy(): EmptyCells {
    return new EmptyCells(this.#positions.length, this.#cells);
  }

  protected get cells(): readonly Cell[] {
    return this.#cells;
  }

  has(cell: Cell): boolean {
    return this.#positions[cell] !== ABSENT;
  }

  add(cell: Cell): void {
    this.#positions[cell] = this.#cells.push(cell) - 1;
  }

  /** The last cell in the list fills the gap. Stored records depend on the order that results. */
  remove(cell: Cell): void {
    const position = this.#positions[cell] ?? ABSENT;
    const last = this.#cells.pop() ?? cell;
    if (last !== cell) this.#cells[position] = last;
    this.#positions[last] = position;
    this.#positions[cell] = ABSENT;
  }

  pick(random: Random): Cell | undefined {
    return this.#cells.length > 0 ? random.pick(this.#cells) : undefined;
  }
}
