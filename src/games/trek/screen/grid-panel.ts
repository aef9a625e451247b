// What the scan and the chart share: a numbered 8 by 8 grid whose cells can be picked.

import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { allPositions, GRID_SIZE, isSame, type Position } from "../rules/space.ts";

const CELL_WIDTH = 3;

export interface GridPanel {
  readonly title: Line;
  readonly color: Role;
  /** Goes in the bottom border. */
  readonly legend: Line;
  /** From the start of one cell to the start of the next. */
  readonly pitch: number;
  /** Its row and column numbers stand out. */
  readonly ship: Position;
  readonly cursor: Position | undefined;
  /** Three cells wide. */
  cell(position: Position): Line;
  click(position: Position): void;
}

export function drawGridPanel(canvas: Canvas, grid: GridPanel): void {
  const { pitch, cursor } = grid;
  const inside = panel(canvas, canvas.bounds, grid);
  const left = (column: number): number => 1 + (pitch - CELL_WIDTH) + (column - 1) * pitch;
  const marked = cursor ?? grid.ship;
  const labelStyle = (isMarked: boolean) =>
    isMarked ? { bold: true } : { color: "faint" as const };

  for (let number = 1; number <= GRID_SIZE; number++) {
    inside.text(left(number) + 1, 0, String(number), labelStyle(number === marked.column));
    inside.text(0, number, String(number), labelStyle(number === marked.row));
  }
  for (const position of allPositions()) {
    const x = left(position.column);
    const isPicked = cursor !== undefined && isSame(cursor, position);
    inside.text(x, position.row, grid.cell(position), isPicked ? { inverse: true } : {});
    inside.hotspot({ x, y: position.row, width: pitch, height: 1 }, () => grid.click(position));
  }
  drawFooter(canvas, grid.legend);
}

/** Writes in the middle of a panel's bottom border. */
export function drawFooter(canvas: Canvas, line: Line): void {
  canvas.centre(canvas.height - 1, line, { color: "muted" });
}

/** The footer of a panel whose device is damaged. */
export function outage(what: string, days: number): Line {
  return [[` ${what} DOWN ${days}d `, { color: "danger", bold: true, inverse: true }]];
}

/** What a dead display shows: still, so that a waiting screen writes nothing. */
export function staticAt({ row, column }: Position): Line {
  const grains = ["▒  ", "  ▒", " ▒ ", "░▒ ", "   "];
  return [
    [grains[(row * row * 3 + column * 7 + row * column) % grains.length] ?? "", { color: "faint" }],
  ];
}
