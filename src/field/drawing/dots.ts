import type { Canvas } from "../../ui/canvas.ts";
import type { Rect, Size } from "../../ui/geometry.ts";
import { halfBlocks } from "../../ui/half-blocks.ts";
import type { Role, Style } from "../../ui/theme.ts";

export interface Ink {
  readonly color: Role;
  /** What stands for it where there are no blocks. */
  readonly letter: string;
}

/** By the sum of the corners that are inked: 1 and 2 above, 4 and 8 below. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** A picture in dots, with two rows of them to a character. */
export class Dots {
  readonly #size: Size;
  readonly #across: 1 | 2;
  readonly #inks: (Ink | undefined)[];

  /** `across` is the dots that lie side by side in a character: one square one, or two tall ones. */
  constructor(size: Size, across: 1 | 2 = 1) {
    this.#size = size;
    this.#across = across;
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
    this.#drawRuns(canvas, (corners) => {
      const colors = corners.map((ink) => ink?.color);
      return this.#across === 1 ? halfBlocks(colors[0], colors[2]) : quadrants(colors);
    });
  }

  /** Shows only the last dot of each character. */
  drawAsLetters(canvas: Canvas): void {
    this.#drawRuns(canvas, ([, , , last]) => [last?.letter ?? " ", { color: last?.color }]);
  }

  /** Like characters that lie side by side are drawn as one run. */
  #drawRuns(canvas: Canvas, look: (corners: (Ink | undefined)[]) => [string, Style]): void {
    const { width, height } = this.#size;
    const [inks, across] = [this.#inks, this.#across];
    // From a character's first dot to its corners. A square dot covers both left and right.
    const offsets = [0, across - 1, width, width + across - 1];
    const areAlike = (a: number, b: number) => offsets.every((by) => inks[a + by] === inks[b + by]);
    for (let y = 0; y < height; y += 2) {
      const top = y * width;
      for (let x = 0, end = 0; x < width; x = end) {
        while (end < width && areAlike(top + x, top + end)) end += across;
        const corners = offsets.map((by) => inks[top + x + by]);
        if (!corners.some(Boolean)) continue;
        const [glyph, style] = look(corners);
        canvas.text(x / across, y / 2, glyph.repeat((end - x) / across), style);
      }
    }
  }
}

/** A character has only two colours, and blank is one. A rarer ink then keeps only its shape. */
function quadrants(corners: readonly (Role | undefined)[]): [string, Style] {
  const share = (color?: Role): number => corners.filter((each) => each === color).length;
  const inked = corners.filter(Boolean).sort((a, b) => share(b) - share(a));
  const [color] = inked;
  const fill = inked.length === corners.length ? inked.find((each) => each !== color) : undefined;
  const sum = corners.reduce((bits, each, at) => bits + (each && each !== fill ? 2 ** at : 0), 0);
  return [QUADRANTS.charAt(sum), { color, fill }];
}
