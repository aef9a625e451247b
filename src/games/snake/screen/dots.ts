import type { Canvas } from "../../../ui/canvas.ts";
import type { Rect, Size } from "../../../ui/geometry.ts";
import { halfBlocks } from "../../../ui/half-blocks.ts";
import type { Role, Style } from "../../../ui/theme.ts";

export interface Ink {
  readonly color: Role;
  /** What stands for it where there are no half blocks. */
  readonly letter: string;
}

/** A picture in square dots: two to a character, one above the other. */
export class Dots {
  readonly #size: Size;
  readonly #inks: (Ink | undefined)[];

  constructor(size: Size) {
    this.#size = size;
    this.#inks = new Array(size.width * size.height).fill(undefined);
  }

  /** With no ink it rubs out. What falls outside the picture is dropped. */
  paint({ x, y, width, height }: Rect, ink: Ink | undefined): void {
    const [left, right] = [Math.max(0, x), Math.min(this.#size.width, x + width)];
    for (let row = Math.max(0, y); row < y + height; row++) {
      const start = row * this.#size.width;
      this.#inks.fill(ink, start + left, start + right);
    }
  }

  draw(canvas: Canvas): void {
    this.#drawPairs(canvas, (upper, lower) => halfBlocks(upper?.color, lower?.color));
  }

  /** Shows only every second row. */
  drawAsLetters(canvas: Canvas): void {
    this.#drawPairs(canvas, (_upper, lower) => [lower?.letter ?? " ", { color: lower?.color }]);
  }

  /** Like pairs that lie side by side are drawn as one run. */
  #drawPairs(canvas: Canvas, look: (upper?: Ink, lower?: Ink) => [string, Style]): void {
    const { width, height } = this.#size;
    const inks = this.#inks;
    for (let y = 0; y < height; y += 2) {
      const [top, bottom] = [y * width, (y + 1) * width];
      for (let x = 0, end = 0; x < width; x = end) {
        const upper = inks[top + x];
        const lower = inks[bottom + x];
        while (end < width && inks[top + end] === upper && inks[bottom + end] === lower) end++;
        if (!upper && !lower) continue;
        const [glyph, style] = look(upper, lower);
        canvas.text(x, y / 2, glyph.repeat(end - x), style);
      }
    }
  }
}
