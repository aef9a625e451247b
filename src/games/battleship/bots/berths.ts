import { indexOfCell } from "../rules/cells.ts";
import { type Berth, everyBerth } from "../rules/random-fleet.ts";
import type { Setup } from "../rules/setup.ts";

/** A berth with its cells as indexes, which is how the admiral counts quickly. */
export class Footprint {
  readonly berth: Berth;
  readonly cells: readonly number[];
  readonly #setup: Setup;
  #claims: readonly number[] | undefined;

  constructor(setup: Setup, berth: Berth) {
    const first = indexOfCell(setup, berth);
    const step = berth.direction === "across" ? 1 : setup.width;
    const cells: number[] = [];
    for (let part = 0; part < berth.length; part++) cells.push(first + part * step);
    this.berth = berth;
    this.cells = cells;
    this.#setup = setup;
  }

  /** The cells that no other ship may then use: its own, and in no-touch those around it. */
  get claims(): readonly number[] {
    this.#claims ??= this.#setup.noTouch ? this.#withBorder() : this.cells;
    return this.#claims;
  }

  #withBorder(): number[] {
    const { width, height } = this.#setup;
    const { row, column, direction, length } = this.berth;
    const bottom = Math.min(height - 1, row + (direction === "down" ? length : 1));
    const right = Math.min(width - 1, column + (direction === "across" ? length : 1));
    const cells: number[] = [];
    for (let y = Math.max(0, row - 1); y <= bottom; y++) {
      for (let x = Math.max(0, column - 1); x <= right; x++) cells.push(y * width + x);
    }
    return cells;
  }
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

  serves({ width, height, fleet, salvo, noTouch }: Setup): boolean {
    const { setup } = this;
    const isSameSea = width === setup.width && height === setup.height;
    const areSameRules = salvo === setup.salvo && noTouch === setup.noTouch;
    return isSameSea && areSameRules && fleet.join() === setup.fleet.join();
  }

  ofLength(length: number): readonly Footprint[] {
    const footprints =
      this.#byLength.get(length) ??
      everyBerth(this.setup, length).map((berth) => new Footprint(this.setup, berth));
    this.#byLength.set(length, footprints);
    return footprints;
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
