// Text as a terminal lays it out: in cells, one or two wide, and never as a command to it.

import { eastAsianWidth } from "get-east-asian-width";
import type { Size } from "./geometry.ts";

const DELETE = 0x7f;
const FIRST_COMBINING_MARK = 0x300;
const FIRST_WIDE_CHARACTER = 0x1100;
/** Makes one emoji of two. */
const JOINER = "\u200d";

// Unicode property patterns are slow to compile, so our own symbols skip them.
function isCommon(code: number): boolean {
  return (
    (code >= 0xa0 && code < FIRST_COMBINING_MARK && code !== 0xad) ||
    (code >= 0x2010 && code <= 0x2027) ||
    (code >= 0x2030 && code <= 0x205e) ||
    (code >= 0x2190 && code <= 0x2bff)
  );
}

/** Latin text, arrows, box drawing and a few symbols: nearly all that we draw, and one cell to a character. */
export const ONE_CELL_EACH = /^[ -~\u00a0-¬®-ÿ‐-‧‹›←-⇿─-◼★♥✦]*$/;

function printableChar(char: string): string {
  const code = char.codePointAt(0) ?? 0;
  if (code < 0x20 || code === DELETE) return `^${String.fromCharCode(code ^ 0x40)}`;
  if (isCommon(code)) return char;
  return /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(char) ? "\ufffd" : char;
}

/** Spells out control characters (Esc becomes `^[`), so that they can only be read. */
export function printable(text: string): string {
  return text.replace(/[^ -~]/gu, (char, at: number) =>
    char === JOINER && isBetweenEmoji(text, at) ? char : printableChar(char),
  );
}

function isBetweenEmoji(text: string, at: number): boolean {
  const pattern = /(?<=\p{ExtPict}[\ufe0f\p{EMod}]?).\p{ExtPict}/uy;
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Whether printable `char` is a mark on `glyph`, or more of its emoji: a skin tone, or half a flag. */
export function continuesGlyph(glyph: string, char: string): boolean {
  if (char === JOINER || glyph.endsWith(JOINER)) return true;
  const code = char.codePointAt(0) ?? 0;
  if (code < FIRST_COMBINING_MARK || isCommon(code)) return false;
  return (
    /[\p{Mn}\p{Me}]/u.test(char) || /(^\p{RI}{2}|\p{EBase}\p{EMod})$/u.test(glyph.slice(-4) + char)
  );
}

/** Splits text into what each cell shows: a character with any marks that combine with it. */
export function glyphs(text: string): string[] {
  if (ONE_CELL_EACH.test(text)) return text.split("");
  const result: string[] = [];
  for (const char of printable(text)) {
    const continues = continuesGlyph(result.at(-1) ?? "", char);
    result.push(continues ? `${result.pop() ?? " "}${char}` : char);
  }
  return result;
}

export function glyphWidth(glyph: string): 1 | 2 {
  if (glyph.length > 1 && /^\p{Emoji}(\ufe0f|\u200d|\p{EMod}|\p{RI})/u.test(glyph)) return 2;
  const code = glyph.codePointAt(0) ?? 0;
  const isBoxDrawing = code >= 0x2500 && code <= 0x25fc;
  return code < FIRST_COMBINING_MARK || isBoxDrawing ? 1 : eastAsianWidth(code);
}

/** Whether some terminals give a glyph more cells than we do, or fewer. */
export function hasDoubtfulWidth(glyph: string): boolean {
  if (glyph.length > 1) return true;
  const code = glyph.charCodeAt(0);
  return code >= FIRST_WIDE_CHARACTER && (!isCommon(code) || glyphWidth(glyph) === 2);
}

export function textWidth(text: string): number {
  if (ONE_CELL_EACH.test(text)) return text.length;
  return glyphs(text).reduce((width, glyph) => width + glyphWidth(glyph), 0);
}

/** Cuts text to `width` cells, ending in an ellipsis if anything was lost. */
export function truncate(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  return width > 1 ? `${chop(text, width - 1)[0]}…` : "";
}

/** Breaks text into lines at spaces, and within a word only if it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(" ")) {
      const last = lines.at(-1);
      if (last !== undefined && textWidth(`${last} ${word}`) <= width) {
        lines[lines.length - 1] = `${last} ${word}`;
      } else {
        lines.push(...chop(word, width));
      }
    }
    return lines;
  });
}

/** Wraps text to fit `size`, ending in an ellipsis if some of it does not. */
export function wrapWithin(text: string, { width, height }: Size): string[] {
  const lines = wrap(text, width);
  if (lines.length <= height) return lines;
  if (height < 1) return [];
  return [...lines.slice(0, height - 1), truncate(`${lines[height - 1]}…`, width)];
}

function chop(text: string, width: number): string[] {
  const pieces = [""];
  let used = 0;
  for (const glyph of glyphs(text)) {
    if (used > 0 && used + glyphWidth(glyph) > width) {
      pieces.push("");
      used = 0;
    }
    pieces[pieces.length - 1] += glyph;
    used += glyphWidth(glyph);
  }
  return pieces;
}

/** `count(1, "day")` is "1 day" and `count(1200, "day")` is "1,200 days". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(amount)} ${amount === 1 ? noun : plural}`;
}

/** A whole number with commas. `toLocaleString` would add a third to our start-up. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Text cut or filled out to exactly `width` cells, for a column of a table. */
export function padded(text: string, width: number): string {
  const cut = truncate(text, width);
  return cut + " ".repeat(Math.max(0, width - textWidth(cut)));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
