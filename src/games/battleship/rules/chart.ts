// A chart is what both players know of one sea: the shots at it, and their answers.

import { type Cell, cellsAround, sameCell } from "./cells.ts";
import type { Setup } from "./setup.ts";
import { cellsOf, covers, type Ship } from "./ships.ts";

export const UNTRIED = ".";
export const MISS = "o";
export const HIT = "x";
/** Beside a sunk ship in a no-touch game, so known to be empty. */
export const CLEAR = "-";

export interface Shot extends Cell {
  readonly result: "miss" | "hit" | "sunk";
  /** The name of the ship that it sank. A plain hit names none. */
  readonly ship?: string;
}

export interface Chart {
  /** One string for each row, and in it one of the four marks for each cell. */
  readonly grid: string[];
  /** In the order fired. */
  readonly shots: Shot[];
}

export interface ChartView {
  readonly grid: readonly string[];
  readonly shots: readonly Shot[];
}

export function emptyChart({ width, height }: Setup): Chart {
  return { grid: Array.from({ length: height }, () => UNTRIED.repeat(width)), shots: [] };
}

/** Undefined off the sea. */
export function markAt({ grid }: ChartView, { row, column }: Cell): string | undefined {
  return grid[row]?.[column];
}

export function untriedCells({ grid }: ChartView): Cell[] {
  const cells: Cell[] = [];
  for (const [row, marks] of grid.entries()) {
    for (let column = 0; column < marks.length; column++) {
      if (marks[column] === UNTRIED) cells.push({ row, column });
    }
  }
  return cells;
}

export function hasSunk({ shots }: ChartView, shipName: string): boolean {
  return shots.some(({ ship }) => ship === shipName);
}

/** The true answers to shots fired in this order, by the one who knows where the ships are. */
export function answer(ships: readonly Ship[], chart: ChartView, cells: readonly Cell[]): Shot[] {
  return cells.map(({ row, column }, index) => {
    const ship = ships.find((candidate) => covers(candidate, { row, column }));
    if (!ship) return { row, column, result: "miss" };
    const firedSoFar = cells.slice(0, index + 1);
    const isHit = (part: Cell): boolean =>
      markAt(chart, part) === HIT || firedSoFar.some((cell) => sameCell(cell, part));
    return cellsOf(ship).every(isHit)
      ? { row, column, result: "sunk", ship: ship.name }
      : { row, column, result: "hit" };
  });
}

export function recordShot(setup: Setup, chart: Chart, shot: Shot): void {
  // Frozen, so that views can share it.
  chart.shots.push(Object.freeze(shot));
  mark(chart, shot, shot.result === "miss" ? MISS : HIT);
  if (shot.result === "sunk" && setup.noTouch) markWaterAround(setup, chart, shot);
}

/** Ships do not touch, so the wreck is all the hits that join up with its last one. */
function markWaterAround(setup: Setup, chart: Chart, lastHit: Cell): void {
  const wreck = [lastHit];
  for (const part of wreck) {
    for (const cell of cellsAround(setup, part)) {
      if (markAt(chart, cell) === UNTRIED) mark(chart, cell, CLEAR);
      else if (markAt(chart, cell) === HIT && !wreck.some((known) => sameCell(known, cell))) {
        wreck.push(cell);
      }
    }
  }
}

function mark({ grid }: Chart, { row, column }: Cell, symbol: string): void {
  const marks = grid[row] ?? "";
  grid[row] = marks.slice(0, column) + symbol + marks.slice(column + 1);
}
