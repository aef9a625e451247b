import { Camera, nearestIn } from "../../../field/drawing/camera.ts";
import { cellAt, type Layout } from "../../../field/drawing/layout.ts";
import type { Direction } from "../../../field/maps/grid.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { contains, type Point, type Rect, type Size } from "../../../ui/geometry.ts";
import type { TouchButton } from "../../../ui/screen.ts";
import { button } from "../../../ui/touch.ts";
import type { Brush } from "./brush.ts";

const CELLS_PER_WHEEL_STEP = 2;
const PAGES = [
  { key: "home", label: "◄◄", x: -1, y: 0 },
  { key: "pageup", label: "▲▲", x: 0, y: -1 },
  { key: "pagedown", label: "▼▼", x: 0, y: 1 },
  { key: "end", label: "►►", x: 1, y: 0 },
];

/** The part of the map that the editor shows, and what a pointer does on it. */
export class Viewport {
  readonly #brush: Brush;
  readonly #whole: Size;
  readonly #camera = new Camera();
  #window: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Only while keys move the cursor: under a pointer the map must keep still. */
  #isFollowing = true;

  constructor(brush: Brush, whole: Size) {
    this.#brush = brush;
    this.#whole = whole;
  }

  /** Returns the cells to show, among which is the cursor. */
  place({ shown }: Layout): Rect {
    const { cursor } = this.#brush;
    this.#window = this.#camera.move({ x: 0, y: 0 }, shown, this.#whole);
    if (this.#isFollowing || !contains(this.#window, cursor.x, cursor.y)) {
      this.#window = this.#camera.follow(cursor, shown, this.#whole);
    }
    return this.#window;
  }

  moveCursor(direction: Direction): void {
    this.#brush.step(direction);
    this.#isFollowing = true;
  }

  /** Scrolls by half the window, if that is what the key is for. */
  turnPage(keyName: string): void {
    const page = PAGES.find(({ key }) => key === keyName);
    if (!page) return;
    const { width, height } = this.#window;
    this.#scroll({ x: page.x * Math.ceil(width / 2), y: page.y * Math.ceil(height / 2) });
  }

  /** A pair for each way in which the map scrolls. */
  buttons(): TouchButton[] {
    const { width, height } = this.#window;
    return PAGES.filter(({ x }) =>
      x === 0 ? height < this.#whole.height : width < this.#whole.width,
    ).map(({ label, key }) => button(label, key));
  }

  /** Makes the map answer to a pointer. `touched` hears whenever that draws on it. */
  draw(canvas: Canvas, layout: Layout, touched: () => void): void {
    const { area, cell } = layout;
    const window = this.#window;
    const under = (place: Point): Point => {
      const { x, y } = cellAt(layout, place);
      return nearestIn(window, { x: window.x + x, y: window.y + y });
    };
    const stroke = (from: Point, to: Point, isFirst: boolean): void => {
      if (isFirst) this.#brush.beginStroke(under(from));
      this.#brush.strokeTo(under(to));
      this.#isFollowing = false;
      touched();
    };
    canvas.onDrag(area, stroke);
    const width = Number.isInteger(cell.width) ? cell.width : 1;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x += width) {
        const spot = { x, y, width, height: 1 };
        canvas.hotspot(spot, () => stroke(spot, spot, true));
      }
    }
    if (!layout.scrolls) return;
    canvas.onScroll(area, (by) => this.#wheel(by));
    this.#drawArrows(canvas, area);
  }

  /**
   * One for each side beyond which there is more. Up and down are at the right, like a scroll bar's:
   * beside the map if there is room, and in any case clear of the middle, where the snake starts.
   */
  #drawArrows(canvas: Canvas, area: Rect): void {
    const window = this.#window;
    const whole = { x: 0, y: 0, width: this.#whole.width, height: this.#whole.height };
    for (const { key, label, x, y } of PAGES) {
      const beyond = {
        x: window.x + (x > 0 ? window.width : x),
        y: window.y + (y > 0 ? window.height : y),
      };
      if (!contains(whole, beyond.x, beyond.y)) continue;
      const right = Math.min(area.x + area.width + 1, canvas.width - label.length);
      const spot = {
        x: x < 0 ? area.x : right,
        y: area.y + Math.floor(((y + 1) * (area.height - 1)) / 2),
        width: label.length,
        height: 1,
      };
      canvas.fill(spot);
      canvas.text(spot.x, spot.y, label, { color: "accent", bold: true });
      canvas.hotspot(spot, () => this.turnPage(key), key);
    }
  }

  /** Most wheels turn only one way, which serves for a map that scrolls only sideways. */
  #wheel({ x, y }: Point): void {
    const across = this.#window.height < this.#whole.height ? x : x + y;
    this.#scroll({ x: across * CELLS_PER_WHEEL_STEP, y: y * CELLS_PER_WHEEL_STEP });
  }

  #scroll(by: Point): void {
    const { width, height } = this.#window;
    this.#window = this.#camera.move(by, { width, height }, this.#whole);
    this.#brush.cursor = nearestIn(this.#window, this.#brush.cursor);
    this.#isFollowing = false;
  }
}
