// The chances that are left, and the letters that were wrong.

import { type Canvas, type Line, lineWidth, type Span } from "../../../ui/canvas.ts";
import { textWidth, truncate, wrap } from "../../../ui/text.ts";
import type { View } from "../rules/types.ts";
import { capital } from "./word.ts";

const MUTED = { color: "muted" } as const;
const WRONG = { color: "danger", bold: true } as const;
const LABEL_WIDTH = "Chances  ".length;
/** With this many rows, each label has its own. */
const TALL = 8;

export function drawTally(canvas: Canvas, view: View, label: string): void {
  if (canvas.height >= TALL) {
    const wrong = wrap(wrongLetters(view, canvas.width * 3), canvas.width).slice(0, 4);
    const lines: Line[] = [
      [[label, MUTED]],
      hearts(view, canvas.width, canvas.ascii),
      "",
      [["Wrong", MUTED]],
      ...wrong.map((row): Line => [[row, WRONG]]),
    ];
    const top = Math.floor((canvas.height - TALL) / 2) + 1;
    for (const [y, line] of lines.entries()) canvas.text(0, top + y, line);
    return;
  }
  const margin = canvas.width > 30 ? 3 : 0;
  const room = canvas.width - margin - LABEL_WIDTH;
  if (margin > 0) canvas.text(2, 0, "─".repeat(canvas.width - 4), { color: "faint" });
  canvas.text(margin, 1, label, MUTED);
  canvas.text(margin + LABEL_WIDTH, 1, hearts(view, room, canvas.ascii));
  canvas.text(margin, 2, "Wrong", MUTED);
  canvas.text(margin + LABEL_WIDTH, 2, wrongLetters(view, room), WRONG);
}

/** A mark for each chance if they fit, and otherwise only the count. */
export function hearts({ chances, chancesLeft }: View, width: number, ascii: boolean): Span[] {
  const heart = ascii ? "*" : "♥";
  const number = [` ${chancesLeft}`, chancesLeft <= 1 ? WRONG : { bold: true }] as const;
  const marks = (gap: string): Span[] => [
    [`${heart}${gap}`.repeat(chancesLeft), { color: "rose" }],
    [`·${gap}`.repeat(chances - chancesLeft), { color: "faint" }],
    number,
  ];
  const counted: Span[] = [[heart, { color: "rose" }], number, [` of ${chances}`, MUTED]];
  return [marks(" "), marks("")].find((line) => lineWidth(line) <= width) ?? counted;
}

/** Spaced out if they fit. */
export function wrongLetters({ wrong }: View, width: number): string {
  const letters = [...wrong].map(capital);
  const spaced = letters.join(" ");
  return textWidth(spaced) <= width ? spaced : truncate(letters.join(""), width);
}
