// Words that can be read from the back of a classroom.

import { BIG_LETTER, bigGlyph } from "../../../ui/big-font.ts";

/** A line of big text, with the blank row under it. */
export const BIG_PITCH = BIG_LETTER.height + 1;

const BLANK = ["", "", ""];
const SPACE = ["  ", "  ", "  "];

/** Its rows, in capitals without accents or emoji. Undefined if the font lacks anything else in it. */
export function bigText(text: string): string[] | undefined {
  const words = text.replace(/\s*[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}]+\s*/gu, " ");
  if (words.trim() === "" && words !== text) return undefined;
  const chars = [
    ...(words === text ? text : words.trim())
      .normalize("NFD")
      .replace(/\p{Mn}/gu, "")
      .toUpperCase(),
  ];
  let rows = BLANK;
  for (const char of chars) {
    const glyph = char === " " ? SPACE : narrowed(bigGlyph(char));
    if (!glyph) return undefined;
    rows = rows.map((row, y) => `${row}${row === "" ? "" : " "}${glyph[y]}`);
  }
  return rows;
}

export function bigWidth(text: string): number {
  return bigText(text)?.[0]?.length ?? Number.POSITIVE_INFINITY;
}

/** The rows of text that is broken at its punctuation to fit `width`. Undefined if it cannot be. */
export function wrapBig(text: string, width: number): string[] | undefined {
  const lines: string[] = [];
  for (const part of text.split(/(?<=[-. ])|(?=:)/)) {
    if (bigWidth(part) > width) return undefined;
    const joined = `${lines.at(-1) ?? ""}${part}`;
    if (bigWidth(joined) <= width) lines.splice(-1, 1, joined);
    else lines.push(part);
  }
  return lines.flatMap((line) => ["", ...(bigText(line) ?? [])]).slice(1);
}

/** Without the blank columns on either side. */
function narrowed(glyph: readonly string[] | undefined): string[] | undefined {
  if (!glyph) return undefined;
  const start = Math.min(...glyph.map((row) => row.length - row.trimStart().length));
  const end = Math.max(...glyph.map((row) => row.trimEnd().length));
  return glyph.map((row) => row.slice(start, end));
}
