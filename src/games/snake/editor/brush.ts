import { sizeOf } from "../../../field/drawing/layout.ts";
import type { Direction, Point } from "../../../field/maps/grid.ts";
import { clamp } from "../../../ui/geometry.ts";
import type { Draft } from "./draft.ts";

const NEXT_PEN = { up: "draw", draw: "erase", erase: "up" } as const;
type Pen = keyof typeof NEXT_PEN;

/** The editor's cursor, and the marks that it makes on a draft. */
export class Brush {
  cursor: Point;
  pen: Pen = "up";
  side: 1 | 2 = 1;
  readonly #draft: Draft;
  #strokePen: Pen = "up";

  constructor(draft: Draft) {
    const { width, height } = sizeOf(draft.rows);
    this.#draft = draft;
    this.cursor = { x: Math.floor(width / 2), y: Math.floor(height / 4) };
  }

  changePen(): Pen {
    this.pen = NEXT_PEN[this.pen];
    return this.pen;
  }

  changeSide(): void {
    this.side = this.side === 1 ? 2 : 1;
  }

  toggle(): void {
    this.#lineTo(this.cursor, this.#opposite);
  }

  step(direction: Direction): void {
    const { width, height } = sizeOf(this.#draft.rows);
    const along = (back: Direction, forth: Direction): number =>
      this.side * (Number(direction === forth) - Number(direction === back));
    const x = clamp(this.cursor.x + along("left", "right"), 0, width - 1);
    const y = clamp(this.cursor.y + along("up", "down"), 0, height - 1);
    this.#lineTo({ x, y }, this.pen);
  }

  /** With the pen up, a stroke that starts on a wall erases, and any other builds. */
  beginStroke(at: Point): void {
    this.cursor = at;
    this.#strokePen = this.pen === "up" ? this.#opposite : this.pen;
    this.#draft.beginStroke();
  }

  strokeTo(end: Point): void {
    this.#lineTo(end, this.#strokePen);
    this.#draft.joinStroke();
  }

  /** Blocks are counted from just inside the border, where the levels' are. */
  covered(point = this.cursor): Point[] {
    if (this.side === 1) return [point];
    const { width, height } = sizeOf(this.#draft.rows);
    const pair = (at: number, length: number): number[] => {
      if (at === 0 || at === length - 1) return [at];
      return [at, at % 2 === 1 ? at + 1 : at - 1].filter((line) => line < length - 1);
    };
    return pair(point.y, height).flatMap((y) => pair(point.x, width).map((x) => ({ x, y })));
  }

  /** The pen that would change the cell under the cursor. */
  get #opposite(): Pen {
    return this.#draft.isWall(this.cursor) ? "erase" : "draw";
  }

  #lineTo(end: Point, pen: Pen): void {
    const points = line(this.cursor, end).flatMap((point) => this.covered(point));
    if (pen === "draw") this.#draft.build(points);
    if (pen === "erase") this.#draft.erase(points);
    this.cursor = end;
  }
}

/** Each cell shares a side with the last, so that the snake can pass along a line that is erased. */
function line(from: Point, to: Point): Point[] {
  const steps = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const across = Math.round((step * Math.abs(to.x - from.x)) / Math.max(1, steps));
    return {
      x: from.x + Math.sign(to.x - from.x) * across,
      y: from.y + Math.sign(to.y - from.y) * (step - across),
    };
  });
}
