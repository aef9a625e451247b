// A level with two cells to a character, so that all of it shows on a phone on its side.
//
// The border takes a row to itself. Inside it, each wall is a block of 2×2 cells, which is two
// whole characters, so walls keep their shading and differ from the snake without colour.

import { Dots } from "../../../field/drawing/dots.ts";
import { type Layout, layOutUnderBar, sizeOf } from "../../../field/drawing/layout.ts";
import { COLORS, colorAt, type Picture } from "../../../field/drawing/picture.ts";
import { type Point, type Rows, WALL } from "../../../field/maps/grid.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { centred, type Size } from "../../../ui/geometry.ts";
import type { Role } from "../../../ui/theme.ts";

const HALF_CELL = { width: 1, height: 0.5 };

/** Letters cannot be cut in half, so in ASCII a level that is too tall scrolls. */
export function layOutLevel(map: Rows, room: Size & { readonly ascii?: boolean }): Layout {
  const usual = layOutUnderBar(map, room);
  const shown = sizeOf(map);
  const halved = { width: shown.width, height: shown.height / 2 + 1 };
  if (!usual.scrolls || room.ascii || halved.height >= room.height) return usual;
  const area = centred(halved, { width: room.width, height: room.height - 1 });
  return { cell: HALF_CELL, area: { ...area, y: area.y + 1 }, shown, scrolls: false, words: "row" };
}

export function isHalved({ cell }: Layout): boolean {
  return cell === HALF_CELL;
}

export function drawHalfField(field: Canvas, { map, bodies, food, bonus, marks }: Picture): void {
  const rowOf = ({ y }: Point): number => Math.floor((y + 1) / 2);
  for (let row = 0; row < field.height; row++) {
    const cells = [...(map[Math.min(2 * row, map.length - 1)] ?? "")];
    const line = cells.map((cell, x) => groundAt(cell, { x, y: row }, field)).join("");
    field.text(0, row, line, { color: COLORS.wall });
  }
  if (bonus) {
    const x = bonus.at.x + (2 * bonus.at.x < field.width ? 1 : -1);
    field.text(x, rowOf(bonus.at), bonus.digit, { color: COLORS.bonus, bold: true });
  }
  const dots = new Dots({ width: field.width, height: 2 * field.height });
  const paint = ({ x, y }: Point, color: Role): void =>
    dots.paint({ x, y: y + 1, width: 1, height: 1 }, { color, letter: " " });
  for (const piece of food) paint(piece, COLORS.food);
  if (bonus) paint(bonus.at, COLORS.bonus);
  for (const body of bodies) {
    for (const [index, point] of body.points.entries()) {
      paint(point, index === 0 ? "accent" : colorAt(body, index));
    }
  }
  // The snake may run over the digit, and hides it.
  for (const point of [...food, ...bodies.flatMap(({ points }) => points)]) {
    field.fill({ x: point.x, y: rowOf(point), width: 1, height: 1 });
  }
  dots.draw(field);
  for (const { at } of marks) {
    field.fill({ x: at.x, y: rowOf(at), width: 1, height: 1 });
    field.text(at.x, rowOf(at), "×", { color: COLORS.crash, bold: true, inverse: true });
  }
}

/** The border is dotted where it is open. */
function groundAt(cell: string, { x, y }: Point, { width, height }: Size): string {
  const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
  if (cell !== WALL) return isEdge ? "·" : " ";
  if (y === 0) return "▄";
  return y === height - 1 ? "▀" : "▒";
}
