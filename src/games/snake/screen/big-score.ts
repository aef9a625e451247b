import type { Canvas } from "../../../ui/canvas.ts";

const DIGITS = [
  "█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
  "█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
  "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
];
const PITCH = 4;

/** Ends just above row `bottom`, if there is room. */
export function drawBigScore(canvas: Canvas, bottom: number, score: number): void {
  const top = bottom - DIGITS.length;
  if (top < 0 || canvas.ascii) return;
  const starts = [...String(score)].map((digit) => PITCH * Number(digit));
  for (const [y, row] of DIGITS.entries()) {
    const line = starts.map((start) => row.slice(start, start + PITCH)).join("");
    canvas.centre(top + y, line, { color: "good" });
  }
}
