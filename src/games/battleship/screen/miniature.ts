// A whole sea in small, for where two do not fit. A character holds two cells, one above the
// other, and on a very large sea two blocks of cells.

import type { Canvas } from "../../../ui/canvas.ts";
import { centred, type Size } from "../../../ui/geometry.ts";
import { halfBlocks } from "../../../ui/half-blocks.ts";
import type { Role } from "../../../ui/theme.ts";
import { type Cell, everyCell, isInside, type SeaSize } from "../rules/cells.ts";
import { MISS } from "../rules/chart.ts";
import { BRACKETS, GLYPHS, type Sign, shellSign, shipSign, waterSign } from "./legend.ts";
import type { Picture, Square } from "./picture.ts";

/** How many cells go to the side of a block, if the sea is to fit in `room`. */
function blockFor({ width, height }: SeaSize, room: Size): number {
  return Math.ceil(Math.max(width / room.width, height / (2 * room.height)));
}

export function miniatureSize(sea: SeaSize, room: Size): Size {
  const block = blockFor(sea, room);
  return { width: Math.ceil(sea.width / block), height: Math.ceil(sea.height / (2 * block)) };
}

export function drawMiniature(canvas: Canvas, picture: Picture): void {
  const block = blockFor(picture.setup, canvas);
  const area = centred(miniatureSize(picture.setup, canvas), canvas);
  const cellsAt = (x: number, y: number): Cell[] =>
    everyCell({ width: block, height: block })
      .map(({ row, column }) => ({ row: y * block + row, column: x * block + column }))
      .filter((cell) => isInside(picture.setup, cell));
  for (const { row, column } of everyCell(area)) {
    const sign = signFor(picture, cellsAt(column, 2 * row), cellsAt(column, 2 * row + 1));
    canvas.text(area.x + column, area.y + row, [sign]);
  }
}

/** The most telling thing in either half: a shell, a hit, a ship, or else water. */
function signFor(picture: Picture, upper: readonly Cell[], lower: readonly Cell[]): Sign {
  const cells = [...upper, ...lower];
  const squares = cells.map((cell) => picture.at(cell));
  const shell = squares.find((square) => square.kind === "shell");
  if (shell) return ["●", shellSign(shell)[1]];
  const hit = squares.map(solidSign).find((sign) => sign?.[0] === GLYPHS.hit);
  if (hit) return hit;

  const colorOf = (half: readonly Cell[]): Role | undefined =>
    half.map((cell) => solidSign(picture.at(cell))).find(Boolean)?.[1].color;
  const [top, bottom] = [colorOf(upper), colorOf(lower)];
  if (top && top === bottom) return [" ", { color: top, inverse: true }];
  if (top || bottom) return halfBlocks(top, bottom);
  if (cells.some((cell) => picture.highlightAt(cell) === "latest")) {
    return [GLYPHS.miss, BRACKETS.latest.style];
  }
  const hasMiss = squares.some((square) => square.kind === "water" && square.mark === MISS);
  return hasMiss ? ["°", { color: "info" }] : waterSign(undefined);
}

function solidSign(square: Square): Sign | undefined {
  if (square.kind === "ship") return shipSign(square);
  const sign = square.kind === "water" ? waterSign(square.mark) : undefined;
  return sign?.[1].inverse ? sign : undefined;
}
