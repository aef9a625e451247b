// A letter in a box, as the word and a large screen's keys both show it.

import { BIG_LETTER } from "../../../ui/big-font.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Style } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { drawBigLetter } from "./big-letters.ts";

export const BIG_TILE = { width: BIG_LETTER.width + 4, height: BIG_LETTER.height + 2 };

/** It fills the canvas, with a big letter if that is a `BIG_TILE`. */
export function drawTile(canvas: Canvas, text: string, style: Style, border: Style): void {
  const face = panel(canvas, canvas.bounds, { color: border.color });
  const bare = text.normalize("NFD").charAt(0);
  if (face.height >= BIG_LETTER.height && drawBigLetter(face, bare, { color: style.color })) {
    // A note says what a big letter cannot: its accent, or its mark where there is no colour.
    const mark = style.color === "good" ? "✓" : "×";
    const note = `${bare === text ? "" : ` ${text}`}${style.inverse ? ` ${mark}` : ""}`;
    if (note) canvas.centre(canvas.height - 1, `${note} `, { color: style.color, bold: true });
  } else {
    face.middle([[[face.width > 2 ? ` ${text} ` : text, style]]]);
  }
}
