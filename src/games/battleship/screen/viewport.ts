import { clamp } from "../../../ui/geometry.ts";
import type { Cell, SeaSize } from "../rules/cells.ts";

/** A sea scrolls once the focus is this near the edge of what shows. */
const MARGIN = 2;

/** Which part of a sea shows. It follows the focus, except while a pointer holds it. */
export class Viewport {
  /** In fractions of a cell, so that a slow finger still gets somewhere. */
  #corner: Cell = { row: 0, column: 0 };
  #isHeld = false;

  /** Keeps the sea still, so that a second tap finds the same cell as the first. */
  hold(): void {
    this.#isHeld = true;
  }

  release(): void {
    this.#isHeld = false;
  }

  scroll({ row, column }: Cell): void {
    this.hold();
    this.#corner = { row: this.#corner.row + row, column: this.#corner.column + column };
  }

  /** The first cell that shows. Of the cells in `focus`, the last matters most. */
  corner(sea: SeaSize, shown: SeaSize, focus: readonly Cell[]): Cell {
    let { row, column } = this.#corner;
    for (const cell of this.#isHeld ? [] : focus) {
      row = follow(row, cell.row, shown.height);
      column = follow(column, cell.column, shown.width);
    }
    this.#corner = {
      row: clamp(row, 0, sea.height - shown.height),
      column: clamp(column, 0, sea.width - shown.width),
    };
    return { row: Math.round(this.#corner.row), column: Math.round(this.#corner.column) };
  }
}

/** Scrolls no further than it must, so that the sea holds still under a moving cursor. */
function follow(first: number, focus: number, shown: number): number {
  const margin = Math.min(MARGIN, Math.floor((shown - 1) / 2));
  return clamp(first, focus + margin + 1 - shown, focus - margin);
}
