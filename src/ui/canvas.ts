import type { Frame } from "./frame.ts";
import type { Point, Rect, Size } from "./geometry.ts";
import type { Pointer } from "./input.ts";
import { glyphs, glyphWidth, ONE_CELL_EACH, textWidth } from "./text.ts";
import { packStyle, type Style } from "./theme.ts";

/** A run of text, with or without a style of its own. */
export type Span = string | readonly [text: string, style: Style];

/** Text in one style, or in several. */
export type Line = string | readonly Span[];

/** A part of the frame to draw on, with its own origin. What falls outside it is dropped. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly #frame: Frame;
  readonly #area: Rect;
  readonly #clip: Rect;

  constructor(frame: Frame, area?: Rect, within?: Rect) {
    const whole = { x: 0, y: 0, width: frame.width, height: frame.height };
    this.#frame = frame;
    this.#area = area ?? whole;
    this.#clip = overlap(this.#area, within ?? whole);
    this.width = this.#area.width;
    this.height = this.#area.height;
  }

  /** Symbols turn into ASCII by themselves; ask only to choose a better stand-in. */
  get ascii(): boolean {
    return this.#frame.ascii;
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  region(area: Rect): Canvas {
    return new Canvas(this.#frame, this.#inFrame(area), this.#clip);
  }

  /** A canvas of `size` that shows through this one, with its cell `corner` at our top left. */
  scrolled(size: Size, corner: Point): Canvas {
    return this.region({ x: -corner.x, y: -corner.y, width: size.width, height: size.height });
  }

  /** Returns the column after the text. A span's own style is laid over `style`. */
  text(x: number, y: number, line: Line, style: Style = {}): number {
    if (typeof line === "string") return this.#write(x, y, line, style);
    let column = x;
    for (const span of line) {
      column =
        typeof span === "string"
          ? this.#write(column, y, span, style)
          : this.#write(column, y, span[0], { ...style, ...span[1] });
    }
    return column;
  }

  centre(y: number, line: Line, style?: Style): void {
    this.text(Math.max(0, Math.floor((this.width - lineWidth(line)) / 2)), y, line, style);
  }

  /** Draws lines in the middle, both ways. */
  middle(lines: readonly Line[]): void {
    const top = Math.max(0, Math.floor((this.height - lines.length) / 2));
    for (const [row, line] of lines.entries()) this.centre(top + row, line);
  }

  /** Draws text that ends just before column `end`. */
  right(end: number, y: number, line: Line, style?: Style): void {
    this.text(end - lineWidth(line), y, line, style);
  }

  fill(area: Rect, glyph = " ", style?: Style): void {
    if (glyph === " " && !style) {
      this.#frame.erase(overlap(this.#inFrame(area), this.#clip));
      return;
    }
    const row = glyph.repeat(Math.max(0, area.width));
    for (let y = area.y; y < area.y + area.height; y++) this.text(area.x, y, row, style);
  }

  /**
   * Makes an area answer to a click or tap, for this frame. Give it a `name` if the same area may
   * soon mean something else, as when a list scrolls: that keeps a double tap off the newcomer.
   */
  hotspot(area: Rect, click: (pointer: Pointer) => void, name = ""): void {
    this.#frame.targets.add("click", { ...this.#target(area, name), act: click });
  }

  /** Hears each stretch of a stroke that began in `area`, in this canvas's cells. */
  onDrag(area: Rect, drag: (from: Point, to: Point, isFirst: boolean) => void): void {
    const own = ({ x, y }: Point): Point => ({ x: x - this.#area.x, y: y - this.#area.y });
    const act = (from: Point, to: Point, isFirst: boolean): void =>
      drag(own(from), own(to), isFirst);
    this.#frame.targets.add("drag", { ...this.#target(area), act });
  }

  /** Hears how far to move on, in cells: by the wheel, or by a stroke that nothing else takes. */
  onScroll(area: Rect, scroll: (by: Point) => void): void {
    this.#frame.targets.add("scroll", { ...this.#target(area), act: scroll });
  }

  #target(area: Rect, name = ""): { area: Rect; name: string } {
    const shown = overlap(this.#inFrame(area), this.#clip);
    return { area: shown, name: name || `${shown.x},${shown.y},${shown.width},${shown.height}` };
  }

  #inFrame({ x, y, width, height }: Rect): Rect {
    return { x: this.#area.x + x, y: this.#area.y + y, width, height };
  }

  #write(x: number, y: number, text: string, style: Style): number {
    const clip = this.#clip;
    const row = this.#area.y + y;
    const rowShows = row >= clip.y && row < clip.y + clip.height;
    const packed = packStyle(style);
    let column = this.#area.x + x;
    if (!this.ascii && ONE_CELL_EACH.test(text)) {
      const start = Math.max(column, clip.x);
      const shown = text.slice(start - column, Math.max(0, clip.x + clip.width - column));
      if (rowShows && shown !== "") this.#frame.putRun(start, row, shown, packed);
      return x + text.length;
    }
    for (const glyph of glyphs(text)) {
      const width = glyphWidth(glyph);
      if (rowShows && column >= clip.x && column + width <= clip.x + clip.width) {
        if (this.ascii) this.#frame.put(column, row, this.#frame.standIn(glyph), 1, packed);
        else this.#frame.put(column, row, glyph, width, packed);
      }
      column += width;
    }
    return column - this.#area.x;
  }
}

export function lineWidth(line: Line): number {
  if (typeof line === "string") return textWidth(line);
  return line.reduce((sum, span) => sum + textWidth(typeof span === "string" ? span : span[0]), 0);
}

function overlap(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}
