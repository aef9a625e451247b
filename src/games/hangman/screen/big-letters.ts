// Capitals three rows tall, for a large screen.

import type { Canvas } from "../../../ui/canvas.ts";
import type { Style } from "../../../ui/theme.ts";

export const BIG_LETTER = { width: 5, height: 3 };

/** Each letter's name, over its three rows. */
const FONT = [
  [
    "A     B     C     D     E     F     G     H     I     J     K     L     M     N    ",
    "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀      █ █  ▄▀ █     █▄ ▄█ █▄  █",
    "█▄▄▄█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▄▄ █▀▀▀█   █       █ █▀▀▄  █     █ ▀ █ █ ▀▄█",
    "█   █ █▄▄▄▀ ▀▄▄▄▀ █▄▄▄▀ █▄▄▄▄ █     ▀▄▄▄█ █   █  ▄█▄  ▀▄▄▄▀ █   █ █▄▄▄▄ █   █ █   █",
  ],
  [
    "O     P     Q     R     S     T     U     V     W     X     Y     Z    ",
    "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ █   █ █   █ ▀▀▀▀█",
    "█   █ █▄▄▄▀ █ ▄ █ █▄▄▄▀  ▀▀▀▄   █   █   █ █   █ █ ▄ █  ▀▄▀   ▀▄▀   ▄▀▀ ",
    "▀▄▄▄▀ █     ▀▄▄▀▄ █  ▀▄ ▄▄▄▄▀   █   ▀▄▄▄▀  ▀▄▀  █▀ ▀█ ▄▀ ▀▄   █   █▄▄▄▄",
  ],
] as const;

/** Fills a canvas of `BIG_LETTER`'s size. Says whether it could: only A to Z have such a form. */
export function drawBigLetter(canvas: Canvas, letter: string, style: Style): boolean {
  const strip = /^[A-Z]$/.test(letter) && FONT.find(([names]) => names.includes(letter));
  if (!strip || canvas.ascii) return false;
  const [names, ...rows] = strip;
  const start = names.indexOf(letter);
  for (const [y, row] of rows.entries()) {
    canvas.centre(y, row.slice(start, start + BIG_LETTER.width), style);
  }
  return true;
}
