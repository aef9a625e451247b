import type { Cell } from "../../../field/maps/grid.ts";
import { NOWHERE } from "./lanes.ts";

const OFF = -1;

/**
 * A loop of cells that a snake is going round. It is kept as a queue: each step takes the cell at
 * the front and puts it at the back, so the way just ahead of the head is cheap to change.
 */
export class Circuit {
  length = 0;
  /** The queue, in a ring of slots. */
  readonly #cells: Int32Array;
  readonly #slotOf: Int32Array;
  #front = 0;

  /** `cells` begin with the next step, and end with the head. */
  constructor(gridSize: number, cells: readonly Cell[]) {
    this.#cells = new Int32Array(gridSize);
    this.#slotOf = new Int32Array(gridSize).fill(OFF);
    for (const cell of cells) this.#put(this.length++, cell);
  }

  has(cell: Cell): boolean {
    return this.#slotOf[cell] !== OFF;
  }

  /** How many cells lie between the head and `cell`. */
  placeOf(cell: Cell): number {
    return this.#wrapped((this.#slotOf[cell] ?? 0) - this.#front);
  }

  cellAt(place: number): Cell {
    return this.#cells[this.#wrapped(this.#front + place)] ?? NOWHERE;
  }

  step(): Cell {
    const cell = this.cellAt(0);
    this.#put(this.length, cell);
    this.#front = this.#wrapped(this.#front + 1);
    return cell;
  }

  /** Goes by `detour` in place of the next `skipped` cells. */
  divert(detour: readonly Cell[], skipped: number): void {
    for (let place = 0; place < skipped; place++) this.#slotOf[this.cellAt(place)] = OFF;
    this.#front = this.#wrapped(this.#front + skipped - detour.length);
    this.length += detour.length - skipped;
    for (const [place, cell] of detour.entries()) this.#put(place, cell);
  }

  #put(place: number, cell: Cell): void {
    const slot = this.#wrapped(this.#front + place);
    this.#cells[slot] = cell;
    this.#slotOf[cell] = slot;
  }

  #wrapped(slot: number): number {
    return (slot + this.#cells.length) % this.#cells.length;
  }
}
