import { type Cell, everyCell, indexOfCell } from "../rules/cells.ts";
import { type ChartView, HIT, hasSunk, markAt } from "../rules/chart.ts";
import type { Setup } from "../rules/setup.ts";
import { cellsOf, type Ship } from "../rules/ships.ts";
import { type Condition, hullLook, type Look, markLook } from "./looks.ts";

/** A look for each cell of a sea: its chart and ships first, then whatever is painted over them. */
export class Picture {
  readonly setup: Setup;
  readonly #ascii: boolean;
  readonly #looks: Look[];

  constructor(setup: Setup, chart: ChartView, ships: readonly Ship[], ascii: boolean) {
    this.setup = setup;
    this.#ascii = ascii;
    this.#looks = everyCell(setup).map((cell) => markLook(markAt(chart, cell), ascii));
    for (const ship of ships) {
      const isSunk = hasSunk(chart, ship.name);
      this.paintShip(ship, (cell) =>
        isSunk ? "sunk" : markAt(chart, cell) === HIT ? "hit" : "sound",
      );
    }
  }

  at(cell: Cell): Look {
    return this.#looks[indexOfCell(this.setup, cell)] ?? markLook(undefined, this.#ascii);
  }

  paint(cell: Cell, look: Look): void {
    this.#looks[indexOfCell(this.setup, cell)] = look;
  }

  paintShip(ship: Ship, conditionAt: (cell: Cell) => Condition): void {
    for (const [part, cell] of cellsOf(ship).entries()) {
      this.paint(cell, hullLook(ship, part, conditionAt(cell), this.#ascii));
    }
  }
}
