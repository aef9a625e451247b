import type { Canvas } from "../../../ui/canvas.ts";
import type { Style } from "../../../ui/theme.ts";
import { LATIN } from "../rules/letters.ts";

/**
 * Each row of the picture, its order of drawing from a to z, and the row in ASCII. With 26 pieces,
 * every miss adds something however many chances there are.
 */
const PICTURE = [
  ["   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄   ", "   fggggghhhhiiii   ", "   +============+   "],
  ["   █ ▄▀        │    ", "   f jj        k    ", "   # /         |    "],
  ["   █▀        ╭─┴─╮  ", "   ej        lllll  ", "   #/        .---.  "],
  ["   █         │o o│  ", "   e         mp pn  ", "   #         |o o|  "],
  ["   █         ╰─┬─╯  ", "   d         ooooo  ", "   #         '---'  "],
  ["   █         ╭─┼─╮  ", "   d         rrqss  ", "   #          /|\\   "],
  ["   █         ╵ │ ╵  ", "   c         t v u  ", "   #         / | \\  "],
  ["   █          ╱ ╲   ", "   c          w y   ", "   #          / \\   "],
  ["▄▄███▄▄      ╱   ╲  ", "aabbbaa      x   z  ", "__###__      /   \\  "],
] as const;

const LAST_WOODEN_PIECE = "j";
const ROPE = "k";
const LEFT = 3;
const FIGURE_COLUMN = 12;
const FIRST_SWINGING_ROW = 2;

const CHEERING = [
  ["  ╭───╮  ", "  │^ ^│  ", "╷ ╰─┬─╯ ╷", "╰───┼───╯", "    │    ", "   ╱ ╲   ", "  ╱   ╲  "],
  ["  ╭───╮  ", "  │^ ^│  ", "  ╰─┬─╯  ", "────┼────", "    │    ", "   ╱ ╲   ", "   ╲ ╱   "],
] as const;

const ASCII_CHEERING = [
  "  .---.  ",
  "  |^ ^|  ",
  "\\ '---' /",
  " \\__|__/ ",
  "    |    ",
  "   / \\   ",
  "  /   \\  ",
];

/** Column, row and colour. */
const CONFETTI = [
  [2, 1, "warning"],
  [7, 0, "info"],
  [13, 1, "rose"],
  [19, 0, "warning"],
  [25, 2, "calm"],
  [5, 4, "rose"],
  [22, 4, "accent"],
  [1, 6, "calm"],
  [26, 6, "rose"],
  [21, 7, "warning"],
] as const;

/** `spent` is the share of the chances that are gone. `swing` runs from 0 to 1 after a loss. */
export function drawGallows(canvas: Canvas, spent: number, swing: number): void {
  const lastPiece = LATIN[Math.ceil(spent * LATIN.length - 1e-9) - 1] ?? "";
  const isComplete = spent >= 1;
  const sway = Math.round(Math.sin(swing * 4 * Math.PI) * (1.4 - swing));
  for (const [y, [row, order, asciiRow]] of PICTURE.entries()) {
    for (const [x, glyph] of [...(canvas.ascii ? asciiRow : row)].entries()) {
      const piece = order[x] ?? " ";
      if (glyph === " ") continue;
      const swings = x >= FIGURE_COLUMN && y >= FIRST_SWINGING_ROW;
      const column = LEFT + x + (swings ? sway : 0);
      if (piece <= lastPiece) {
        canvas.text(
          column,
          y,
          isComplete && glyph === "o" ? "×" : glyph,
          styleOf(piece, isComplete),
        );
      } else if (piece <= ROPE) {
        canvas.text(column, y, "·", { color: "faint" });
      }
    }
  }
  drawGround(canvas);
}

/** The winner jumps for joy while `progress` runs from 0 to 1. */
export function drawCelebration(canvas: Canvas, progress: number): void {
  const beat = Math.round(progress * 4) % 2;
  for (const [x, y, color] of CONFETTI) canvas.text(x, Math.round(y * progress), "✦", { color });
  const pose = canvas.ascii ? ASCII_CHEERING : (CHEERING[beat] ?? CHEERING[0]);
  for (const [y, row] of pose.entries()) {
    canvas.text(9, 2 + y - beat, row, { color: "good", bold: true });
  }
  drawGround(canvas);
}

function styleOf(piece: string, isComplete: boolean): Style {
  if (piece <= LAST_WOODEN_PIECE) return { color: "flame" };
  if (piece === ROPE) return { color: "warning" };
  return isComplete ? { color: "danger", bold: true } : { bold: true };
}

function drawGround(canvas: Canvas): void {
  canvas.text(1, PICTURE.length, "▀".repeat(canvas.width - 2), { color: "good" });
}
