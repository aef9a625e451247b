// A sea's cell where it has several rows: a drawing, with the cell's sign in the middle.

import type { Canvas } from "../../../ui/canvas.ts";
import type { Role } from "../../../ui/theme.ts";
import { MISS } from "../rules/chart.ts";
import {
  BRACKETS,
  heatOf,
  MARKED,
  percentOf,
  type Sign,
  shellSign,
  shipSign,
  waterSign,
} from "./legend.ts";
import type { Highlight, Odds, ShipPart, Square } from "./picture.ts";
import { shipArt, signRow } from "./ship-art.ts";

/** Drawings of three rows. A cell with only two shows the middle one. */
const FLAMES = ["▗ ▟▖▗", "▐███▌", " ▀▀▀ "];
const RIPPLES = ["", "( )", "~ ~ ~"];
const SALVO_MARK = ["╷", "╶─ ─╴", "╵"];

const PORTHOLE = "•";
/** The hull itself, and the fittings that are cut out of it. */
const SOLID = "█●│╎■";
const ASCII_EDGES: Readonly<Record<string, string>> = {
  "▜": "\\",
  "▙": "\\",
  "▛": "/",
  "▟": "/",
  "▝": "'",
  "▘": "'",
  "▗": ".",
  "▖": ".",
  "▐": "(",
  "▌": ")",
};

/** `canvas` is the cell. */
export function drawBigCell(canvas: Canvas, square: Square, highlight?: Highlight): void {
  const sign = drawSurround(canvas, square);
  canvas.centre(signRow(canvas), [sign]);
  if (highlight) drawHighlight(canvas, highlight, sign);
}

/** Returns the sign that goes in the middle. */
function drawSurround(canvas: Canvas, square: Square): Sign {
  if (square.kind === "ship") return drawShipPart(canvas, square);
  if (square.kind === "odds") return drawHeat(canvas, square);
  if (square.kind === "marked") {
    stamp(canvas, SALVO_MARK, MARKED[1].color);
    return MARKED;
  }
  const sign = square.kind === "shell" ? shellSign(square) : waterSign(square.mark);
  const [, { color, inverse }] = sign;
  if (inverse) stamp(canvas, FLAMES, color);
  else if (square.kind === "shell" || square.mark === MISS) stamp(canvas, RIPPLES, color);
  return sign;
}

function drawShipPart(canvas: Canvas, square: ShipPart): Sign {
  const { ship, part, condition } = square;
  const [text, style] = shipSign(square);
  // A ship that is not yet down is hatched.
  const isHatched = condition === "proposed" || condition === "blocked";
  for (const [y, row] of shipArt(ship, part, canvas).entries()) {
    const shown = isHatched ? [...row].map((glyph) => (SOLID.includes(glyph) ? "▒" : glyph)) : row;
    drawArt(canvas, 0, y, shown, style.color);
  }
  const isPlain = condition === "sound" && part !== Math.floor((ship.length - 1) / 2);
  return [isPlain ? PORTHOLE : text, { ...style, inverse: true }];
}

function drawHeat(canvas: Canvas, odds: Odds): Sign {
  const percent = percentOf(odds.chance);
  if (percent === "0") return waterSign(undefined);
  const { style, shade } = heatOf(odds);
  canvas.fill(canvas.bounds, shade, { color: style.color });
  // Shading beside a figure would be read as part of it.
  const figureRow = { ...canvas.bounds, y: signRow(canvas), height: 1 };
  if (canvas.ascii || !style.inverse) canvas.fill(figureRow);
  return [percent.length < 3 ? `${percent}%` : percent, style];
}

function drawHighlight(canvas: Canvas, highlight: Highlight, [text, under]: Sign): void {
  const { left, right, style } = BRACKETS[highlight];
  const [middle, y] = [(canvas.width - 1) / 2, signRow(canvas)];
  if (highlight === "sight" && canvas.height > 2) {
    const gap = " ".repeat(canvas.width - 4);
    canvas.text(0, y - 1, `┏━${gap}━┓`, style);
    canvas.text(0, y + 1, `┗━${gap}━┛`, style);
  } else {
    // On a solid block the brackets are solid too, so that a ship is not broken in two.
    const isInside = under.inverse && text.length === 1;
    const reach = isInside ? 1 : 2;
    canvas.text(middle - reach, y, left, isInside ? under : style);
    canvas.text(middle + reach, y, right, isInside ? under : style);
  }
}

function stamp(canvas: Canvas, art: readonly string[], color: Role | undefined): void {
  for (const [at, row] of art.entries()) {
    if (at !== 1 && canvas.height < art.length) continue;
    drawArt(canvas, (canvas.width - row.length) / 2, signRow(canvas) + at - 1, row, color);
  }
}

/** Solid parts are inverse spaces, since many fonts leave seams between full blocks. */
function drawArt(canvas: Canvas, x: number, y: number, row: Iterable<string>, color?: Role): void {
  const signs = [...row].map((glyph): Sign => {
    if (SOLID.includes(glyph)) return [glyph === "█" ? " " : glyph, { color, inverse: true }];
    return [(canvas.ascii && ASCII_EDGES[glyph]) || glyph, { color }];
  });
  canvas.text(x, y, signs);
}
