import { indexOfCell } from "../rules/cells.ts";
import { type Berth, everyBerth } from "../rules/random-fleet.ts";
import type { Setup } from "../rules/setup.ts";
import { cellsOf } from "../rules/ships.ts";

/** A berth with its cells as indexes, which is how the admiral counts quickly. */
export interface Footprint {
  readonly berth: Berth;
  readonly cells: readonly number[];
  /** The cells that no other ship may then use: its own, and in no-touch those around it. */
  readonly claims: readonly number[];
}

/** Every way that ships can lie in one sea, worked out once for each length. */
export class Berths {
  readonly setup: Setup;
  readonly size: number;
  readonly #byLength = new Map<number, readonly Footprint[]>();

  constructor(setup: Setup) {
    this.setup = setup;
    this.size = setup.width * setup.height;
  }

  serves({ width, height, noTouch, fleet }: Setup): boolean {
    const { setup } = this;
    const sameSea = width === setup.width && height === setup.height && noTouch === setup.noTouch;
    return sameSea && fleet.join() === setup.fleet.join();
  }

  ofLength(length: number): readonly Footprint[] {
    const footprints =
      this.#byLength.get(length) ??
      everyBerth(this.setup, length).map((berth) => this.footprint(berth));
    this.#byLength.set(length, footprints);
    return footprints;
  }

  footprint(berth: Berth): Footprint {
    const { setup } = this;
    const cells = cellsOf(berth).map((cell) => indexOfCell(setup, cell));
    return { berth, cells, claims: setup.noTouch ? this.#withBorder(berth) : cells };
  }

  #withBorder({ row, column, direction, length }: Berth): number[] {
    const { width, height } = this.setup;
    const bottom = Math.min(height - 1, row + (direction === "down" ? length : 1));
    const right = Math.min(width - 1, column + (direction === "across" ? length : 1));
    const cells: number[] = [];
    for (let y = Math.max(0, row - 1); y <= bottom; y++) {
      for (let x = Math.max(0, column - 1); x <= right; x++) cells.push(y * width + x);
    }
    return cells;
  }
}

export function addAt(totals: Float64Array, cells: readonly number[], amount: number): void {
  for (const cell of cells) totals[cell] = (totals[cell] ?? 0) + amount;
}

/** The cells that the ships placed so far have taken. */
export class Harbour {
  readonly #claims: Uint8Array;

  constructor(size: number) {
    this.#claims = new Uint8Array(size);
  }

  isTaken(cell: number): boolean {
    return this.#claims[cell] !== 0;
  }

  hasRoomFor({ cells }: Footprint): boolean {
    for (const cell of cells) if (this.#claims[cell] !== 0) return false;
    return true;
  }

  enter({ claims }: Footprint): void {
    for (const cell of claims) this.#claims[cell] = (this.#claims[cell] ?? 0) + 1;
  }

  leave({ claims }: Footprint): void {
    for (const cell of claims) this.#claims[cell] = (this.#claims[cell] ?? 0) - 1;
  }
}
