import { type Cell, everyCell, indexOfCell } from "../rules/cells.ts";
import { type ChartView, HIT, hasSunk, markAt, type Shot, UNTRIED } from "../rules/chart.ts";
import type { Setup } from "../rules/setup.ts";
import { cellsOf, type Ship } from "../rules/ships.ts";

/** Keeps chances that are all but equal from being spread over the whole heat map. */
const LEAST_SPREAD = 0.01;

export type Condition = "sound" | "hit" | "sunk" | "proposed" | "blocked";

export interface ShipPart {
  readonly kind: "ship";
  readonly ship: Ship;
  readonly part: number;
  readonly condition: Condition;
}

/** The coach's chance of a ship in this cell. */
export interface Odds {
  readonly kind: "odds";
  readonly chance: number;
  /** From 0 for the least likely cell that may hold one, to 1 for the likeliest. */
  readonly warmth: number;
}

/** A shell as it falls, with no result yet; then the splash or the blast. */
export interface Shell {
  readonly kind: "shell";
  readonly result: Shot["result"] | undefined;
  readonly progress: number;
}

/** What one cell shows. `water` is a cell in which no ship is known to lie. */
export type Square =
  | { readonly kind: "water"; readonly mark: string | undefined }
  | { readonly kind: "marked" }
  | ShipPart
  | Odds
  | Shell;

/** Points a cell out: the player's sights, or the latest shot. */
export type Highlight = "sight" | "latest";

/** A sea at no size in particular: its chart and ships first, then whatever is painted over them. */
export class Picture {
  readonly setup: Setup;
  readonly #squares: Square[];
  readonly #highlights = new Map<number, Highlight>();

  constructor(setup: Setup, chart: ChartView, ships: readonly Ship[]) {
    this.setup = setup;
    this.#squares = everyCell(setup).map((cell) => ({ kind: "water", mark: markAt(chart, cell) }));
    for (const ship of ships) {
      const isSunk = hasSunk(chart, ship.name);
      this.paintShip(ship, (cell) =>
        isSunk ? "sunk" : markAt(chart, cell) === HIT ? "hit" : "sound",
      );
    }
  }

  at(cell: Cell): Square {
    return this.#squares[indexOfCell(this.setup, cell)] ?? { kind: "water", mark: undefined };
  }

  highlightAt(cell: Cell): Highlight | undefined {
    if (this.at(cell).kind === "shell") return undefined;
    return this.#highlights.get(indexOfCell(this.setup, cell));
  }

  paint(cell: Cell, square: Square): void {
    this.#squares[indexOfCell(this.setup, cell)] = square;
  }

  paintShip(ship: Ship, conditionAt: (cell: Cell) => Condition): void {
    for (const [part, cell] of cellsOf(ship).entries()) {
      this.paint(cell, { kind: "ship", ship, part, condition: conditionAt(cell) });
    }
  }

  /** The heat map, over every untried cell. `chances` are in reading order. */
  paintChances(chart: ChartView, chances: Float64Array): void {
    const best = Math.max(...chances);
    const spread = best - Math.min(...chances.filter((chance) => chance > 0));
    for (const [index, cell] of everyCell(this.setup).entries()) {
      if (markAt(chart, cell) !== UNTRIED) continue;
      const chance = chances[index] ?? 0;
      const warmth = chance === 0 ? 0 : 1 - (best - chance) / Math.max(spread, LEAST_SPREAD);
      this.paint(cell, { kind: "odds", chance, warmth });
    }
  }

  highlight(cell: Cell, highlight: Highlight): void {
    this.#highlights.set(indexOfCell(this.setup, cell), highlight);
  }
}
