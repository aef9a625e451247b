// Draws a map and what is on it, for the game and for the editor.

import type { Canvas, Span } from "../../../ui/canvas.ts";
import { clamp, contains, type Rect } from "../../../ui/geometry.ts";
import type { Style } from "../../../ui/theme.ts";
import { type Direction, type Point, type Rows, WALL } from "../rules/grid.ts";
import type { Layout } from "./layout.ts";

export const WALL_STYLE: Style = { color: "info" };
export const FOOD_STYLE: Style = { color: "danger", bold: true };
export const SNAKE_STYLE: Style = { color: "good", inverse: true };
export const HEADS = { up: "▲", down: "▼", left: "◄", right: "►" } as const;

const LANDMARK_GAP = 4;
const SIDE_BITS = { up: 1, down: 2, left: 4, right: 8 } as const;
/** By the sum of the sides on which a cell joins its neighbours in the body. */
const SPINES = " ╵╷│╴╯╮ ╶╰╭ ─";

export class Field {
  readonly #canvas: Canvas;
  readonly #map: Rows;
  readonly #cellWidth: number;
  readonly #window: Rect;

  /** `corner` is the top left cell that shows. */
  constructor(canvas: Canvas, map: Rows, layout: Layout, corner: Point) {
    this.#canvas = canvas.region(layout.area);
    this.#map = map;
    this.#cellWidth = layout.cellWidth;
    this.#window = { ...corner, ...layout.shown };
  }

  drawMap(): void {
    const { x, y, width, height } = this.#window;
    for (let row = 0; row < height; row++) {
      let line = "";
      for (let column = 0; column < width; column++) line += this.#ground(x + column, y + row);
      this.#canvas.text(0, row, line.trimEnd(), WALL_STYLE);
    }
  }

  drawSnake(body: readonly Point[], heading: Direction, style = SNAKE_STYLE): void {
    const { ascii } = this.#canvas;
    const pen = ascii ? { ...style, inverse: false } : style;
    for (const [index, point] of body.entries()) {
      if (!this.#shows(point)) continue;
      const sides = sideBit(point, body[index - 1]) | sideBit(point, body[index + 1]);
      const spine = index === 0 ? HEADS[heading] : SPINES.charAt(sides);
      const link = sides & SIDE_BITS.right ? "─" : " ";
      this.put(point, [ascii ? (index === 0 ? "@" : "o") : spine + link, pen]);
    }
  }

  /** Food that has scrolled out of sight is shown as an arrow at the edge. */
  drawFood(food: Point): void {
    const { x, y, width, height } = this.#window;
    if (this.#shows(food)) {
      this.put(food, [this.#canvas.ascii ? "*" : "●", FOOD_STYLE]);
      return;
    }
    const edge = {
      x: clamp(food.x, x, x + width - 1),
      y: clamp(food.y, y, y + height - 1),
    };
    const arrow = food.y < y ? "↑" : food.y > edge.y ? "↓" : food.x < x ? "←" : "→";
    this.put(edge, [arrow, FOOD_STYLE]);
  }

  /** Fills one cell: the text is padded or cut to the cell's width. */
  put(point: Point, [text, style]: Exclude<Span, string>): void {
    const { x, y, width } = this.areaOf(point);
    this.#canvas.text(x, y, text.padEnd(width).slice(0, width), style);
  }

  onClick(click: (point: Point) => void): void {
    const window = this.#window;
    for (let y = window.y; y < window.y + window.height; y++) {
      for (let x = window.x; x < window.x + window.width; x++) {
        this.#canvas.hotspot(this.areaOf({ x, y }), () => click({ x, y }));
      }
    }
  }

  /** Within the layout's area. */
  areaOf({ x, y }: Point): Rect {
    const width = this.#cellWidth;
    return { x: (x - this.#window.x) * width, y: y - this.#window.y, width, height: 1 };
  }

  #shows({ x, y }: Point): boolean {
    return contains(this.#window, x, y);
  }

  /** On a map that scrolls, a sparse pattern of dots shows that the ground has moved. */
  #isLandmark(x: number, y: number): boolean {
    const { width, height } = this.#window;
    const scrolls = height < this.#map.length || width < (this.#map[0]?.length ?? 0);
    return scrolls && y % LANDMARK_GAP === 0 && x % ((2 * LANDMARK_GAP) / this.#cellWidth) === 0;
  }

  /** The border is a line, dotted where it is open. Walls within it are shaded. */
  #ground(x: number, y: number): string {
    const row = this.#map[y] ?? "";
    const isWall = row[x] === WALL;
    const column = x === 0 ? 0 : x === row.length - 1 ? 2 : 1;
    const band = y === 0 ? 0 : y === this.#map.length - 1 ? 2 : 1;
    const isDotted = column !== 1 || band !== 1 || this.#isLandmark(x, y);
    if (!isWall) return (isDotted ? "·" : " ").padEnd(this.#cellWidth);
    if (this.#canvas.ascii) return WALL.repeat(this.#cellWidth);
    return BORDER[this.#cellWidth - 1]?.[3 * band + column] ?? "";
  }
}

/** By cell width, then from top left to bottom right. */
const BORDER = [
  ["╭", "─", "╮", "│", "▒", "│", "╰", "─", "╯"],
  [" ╭", "──", "╮ ", " │", "▒▒", "│ ", " ╰", "──", "╯ "],
];

/** Neighbours that lie far apart are joined round the edge of the map. */
function sideBit(from: Point, to: Point | undefined): number {
  if (!to) return 0;
  const offset = to.x - from.x + (to.y - from.y);
  const isForward = offset === 1 || offset < -1;
  if (to.y === from.y) return isForward ? SIDE_BITS.right : SIDE_BITS.left;
  return isForward ? SIDE_BITS.down : SIDE_BITS.up;
}
