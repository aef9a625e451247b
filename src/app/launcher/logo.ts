import type { Canvas } from "../../ui/canvas.ts";
import type { Size } from "../../ui/geometry.ts";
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

export const LOGO_SIZE: Size = { width: LETTERS.length * LETTER_PITCH - 1, height: 3 };

/** At twice its size, if the canvas has room for that. */
export function drawLogo(canvas: Canvas): void {
  const scale = !canvas.ascii && canvas.height >= 2 * LOGO_SIZE.height ? 2 : 1;
  const top = Math.floor((canvas.height - scale * LOGO_SIZE.height) / 2);
  for (const [index, { color, blocks, ascii }] of LETTERS.entries()) {
    const lines = canvas.ascii ? ascii : scale === 2 ? blocks.flatMap(doubled) : blocks;
    for (const [row, line] of lines.entries()) {
      canvas.text(index * LETTER_PITCH * scale, top + row, line, { color, bold: canvas.ascii });
    }
  }
}

/** Each half of a row of half blocks becomes a whole row. */
function doubled(line: string): string[] {
  return ["█▀", "█▄"].map((inked) =>
    [...line].map((block) => (inked.includes(block) ? "██" : "  ")).join(""),
  );
}
