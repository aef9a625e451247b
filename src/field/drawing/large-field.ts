// A map scaled up. Each cell is a square tile of dots, with a gap of one dot to the next. Walls and
// the snake bridge the gaps where they join, so that the snake's coils stay apart.

import type { Canvas } from "../../ui/canvas.ts";
import type { Rect } from "../../ui/geometry.ts";
import type { Role } from "../../ui/theme.ts";
import { type Direction, type Point, type Rows, STEPS, WALL } from "../maps/grid.ts";
import { Dots, type Ink } from "./dots.ts";
import { sizeOf } from "./layout.ts";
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
import type { Sprite, Sprites } from "./sprites.ts";

const STONE: Ink = { color: COLORS.wall, letter: WALL };
const WAY_OUT: Ink = { color: "faint", letter: "." };
const FOOD: Ink = { color: COLORS.food, letter: "*" };
const GOLD: Ink = { color: COLORS.bonus, letter: "$" };
const LEAF: Ink = { color: COLORS.snake, letter: "*" };

export class LargeField {
  readonly #canvas: Canvas;
  readonly #scale: number;
  readonly #sprites: Sprites;
  /** A character of tall dots has too few colours for a leaf or an eye at the edge of a sprite. */
  readonly #isTall: boolean;
  readonly #dots: Dots;

  constructor(canvas: Canvas, scale: number, sprites: Sprites, isTall: boolean) {
    this.#canvas = canvas;
    this.#scale = scale;
    this.#sprites = sprites;
    this.#isTall = isTall;
    const across = isTall ? 2 : 1;
    this.#dots = new Dots({ width: across * canvas.width, height: 2 * canvas.height }, across);
  }

  draw({ map, bodies, food, bonus, marks }: Picture): void {
    const { ascii } = this.#canvas;
    const fruit = { "*": FOOD, ",": this.#isTall ? FOOD : LEAF };
    this.#paintMap(map);
    for (const piece of food) {
      if (ascii) this.#dots.paint(this.#tile(piece), FOOD);
      else this.#stamp(this.#sprites.food, piece, "right", fruit);
    }
    if (bonus) this.#dots.paint(this.#tile(bonus.at), GOLD);
    for (const body of bodies) this.#paintBody(body);
    for (const mark of marks) this.#paintMark(mark);
    if (ascii) this.#dots.drawAsLetters(this.#canvas);
    else this.#dots.draw(this.#canvas);
    for (const body of ascii ? [] : bodies) this.#drawBadges(body, marks);
    if (bonus) this.#drawDigit(bonus.at, bonus.digit);
  }

  /** In the middle of a tile, or beside one that fills no whole character. */
  #drawDigit(at: Point, digit: string): void {
    const { x, y, width } = this.#tile(at);
    const across = this.#isTall ? 2 : 1;
    const middle = Math.floor((width - 1) / 2);
    const row = Math.floor((y + (width - 1) / 2) / 2);
    const isFilled = 2 * row >= y && 2 * row + 2 <= y + width;
    const column = Math.floor((x + (isFilled ? middle : width)) / across);
    this.#canvas.text(column, row, digit, { ...BONUS_STYLE, inverse: isFilled });
  }

