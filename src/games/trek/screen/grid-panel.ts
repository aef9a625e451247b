// What the scan and the chart share: a numbered 8 by 8 grid whose cells can be picked.

import { type Canvas, type Line, lineWidth } from "../../../ui/canvas.ts";
import type { Point, Rect, Size } from "../../../ui/geometry.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { allPositions, formatPosition, GRID_SIZE, isSame, type Position } from "../rules/space.ts";

export interface GridPanel {
  readonly name: string;
  /** Follows the name. */
  readonly detail?: string;
  readonly color: Role;
  /** Goes in the bottom border. */
  readonly legend: Line;
  /** Its row and column numbers stand out. */
  readonly ship: Position;
  readonly cursor: Position | undefined;
  /** Drawn in the middle of the cell, which is at least three wide. */
  cell(position: Position, size: Size): readonly Line[];
  click(position: Position): void;
}

/** Where the cells went, on the panel's canvas. */
export interface Grid {
  readonly cell: Size;
  middleOf(position: Position): Point;
  positionAt(point: Point): Position;
}

/** The cells are as large as the canvas allows. */
export function drawGridPanel(canvas: Canvas, grid: GridPanel): Grid {
  const { name, detail, color, cursor } = grid;
  const title: Line = [name, [detail ? `  ${detail}` : "", { color: "muted", bold: false }]];
  const inside = panel(canvas, canvas.bounds, { title, color });
  const height = Math.floor((inside.height - 1) / GRID_SIZE);
  const width = Math.min(Math.floor((inside.width - 1) / GRID_SIZE), 2 * height + 4);
  const left = 2 + Math.floor((inside.width - 1 - GRID_SIZE * width) / 2);
  const top = 2 + Math.floor((inside.height - 1 - GRID_SIZE * height) / 2);
  const areaOf = ({ row, column }: Position): Rect => ({
    x: left + (column - 1) * width,
    y: top + (row - 1) * height,
    width,
    height,
  });
  const middleOf = (position: Position): Point => {
    const { x, y } = areaOf(position);
    return { x: x + Math.floor(width / 2), y: y + Math.floor((height - 1) / 2) };
  };

  const marked = cursor ?? grid.ship;
  const labelStyle = (isMarked: boolean) =>
    isMarked ? { bold: true } : { color: "faint" as const };
  for (let number = 1; number <= GRID_SIZE; number++) {
    const { x, y } = middleOf({ row: number, column: number });
    canvas.text(x, top - 1, String(number), labelStyle(number === marked.column));
    canvas.text(left - 1, y, String(number), labelStyle(number === marked.row));
  }
  for (const position of allPositions()) {
    const area = areaOf(position);
    const { x, y } = middleOf(position);
    const lines = grid.cell(position, area);
    const style = cursor && isSame(cursor, position) ? { inverse: true } : {};
    const firstRow = Math.min(y, area.y + Math.floor((height - lines.length) / 2));
    for (const [row, line] of lines.entries()) {
      canvas.text(x - Math.floor(lineWidth(line) / 2), firstRow + row, line, style);
    }
    canvas.hotspot(area, () => grid.click(position), `${name} ${formatPosition(position)}`);
  }
  drawFooter(canvas, grid.legend);
  const positionAt = ({ x, y }: Point): Position => ({
    row: 1 + Math.floor((y - top) / height),
    column: 1 + Math.floor((x - left) / width),
  });
  return { cell: { width, height }, middleOf, positionAt };
}

/** Writes in the middle of a panel's bottom border. */
export function drawFooter(canvas: Canvas, line: Line): void {
  canvas.centre(canvas.height - 1, line, { color: "muted" });
}

/** In the top border of a grid that takes turns with another: the way to that one. */
export function drawOtherGrid(canvas: Canvas, name: string, show: () => void): void {
  const label = ` ${name} › `;
  const x = canvas.width - 2 - label.length;
  canvas.text(x, 0, label, { color: "accent", bold: true });
  canvas.hotspot({ x, y: 0, width: label.length, height: 1 }, show, name);
}

/** The footer of a panel whose device is damaged. */
export function outage(what: string, days: number): Line {
  return [[` ${what} DOWN ${days}d `, { color: "danger", bold: true, inverse: true }]];
}

/** What a dead display shows: still, so that a waiting screen writes nothing. */
export function staticAt({ row, column }: Position, { height }: Size): Line[] {
  const grains = ["▒  ", "  ▒", " ▒ ", "░▒ ", "   "];
  return Array.from({ length: height }, (_, y) => {
    const grain = grains[(row * row * 3 + column * (7 + y) + row * column + y) % grains.length];
    return [[grain ?? "", { color: "faint" }]];
  });
}
