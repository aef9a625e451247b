// A whole map in small, as beside a setup form.

import type { Canvas } from "../../ui/canvas.ts";
import { centred } from "../../ui/geometry.ts";
import type { Role } from "../../ui/theme.ts";
import type { Cell, Grid } from "../maps/grid.ts";
import { Dots, type Ink } from "./dots.ts";
import { COLORS } from "./picture.ts";

const STONE: Ink = { color: COLORS.wall, letter: "#" };

interface Patch {
  readonly cells: readonly Cell[];
  readonly color: Role;
}

/** In a large map a dot stands for several cells, and with room to spare a cell takes several. */
export function drawMiniature(canvas: Canvas, grid: Grid, snakes: readonly Patch[]): void {
  const down = Math.ceil(grid.height / (2 * canvas.height));
  const across = Math.max(down, Math.ceil(grid.width / canvas.width));
  const times = Math.min(canvas.width / grid.width, (2 * canvas.height) / grid.height);
  const zoom = Math.max(1, Math.floor(times));
  const [columns, rows] = [Math.ceil(grid.width / across), Math.ceil(grid.height / down)];
  const [width, height] = [zoom * columns, zoom * rows];
  const dots = new Dots({ width, height });
  const mark = (cell: number, ink: Ink): void => {
    const { x, y } = grid.pointOf(cell);
    const corner = {
      x: zoom * dotOf(x, grid.width, columns),
      y: zoom * dotOf(y, grid.height, rows),
    };
    dots.paint({ ...corner, width: zoom, height: zoom }, ink);
  };
  for (let cell = 0; cell < grid.size; cell++) if (grid.isWall(cell)) mark(cell, STONE);
  for (const { cells, color } of snakes) {
    for (const cell of cells) mark(cell, { color, letter: "o" });
  }
  dots.draw(canvas.region(centred({ width, height: Math.ceil(height / 2) }, canvas)));
}

/** The outermost cells have their dots to themselves, so that nothing seems to lie on the border. */
function dotOf(cell: number, cells: number, dots: number): number {
  if (cell === 0) return 0;
  if (cell === cells - 1) return dots - 1;
  return Math.min(dots - 1, 1 + Math.floor(((cell - 1) * (dots - 2)) / (cells - 2)));
}
