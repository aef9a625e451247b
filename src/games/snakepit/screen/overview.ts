// The whole of a board that scrolls, a dot to a cell, so that a low screen hides no wall or rival.

import { Dots } from "../../../field/drawing/dots.ts";
import { sizeOf } from "../../../field/drawing/layout.ts";
import { COLORS } from "../../../field/drawing/picture.ts";
import { type Point, WALL } from "../../../field/maps/grid.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { centred, type Rect } from "../../../ui/geometry.ts";
import { splitRows } from "../../../ui/layout.ts";
import type { Role } from "../../../ui/theme.ts";
import { isIn } from "../rules/turn.ts";
import type { View } from "../rules/types.ts";
import type { Cast } from "./cast.ts";
import type { Frame, PitLayout } from "./layout.ts";

/** It goes under a roster that is beside the board, if that leaves each snake its row. */
export function roomForOverview(
  { frame, roster, scrolls, isRosterBeside }: PitLayout,
  snakes: number,
  isAscii: boolean,
): { roster: Rect; overview?: Rect } {
  const { width, height } = sizeOf(frame.rows);
  const rows = Math.ceil(height / 2);
  const fits = isRosterBeside && width <= roster.width && snakes + rows <= roster.height;
  if (!scrolls || !fits || isAscii) return { roster };
  const [above, below] = splitRows(roster, ["fill", rows]);
  return { roster: above, overview: below };
}

export function drawOverview(canvas: Canvas, { rows, inset }: Frame, cast: Cast, view: View): void {
  const size = sizeOf(rows);
  const dots = new Dots(size);
  const paint = ({ x, y }: Point, color: Role, by = inset): void =>
    dots.paint({ x: x + by, y: y + by, width: 1, height: 1 }, { color, letter: "" });
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) if (row[x] === WALL) paint({ x, y }, "faint", 0);
  }
  for (const point of view.food) paint(point, COLORS.food);
  for (const [seat, snake] of view.snakes.entries()) {
    if (isIn(snake)) for (const point of snake.body) paint(point, cast[seat]?.color ?? "muted");
  }
  dots.draw(canvas.region(centred({ width: size.width, height: canvas.height }, canvas)));
}
