import { encode } from "uqr";

/** The light margin that a scanner looks for, in dots. */
const MARGIN = 2;
/** By whether the upper dot, and then the lower, is inked. */
const HALVES = [" ", "▄", "▀", "█"];
const RESET = "\x1b[0m";

export interface QrStyle {
  /** Bits of colour. */
  readonly colorDepth: number;
  readonly hasBlocks: boolean;
}

/** A QR code as lines for a terminal. It is empty where there is nothing to draw it with. */
export function qrPicture(text: string, { colorDepth, hasBlocks }: QrStyle): string[] {
  const { data: isDark } = encode(text, { ecc: "L", border: MARGIN });
  // A theme may change the first sixteen colours, but seldom the rest.
  const blackOnWhite = colorDepth >= 8 ? "\x1b[38;5;16;48;5;231m" : "\x1b[30;107m";
  const painted = (line: string): string => blackOnWhite + line + RESET;
  if (colorDepth === 1) {
    // Most terminals are dark, so the ink is the light dots.
    return hasBlocks ? inHalfBlocks(isDark.map((row) => row.map((dot) => !dot))) : [];
  }
  if (hasBlocks) return inHalfBlocks(isDark).map(painted);
  return isDark.map((row) =>
    painted(row.map((dot) => (dot ? "\x1b[7m  \x1b[27m" : "  ")).join("")),
  );
}

/** Two rows to a line, which makes the dots square. The last has only margin beneath it. */
function inHalfBlocks(isInked: readonly (readonly boolean[])[]): string[] {
  return isInked.flatMap((upper, y) => {
    if (y % 2 === 1) return [];
    const lower = isInked[y + 1] ?? upper;
    return upper.map((dot, x) => HALVES[2 * Number(dot) + Number(lower[x])]).join("");
  });
}
