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
  const width = zoom * Math.ceil(grid.width / across);
  const height = zoom * Math.ceil(grid.height / down);
  const dots = new Dots({ width, height });
  const mark = (cell: number, ink: Ink): void => {
    const { x, y } = grid.pointOf(cell);
    const corner = { x: zoom * Math.floor(x / across), y: zoom * Math.floor(y / down) };
    dots.paint({ ...corner, width: zoom, height: zoom }, ink);
  };
  for (let cell = 0; cell < grid.size; cell++) if (grid.isWall(cell)) mark(cell, STONE);
  for (const { cells, color } of snakes) {
    for (const cell of cells) mark(cell, { color, letter: "o" });
  }
  dots.draw(canvas.region(centred({ width, height: Math.ceil(height / 2) }, canvas)));
}
