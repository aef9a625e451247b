import { type StandIn, toAscii } from "./ascii.ts";
import type { Rect, Size } from "./geometry.ts";
import { Targets } from "./targets.ts";
import { glyphWidth, hasDoubtfulWidth } from "./text.ts";
import { type ColorDepth, faded, type PackedStyle, showsOnSpace, styleCode } from "./theme.ts";

/** What the right half of a wide character holds. */
const COVERED = "";

/** One picture of the whole terminal, and what a pointer on each part of it does. */
export class Frame implements Size {
  readonly width: number;
  readonly height: number;
  readonly ascii: boolean;
  /** Every glyph goes through it, if `ascii` is set. */
  readonly standIn: StandIn;
  targets = new Targets();
  readonly #glyphs: string[];
  readonly #styles: Uint16Array;

  constructor({ width, height }: Size, ascii: boolean, standIn: StandIn = toAscii) {
    this.width = width;
    this.height = height;
    this.ascii = ascii;
    this.standIn = standIn;
    this.#glyphs = new Array<string>(width * height).fill(" ");
    this.#styles = new Uint16Array(width * height);
  }

  clear(): void {
    this.#glyphs.fill(" ");
    this.#styles.fill(0);
    this.targets = new Targets();
  }

  put(x: number, y: number, glyph: string, width: 1 | 2, style: PackedStyle): void {
    const at = y * this.width + x;
    this.#blankHalvesAround(at, at + width);
    this.#glyphs[at] = glyph;
    this.#styles[at] = glyph === " " && !showsOnSpace(style) ? 0 : style;
    if (width === 2) this.#glyphs[at + 1] = COVERED;
  }

  /** The quick way for text that has one cell to each character. */
  putRun(x: number, y: number, text: string, style: PackedStyle): void {
    const start = y * this.width + x;
    const [glyphs, styles] = [this.#glyphs, this.#styles];
    const spaceStyle = showsOnSpace(style) ? style : 0;
    this.#blankHalvesAround(start, start + text.length);
    for (let at = 0; at < text.length; at++) {
      const glyph = text.charAt(at);
      glyphs[start + at] = glyph;
      styles[start + at] = glyph === " " ? spaceStyle : style;
    }
  }

  erase({ x, y, width, height }: Rect): void {
    for (let row = y; row < y + height && width > 0; row++) {
      const start = row * this.width + x;
      this.#blankHalvesAround(start, start + width);
      this.#glyphs.fill(" ", start, start + width);
      this.#styles.fill(0, start, start + width);
    }
  }

  /** Half of a wide character cannot be shown, so covering one half blanks the other. */
  #blankHalvesAround(start: number, end: number): void {
    if (this.#glyphs[start] === COVERED) this.#glyphs[start - 1] = " ";
    if (this.#glyphs[end] === COVERED) this.#glyphs[end] = " ";
  }

  /** Puts everything drawn so far into the background, where it cannot be clicked. */
  recede(): void {
    for (const [at, style] of this.#styles.entries()) {
      if (style !== 0 || this.#glyphs[at] !== " ") this.#styles[at] = faded(style);
    }
    this.targets = new Targets();
  }

  lines(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.#glyphs
        .slice(y * this.width, (y + 1) * this.width)
        .join("")
        .trimEnd(),
    );
  }

  /** The escape codes and text that turn `shown`, a frame of the same size, into this one. */
  changesFrom(shown: Frame, depth: ColorDepth): string {
    let output = "";
    let cursor = -1;
    let pen: PackedStyle | undefined;
    let spoiltUntil = 0;
    for (let at = 0; at < this.#glyphs.length; at++) {
      const glyph = this.#glyphs[at] ?? COVERED;
      const style = this.#styles[at] ?? 0;
      if (glyph === COVERED) continue;
      if (glyph === shown.#glyphs[at] && style === shown.#styles[at] && at >= spoiltUntil) continue;
      const column = at % this.width;
      if (at !== cursor || column === 0) output += this.#moveTo(at);
      const anyPenWillDo = glyph === " " && style === 0 && pen !== undefined && !showsOnSpace(pen);
      if (style !== pen && !anyPenWillDo) {
        output += styleCode(style, depth);
        pen = style;
      }
      cursor = at + 1;
      if (hasDoubtfulWidth(glyph)) {
        // It may fill less than its cells, so blank them, or more, so send the rest of the row again.
        output += " ".repeat(glyphWidth(glyph)) + this.#moveTo(at);
        spoiltUntil = at - column + this.width;
        cursor = -1;
      }
      output += glyph;
    }
    return output;
  }

  #moveTo(at: number): string {
    return `\x1b[${Math.floor(at / this.width) + 1};${(at % this.width) + 1}H`;
  }
}
