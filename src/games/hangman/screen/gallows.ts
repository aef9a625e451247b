import type { Canvas } from "../../../ui/canvas.ts";
import { centred } from "../../../ui/geometry.ts";
import type { Style } from "../../../ui/theme.ts";
import { LATIN } from "../rules/letters.ts";
import { drawLargeGallows, drawLargeWinner } from "./large-gallows.ts";

/** The picture and the ground under it. */
export const SMALL_GALLOWS = { width: 23, height: 10 };
/** From this size, a line drawing looks better than the picture. */
const LARGE_GALLOWS = { width: 32, height: 16 };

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
const LEFT = 1;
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

/** How far across and how far down each piece lands, in hundredths, and its colour. */
const CONFETTI = [
  [8, 12, "warning"],
  [26, 0, "info"],
  [50, 5, "rose"],
  [72, 0, "warning"],
  [93, 24, "calm"],
  [19, 46, "rose"],
  [82, 46, "accent"],
  [4, 68, "calm"],
  [97, 68, "rose"],
  [78, 80, "warning"],
] as const;

/** `spent` is the share of the chances that are gone. `swing` runs from 0 to 1 after a loss. */
export function drawGallows(whole: Canvas, spent: number, swing: number): void {
  const pieces = Math.ceil(spent * LATIN.length - 1e-9);
  const sway = Math.round(Math.sin(swing * 4 * Math.PI) * (1.4 - swing));
  const sky = drawGround(whole);
  if (isLarge(whole)) drawLargeGallows(sky, pieces, sway);
  else drawSmallGallows(standingIn(sky), LATIN[pieces - 1] ?? "", sway);
}

function drawSmallGallows(canvas: Canvas, lastPiece: string, sway: number): void {
  const isComplete = lastPiece === LATIN.at(-1);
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
}

/** The winner jumps for joy while `progress` runs from 0 to 1. */
export function drawCelebration(whole: Canvas, progress: number): void {
  const beat = Math.round(progress * 4) % 2;
  const sky = drawGround(whole);
  for (const [across, down, color] of CONFETTI) {
    const [x, y] = [sky.width * across, sky.height * down * progress];
    sky.text(Math.floor(x / 100), Math.floor(y / 100), "✦", { color });
  }
  if (isLarge(whole)) {
    drawLargeWinner(sky, beat === 1);
    return;
  }
  const pose = sky.ascii ? ASCII_CHEERING : (CHEERING[beat] ?? CHEERING[0]);
  for (const [y, row] of pose.entries()) {
    standingIn(sky).centre(2 + y - beat, row, { color: "good", bold: true });
  }
}

function isLarge({ width, height }: Canvas): boolean {
  return width >= LARGE_GALLOWS.width && height >= LARGE_GALLOWS.height;
}

/** The small picture's place: in the middle, on the ground. */
function standingIn(sky: Canvas): Canvas {
  const area = centred({ width: SMALL_GALLOWS.width, height: PICTURE.length }, sky);
  return sky.region({ ...area, y: sky.height - PICTURE.length });
}

function styleOf(piece: string, isComplete: boolean): Style {
  if (piece <= LAST_WOODEN_PIECE) return { color: "flame" };
  if (piece === ROPE) return { color: "warning" };
  return isComplete ? { color: "danger", bold: true } : { bold: true };
}

/** Returns what is above it. */
function drawGround(canvas: Canvas): Canvas {
  canvas.text(1, canvas.height - 1, "▀".repeat(canvas.width - 2), { color: "good" });
  return canvas.region({ ...canvas.bounds, height: canvas.height - 1 });
}
