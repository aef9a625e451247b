import type { Canvas } from "../canvas.ts";
import { clamp, type Rect } from "../geometry.ts";
import { directionOf, type Key } from "../keys.ts";
import type { Role } from "../theme.ts";

/** How far down something long has been scrolled, by key, wheel or finger. It counts in rows. */
export class Scroller {
  #top = 0;
  #shown = 1;
  // Until the first frame, keys that were typed ahead must not be stopped short.
  #total = Number.POSITIVE_INFINITY;

  get top(): number {
    return this.#top;
  }

  get overflows(): boolean {
    return this.#total > this.#shown;
  }

  get hasMore(): boolean {
    return this.#top + this.#shown < this.#total;
  }

  /** Call it with each frame: `window` shows some of `total` rows, and takes the wheel and finger. */
  fit(window: Canvas, total: number, onScrolled?: () => void): void {
    this.#shown = window.height;
    this.#total = total;
    this.#moveBy(0);
    if (!this.overflows) return;
    window.onScroll(window.bounds, ({ y }) => {
      this.#moveBy(y);
      onScrolled?.();
    });
  }

  /** Scrolls as little as will show these rows. */
  reveal(y: number, height: number): void {
    this.#moveBy(clamp(this.#top, y + height - this.#shown, y) - this.#top);
  }

  key(key: Key): void {
    const page = Math.max(1, this.#shown - 1);
    const rows = new Map([
      ["up", -1],
      ["down", 1],
      ["pageup", -page],
      ["pagedown", page],
      ["space", page],
      ["home", -Number.MAX_SAFE_INTEGER],
      ["end", Number.MAX_SAFE_INTEGER],
    ]);
    this.#moveBy(rows.get(directionOf(key) ?? key.name) ?? 0);
  }

  /** Marks the part in sight on `track`, which is usually a panel's right border. */
  drawThumb(canvas: Canvas, track: Rect, color: Role): void {
    if (!this.overflows) return;
    const height = Math.max(1, Math.floor((track.height * this.#shown) / this.#total));
    const y = Math.round(((track.height - height) * this.#top) / (this.#total - this.#shown));
    canvas.fill({ ...track, y: track.y + y, height }, canvas.ascii ? "#" : "┃", { color });
  }

  #moveBy(rows: number): void {
    this.#top = clamp(this.#top + rows, 0, this.#total - this.#shown);
  }
}
