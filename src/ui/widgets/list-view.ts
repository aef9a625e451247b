import type { Canvas } from "../canvas.ts";
import { clamp, type Rect } from "../geometry.ts";
import type { Key } from "../keys.ts";
import type { Role } from "../theme.ts";
import { Scroller } from "./scroller.ts";
import { movedSelection } from "./selection.ts";

/** The selection in a list, and which items are in sight. The selected one always is. */
export class ListView {
  selected: number;
  readonly #length: number;
  readonly #scroller = new Scroller();
  #page = 10;

  constructor(length: number, first = 0) {
    this.#length = length;
    this.selected = clamp(first, 0, length - 1);
  }

  get overflows(): boolean {
    return this.#scroller.overflows;
  }

  key(key: Key): void {
    const jump = key.name === "pagedown" ? this.#page : key.name === "pageup" ? -this.#page : 0;
    this.selected =
      movedSelection(key, this.selected, this.#length) ??
      clamp(this.selected + jump, 0, this.#length - 1);
  }

  /** The index of each item in sight, and its place on the canvas, `pitch` rows high. */
  rows(canvas: Canvas, pitch = 1): [index: number, place: Rect][] {
    const shown = Math.min(this.#length, Math.floor(canvas.height / pitch));
    const first = (): number => Math.round(this.#scroller.top / pitch);
    this.#page = shown;
    const window = canvas.region({ ...canvas.bounds, height: shown * pitch });
    this.#scroller.fit(window, this.#length * pitch, () => {
      this.selected = clamp(this.selected, first(), first() + shown - 1);
    });
    if (this.selected < first() || this.selected >= first() + shown)
      this.#scroller.reveal(this.selected * pitch, pitch);
    return Array.from({ length: shown }, (_, at) => [
      first() + at,
      { ...canvas.bounds, y: at * pitch, height: pitch },
    ]);
  }

  drawThumb(canvas: Canvas, track: Rect, color: Role): void {
    this.#scroller.drawThumb(canvas, track, color);
  }
}
