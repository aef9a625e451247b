// "Sunk" names a ship but not its cells. They can usually be worked out from the hits before it.

import { indexOfCell } from "../rules/cells.ts";
import type { ChartView } from "../rules/chart.ts";
import type { Setup } from "../rules/setup.ts";
import { cellsOf, type Ship, shipTypes, tooClose } from "../rules/ships.ts";

/** For each sunk ship, every place where it may lie. */
export function possibleWrecks(setup: Setup, { shots }: ChartView): Ship[][] {
  const wrecks: Ship[][] = [];
  const hits = new Set<number>();
  for (const shot of shots) {
    if (shot.result === "hit") hits.add(indexOfCell(setup, shot));
    const type = shot.ship && shipTypes(setup.fleet).find(({ name }) => name === shot.ship);
    if (!type) continue;
    const { name, length, letter } = type;
    const places: Ship[] = [];
    for (let part = 0; part < length; part++) {
      const { row, column } = shot;
      if (column - part >= 0 && column - part + length <= setup.width) {
        places.push({ name, length, letter, row, column: column - part, direction: "across" });
      }
      if (length > 1) {
        places.push({ name, length, letter, row: row - part, column, direction: "down" });
      }
    }
    const hitParts = (ship: Ship): number =>
      cellsOf(ship).filter((cell) => hits.has(indexOfCell(setup, cell))).length;
    wrecks.push(places.filter((ship) => hitParts(ship) === length - 1));
  }
  return wrecks;
}

/** The sunk ships whose places are certain. Each one found may rule out places for another. */
export function findWrecks(setup: Setup, chart: ChartView): Ship[] {
  const found: Ship[] = [];
  let open = possibleWrecks(setup, chart);
  for (;;) {
    const certain = open.filter((places) => places.length === 1).flat();
    if (certain.length === 0) return found;
    found.push(...certain);
    open = open
      .filter((places) => places.length > 1)
      .map((places) => places.filter((ship) => !certain.some((it) => tooClose(setup, ship, it))));
  }
}