  /** A badge takes a whole character. The smallest tile may fill none, but its head always does. */
  #drawBadges(body: Body, marks: readonly Mark[]): void {
    for (const [index, point] of body.points.entries()) {
      const { x, y, width } = this.#tile(point);
      const isSmallest = width === 2;
      const isHead = index === 0 && isSmallest;
      const badge = isHead ? body.badge : badgeAt(body, index);
      const row = isHead ? Math.floor(y / 2) : Math.floor((y + (width - 1) / 2) / 2);
      const isFilled = 2 * row >= y && 2 * row + 2 <= y + width && index < body.points.length - 1;
      const isMarked = marks.some(({ at }) => at.x === point.x && at.y === point.y);
      if (!badge || isMarked || !(isHead || isFilled)) continue;
      const style = { color: colorAt(body, index), inverse: true, bold: true };
      this.#canvas.text(x + Math.floor((width - 1) / 2), row, badge, style);
    }
  }

  #paintMap(map: Rows): void {
    const { width, height } = sizeOf(map);
    const walls: Point[] = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
        if (map[y]?.[x] === WALL) walls.push({ x, y });
        else if (isEdge) this.#dots.paint(this.#middle({ x, y }), WAY_OUT);
      }
    }
    const slabs = walls.flatMap((wall) => this.#slabs(map, wall));
    for (const slab of slabs) this.#dots.paint(slab, STONE);
  }

  /** A wall's tile, stretched over each run or square of two walls that starts at it. */
  #slabs(map: Rows, { x, y }: Point): Rect[] {
    const tile = this.#tile({ x, y });
    const long = tile.width + this.#scale;
    const [right, below] = [map[y]?.[x + 1] === WALL, map[y + 1]?.[x] === WALL];
    if (right && below && map[y + 1]?.[x + 1] === WALL) {
      return [{ ...tile, width: long, height: long }];
    }
    return [right ? { ...tile, width: long } : tile, below ? { ...tile, height: long } : tile];
  }

  #paintBody(body: Body): void {
    for (const [index, point] of body.points.entries()) {
      const skin = { color: colorAt(body, index), letter: letterAt(body, index) };
      const tile = this.#tile(point);
      const isTail = index === body.points.length - 1 && tile.width > 2;
      if (index > 0) this.#dots.paint(isTail ? grown(tile, -1) : tile, skin);
      for (const side of joinsAt(body, index)) {
        const reach = isTail ? Math.floor(tile.width / 2) : 1;
        this.#dots.paint(bridge(tile, side, reach), skin);
      }
      if (index > 0 && !isTail && tile.width > 2 && !this.#canvas.ascii && !body.badge) {
        this.#dots.paint(this.#middle(point), { ...skin, color: spotOn(skin.color) });
      }
    }
    this.#paintHead(body);
  }

  #paintHead(body: Body): void {
    const [head] = body.points;
    if (!head) return;
    const skin = { color: colorAt(body, 0), letter: letterAt(body, 0) };
    const eye = this.#isTall ? skin : { ...skin, color: spotOn(skin.color) };
    const inks = { o: skin, e: eye, "*": FOOD };
    if (this.#canvas.ascii) this.#dots.paint(this.#tile(head), skin);
    else this.#stamp(this.#sprites.head, head, body.heading, inks);
  }

  #paintMark({ kind, at }: Mark): void {
    const ink = { color: COLORS[kind], letter: kind === "cursor" ? "+" : "x" };
    const tile = this.#tile(at);
    if (kind === "cursor") {
      // A frame in the gaps, so that what is under it still shows.
      const frame = grown(tile, 1);
      for (const x of [frame.x, tile.x + tile.width])
        this.#dots.paint({ ...frame, x, width: 1 }, ink);
      for (const y of [frame.y, tile.y + tile.height])
        this.#dots.paint({ ...frame, y, height: 1 }, ink);
      return;
    }
    const cross = kind === "crash" ? grown(tile, 1) : tile;
    if (kind === "crash") this.#dots.paint(tile, undefined);
    for (let step = 0; step < cross.width; step++) {
      // On the smallest tile, both strokes would make a solid square.
      const strokes = cross.width > 2 ? [step, cross.width - 1 - step] : [step];
      for (const x of strokes) {
        this.#dots.paint({ x: cross.x + x, y: cross.y + step, width: 1, height: 1 }, ink);
      }
    }
  }

  #stamp(sprite: Sprite, at: Point, facing: Direction, inks: Record<string, Ink>): void {
    const { x, y, width } = grown(this.#tile(at), 1);
    const [dx, dy] = STEPS[facing];
    for (const [across, row] of sprite.entries()) {
      for (let column = 0; column < row.length; column++) {
        const letter = row.charAt(column);
        if (letter === ".") continue;
        const along = dx + dy > 0 ? column : width - 1 - column;
        const [right, down] = dy === 0 ? [along, across] : [across, along];
        this.#dots.paint({ x: x + right, y: y + down, width: 1, height: 1 }, inks[letter]);
      }
    }
  }

  #tile({ x, y }: Point): Rect {
    const side = this.#scale - 1;
    return { x: x * this.#scale, y: y * this.#scale, width: side, height: side };
  }

  /** One dot, or four where the tile's side is even. */
  #middle(point: Point): Rect {
    const tile = this.#tile(point);
    return tile.width > 2
      ? grown(tile, -Math.floor((tile.width - 1) / 2))
      : { ...tile, height: 1, width: 1 };
  }
}

function spotOn(skin: Role): Role {
  return skin === "warning" ? "flame" : "warning";
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The gap on one side of a tile, and `reach` dots of the tile beside it. */
function bridge(tile: Rect, side: Direction, reach: number): Rect {
  if (side === "left") return { ...tile, x: tile.x - 1, width: reach + 1 };
  if (side === "right") return { ...tile, x: tile.x + tile.width - reach, width: reach + 1 };
  if (side === "up") return { ...tile, y: tile.y - 1, height: reach + 1 };
  return { ...tile, y: tile.y + tile.height - reach, height: reach + 1 };
}
