// Fair food falls where the snake can eat it and come away again. It takes the first of these
// that has an empty cell:
//
// 1. The largest district, and any other with at least twice as many cells as the snake.
// 2. A district that the snake has outgrown.
// 3. The cells that lie on no circuit.

import type { Random } from "../../../engine/random.ts";
import type { Cell, Grid } from "../../../field/maps/grid.ts";
import type { Start } from "../../../field/maps/start.ts";
import { districtsOf } from "./districts.ts";
import { EmptyCells } from "./empty-cells.ts";

/** The room to turn round in: this many cells for each of the snake's. */
const TURNING_ROOM = 2;

/** The empty cells, of which `pick` takes the fairest. */
export class FairCells extends EmptyCells {
  /** For each cell, the longest snake to which it is fair. It is 0 off the circuits. */
  readonly #fairUpTo: Int32Array;
  readonly #room: readonly Cell[];
  /** May hold cells that the snake has outgrown, until `pick` comes upon them. */
  readonly #fair: EmptyCells;

  static on(grid: Grid, { room }: Start): FairCells {
    const fairUpTo = new Int32Array(grid.size);
    for (const [rank, district] of districtsOf(grid, room[0] ?? 0).entries()) {
      const length = rank === 0 ? room.length : Math.floor(district.length / TURNING_ROOM);
      for (const cell of district) fairUpTo[cell] ||= length;
    }
    const fair = room.filter((cell) => fairUpTo[cell]);
    return new FairCells(room, fairUpTo, room, new EmptyCells(grid.size, fair));
  }

  private constructor(
    room: readonly Cell[],
    fairUpTo: Int32Array,
    empty: readonly Cell[],
    fair: EmptyCells,
  ) {
    super(fairUpTo.length, []);
    this.#room = room;
    this.#fairUpTo = fairUpTo;
    this.#fair = fair;
    for (const cell of empty) super.add(cell);
  }

  override copy(): FairCells {
    return new FairCells(this.#room, this.#fairUpTo, this.cells, this.#fair.copy());
  }

  override add(cell: Cell): void {
    super.add(cell);
    if (this.#fairUpTo[cell]) this.#fair.add(cell);
  }

  override remove(cell: Cell): void {
    super.remove(cell);
    if (this.#fair.has(cell)) this.#fair.remove(cell);
  }

  override pick(random: Random): Cell | undefined {
    const snakeLength = this.#room.length - this.size;
    for (let cell = this.#fair.pick(random); cell !== undefined; cell = this.#fair.pick(random)) {
      if ((this.#fairUpTo[cell] ?? 0) >= snakeLength) return cell;
      this.#fair.remove(cell);
    }
    const outgrown = this.#room.filter((cell) => this.#fairUpTo[cell] && this.has(cell));
    return outgrown.length > 0 ? random.pick(outgrown) : super.pick(random);
  }
}
