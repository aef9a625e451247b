import { bigGlyph } from "../../../ui/big-font.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Style } from "../../../ui/theme.ts";

/** Fills a canvas of `BIG_LETTER`'s size. Says whether it could: only A to Z have such a form. */
export function drawBigLetter(canvas: Canvas, letter: string, style: Style): boolean {
  const rows = /^[A-Z]$/.test(letter) && bigGlyph(letter);
  if (!rows || canvas.ascii) return false;
  for (const [y, row] of rows.entries()) canvas.centre(y, row, style);
  return true;
}
