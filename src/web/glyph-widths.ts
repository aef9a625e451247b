import type { Terminal } from "@xterm/xterm";
import { continuesGlyph, glyphWidth } from "../ui/text.ts";

/** By itself, xterm.js has the widths of Unicode 6, in which an emoji takes one cell. */
export function measureAsWeDo({ unicode }: Terminal): void {
  const version = "parlor";
  let glyph = "";
  unicode.register({
    version,
    wcwidth: (code) => glyphWidth(String.fromCodePoint(code)),
    // `preceding` is the last answer, or 0 after an escape code.
    charProperties(code, preceding) {
      const char = String.fromCodePoint(code);
      const joins = preceding !== 0 && continuesGlyph(glyph, char);
      glyph = joins ? glyph + char : char;
      return (glyphWidth(glyph) << 1) | Number(joins);
    },
  });
  unicode.activeVersion = version;
}
