// A map with one or two characters to each cell.

import type { Canvas } from "../../ui/canvas.ts";
import { contains, type Rect } from "../../ui/geometry.ts";
import type { Style } from "../../ui/theme.ts";
import { type Point, type Rows, WALL } from "../maps/grid.ts";
import { arrowTo, nearestIn } from "./camera.ts";
import type { Placement } from "./layout.ts";
import {
  BONUS_STYLE,
  type Body,
  badgeAt,
  COLORS,
  colorAt,
  joinsAt,
  letterAt,
  type Mark,
  type Picture,
} from "./picture.ts";

const LANDMARK_GAP = 4;
const SIDE_BITS = { up: 1, down: 2, left: 4, right: 8 } as const;

/**
 * `border` runs from top left to bottom right. `spines` go by the sum of the sides on which a cell
 * joins its neighbours in the body.
 */
const NARROW = {
  border: ["╭", "─", "╮", "│", "▒", "│", "╰", "─", "╯"],
  spines: ["", "╵", "╷", "│", "╴", "╯", "╮", "", "╶", "╰", "╭", "", "─"],
  heads: { up: "▲", down: "▼", left: "◄", right: "►" },
};

/** The middle of a wide cell lies between its characters, so each draws half of what is there. */
const WIDE = {
  border: [" ╭", "──", "╮ ", " │", "▒▒", "│ ", " ╰", "──", "╯ "],
  spines: ["", "▕▏", "▕▏", "▕▏", "──", "╯ ", "╮ ", "", "──", " ╰", " ╭", "", "──"],
  heads: { up: "◢◣", down: "◥◤", left: "◄─", right: "─►" },
};

export class SmallField {
  readonly #canvas: Canvas;
  readonly #layout: Placement;
  readonly #window: Rect;
  readonly #glyphs: typeof NARROW;

  constructor(canvas: Canvas, layout: Placement, window: Rect) {
    this.#canvas = canvas;
    this.#layout = layout;
    this.#window = window;
    this.#glyphs = layout.cell.width === 1 ? NARROW : WIDE;
  }

  draw({ map, bodies, food, bonus, marks }: Picture): void {
    const { x, y, width, height } = this.#window;
    for (let row = 0; row < height; row++) {
      let line = "";
      for (let column = 0; column < width; column++) line += this.#ground(map, x + column, y + row);
      this.#canvas.text(0, row, line.trimEnd(), { color: COLORS.wall });
    }
    for (const body of bodies) this.#drawBody(body);
    const piece = this.#canvas.ascii ? "*" : "●";
    for (const at of food) this.#drawFood(at, piece, { color: COLORS.food, bold: true });
    if (bonus) this.#drawFood(bonus.at, `${bonus.digit}★`, BONUS_STYLE);
    for (const mark of marks) this.#drawMark(mark, map);
  }

  #drawBody(body: Body): void {
    const { ascii } = this.#canvas;
    const { heads, spines } = this.#glyphs;
    for (const [index, point] of body.points.entries()) {
      if (!this.#shows(point)) continue;
      const sides = joinsAt(body, index).reduce((bits, side) => bits | SIDE_BITS[side], 0);
      const symbol = index === 0 ? heads[body.heading] : (badgeAt(body, index) ?? spines[sides]);
      const style = { color: colorAt(body, index), inverse: !ascii };
      this.#put(point, ascii ? letterAt(body, index) : (symbol ?? ""), style);
    }
  }

  /** Food that has scrolled out of sight is shown as an arrow at the edge. */
  #drawFood(food: Point, piece: string, style: Style): void {
    const edge = nearestIn(this.#window, food);
    this.#put(edge, this.#shows(food) ? piece : arrowTo(food, edge), style);
  }

  #drawMark({ kind, at }: Mark, map: Rows): void {
    if (!this.#shows(at)) return;
    const frame = this.#layout.cell.width === 1 ? "+" : "[]";
    const cursor = map[at.y]?.[at.x] === WALL ? "##" : frame;
    const standsOut = kind !== "sealed";
    const style = { color: COLORS[kind], bold: standsOut, inverse: standsOut };
    const { width } = this.#layout.cell;
    this.#canvas.fill({
      x: (at.x - this.#window.x) * width,
      y: at.y - this.#window.y,
      width,
      height: 1,
    });
    this.#put(at, kind === "cursor" ? cursor : "××", style);
  }

  /** Fills one cell: the text is padded or cut to the cell's width. */
  #put({ x, y }: Point, text: string, style: Style): void {
    const { width } = this.#layout.cell;
    const filled = text.padEnd(width).slice(0, width);
    this.#canvas.text((x - this.#window.x) * width, y - this.#window.y, filled, style);
  }

  #shows({ x, y }: Point): boolean {
    return contains(this.#window, x, y);
  }

  /** On a map that scrolls, a sparse pattern of dots shows that the ground has moved. */
  #isLandmark(x: number, y: number): boolean {
    const { scrolls, cell } = this.#layout;
    return scrolls && y % LANDMARK_GAP === 0 && x % ((2 * LANDMARK_GAP) / cell.width) === 0;
  }

  /** The border is a line, dotted where it is open. Walls within it are shaded. */
  #ground(map: Rows, x: number, y: number): string {
    const { width } = this.#layout.cell;
    const row = map[y] ?? "";
    const column = x === 0 ? 0 : x === row.length - 1 ? 2 : 1;
    const band = y === 0 ? 0 : y === map.length - 1 ? 2 : 1;
    const isDotted = column !== 1 || band !== 1 || this.#isLandmark(x, y);
    if (row[x] !== WALL) return (isDotted ? "·" : " ").padEnd(width);
    if (this.#canvas.ascii) return WALL.repeat(width);
    return this.#glyphs.border[3 * band + column] ?? "";
  }
}
