import type { Canvas } from "../../ui/canvas.ts";
import type { Role } from "../../ui/theme.ts";

const LETTERS: readonly { color: Role; blocks: string[]; ascii: string[] }[] = [
  { color: "flame", blocks: ["█▀▀█", "█▄▄█", "█   "], ascii: [" __ ", "|__)", "|   "] },
  { color: "warning", blocks: ["█▀▀█", "█▄▄█", "█  █"], ascii: ["    ", " /\\ ", "/--\\"] },
  { color: "good", blocks: ["█▀▀█", "█▄▄▀", "█  █"], ascii: [" __ ", "|__)", "|  \\"] },
  { color: "info", blocks: ["█   ", "█   ", "█▄▄▄"], ascii: ["    ", "|   ", "|___"] },
  { color: "accent", blocks: ["█▀▀█", "█  █", "█▄▄█"], ascii: [" __ ", "/  \\", "\\__/"] },
  { color: "rose", blocks: ["█▀▀█", "█▄▄▀", "█  █"], ascii: [" __ ", "|__)", "|  \\"] },
];
const LETTER_PITCH = 5;

/** Three rows high. Returns the column after it. */
export function drawLogo(canvas: Canvas, x: number, y: number): number {
  for (const [index, { color, blocks, ascii }] of LETTERS.entries()) {
    for (const [row, line] of (canvas.ascii ? ascii : blocks).entries()) {
      canvas.text(x + index * LETTER_PITCH, y + row, line, { color, bold: canvas.ascii });
    }
  }
  return x + LETTERS.length * LETTER_PITCH;
}
