// The Linux console's font has only a few hundred glyphs, and which they are depends on the system.

import { toAscii } from "./ascii.ts";
import { glyphWidth } from "./text.ts";

/** In the kernel's own font (code page 437), and in the usual ones of Debian's console-setup. */
const IN_EVERY_FONT = "£§«¬°±¶·»÷•←↑→↓≈≤≥─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▼♦";
/** Symbols that are missing, each above the one that is shown for it. */
const MISSING = "╭╮╰╯╴╶╵╷━┃┏┓┗┛┣┫┳┻╋▆▇▪◼";
const NEAREST = "┌┐└┘──││═║╔╗╚╝╠╣╦╩╬██■■";

export function toLinuxConsole(glyph: string): string {
  if (glyph <= "~" && glyph.length === 1) return glyph;
  if (IN_EVERY_FONT.includes(glyph)) return glyph;
  // A console is given the font for its owner's language, and words are no use without letters.
  const letter = glyph.normalize("NFC");
  if (/^\p{L}$/u.test(letter) && glyphWidth(letter) === 1) return letter;
  return NEAREST[MISSING.indexOf(glyph)] ?? toAscii(glyph);
}
