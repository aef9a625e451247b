import { clamp } from "../../../ui/geometry.ts";
import type { Arrow } from "../../../ui/keys.ts";
import type { Cell, SeaSize } from "../rules/cells.ts";

const STEPS: Readonly<Record<Arrow, Cell>> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};

export function keptInside({ width, height }: SeaSize, { row, column }: Cell): Cell {
  return { row: clamp(row, 0, height - 1), column: clamp(column, 0, width - 1) };
}

export function stepped(sea: SeaSize, { row, column }: Cell, arrow: Arrow): Cell {
  return keptInside(sea, { row: row + STEPS[arrow].row, column: column + STEPS[arrow].column });
}
