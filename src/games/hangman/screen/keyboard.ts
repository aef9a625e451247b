// The alphabet on screen: which letters are tried, and a way to pick one without typing it.

import type { Canvas } from "../../../ui/canvas.ts";
import { centred, clamp, type Size, scrollTo } from "../../../ui/geometry.ts";
import type { Arrow } from "../../../ui/keys.ts";
import type { TouchButton } from "../../../ui/screen.ts";
import { textWidth } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import type { View } from "../rules/types.ts";
import { BIG_TILE, drawTile } from "./tile.ts";
import { capital } from "./word.ts";

/** From the largest down. The first at which every letter fits is used, or else the last. */
const KEY_SIZES: readonly Size[] = [
  BIG_TILE,
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 4, height: 2 },
  { width: 5, height: 1 },
];
const SMALLEST_KEY = { width: 4, height: 1 };
const BOXED_FROM = 3;
/** Three rows of nine hold most alphabets. A longer one has longer rows. */
const COLUMNS = { usual: 9, most: 11 };
/** An alphabet with more letters is reached by arrows on a touch screen. */
const MOST_TOUCH_LETTERS = 44;

export class Keyboard {
  readonly #letters: readonly string[];
  /** As last drawn, so that the arrows go where they seem to. */
  #columns: number;
  /** The first row that shows, where not all of them can. */
  #topRow = 0;
  /** Hidden until an arrow is pressed, since most people type. */
  #cursor: number | undefined;
  #followsCursor = true;

  constructor(alphabet: string) {
    this.#letters = [...alphabet];
    this.#columns = this.#wantedColumns;
  }

  /** Whether a touch screen can offer every letter as a button. */
  get fitsOnButtons(): boolean {
    return this.#letters.length <= MOST_TOUCH_LETTERS;
  }

  get selected(): string | undefined {
    return this.#cursor === undefined ? undefined : this.#letters[this.#cursor];
  }

  move(arrow: Arrow): void {
    const step = { left: -1, right: 1, up: -this.#columns, down: this.#columns }[arrow];
    this.#cursor =
      this.#cursor === undefined ? 0 : clamp(this.#cursor + step, 0, this.#letters.length - 1);
    this.#followsCursor = true;
  }

  draw(canvas: Canvas, view: View, guess: (letter: string) => void): void {
    const key = this.#keySizeIn(canvas);
    const columns = Math.min(this.#wantedColumns, Math.floor((canvas.width - 1) / key.width));
    const rows = Math.ceil(this.#letters.length / columns);
    const shownRows = Math.min(rows, Math.floor(canvas.height / key.height));
    this.#columns = columns;
    this.#topRow = this.#followsCursor
      ? scrollTo(Math.floor((this.#cursor ?? 0) / columns), shownRows, rows)
      : clamp(this.#topRow, 0, rows - shownRows);

    const grid = centred(
      { width: columns * key.width - 1, height: shownRows * key.height },
      canvas,
    );
    const first = this.#topRow * columns;
    for (const [n, letter] of this.#letters.slice(first, first + shownRows * columns).entries()) {
      const x = grid.x + (n % columns) * key.width;
      const area = { x, y: grid.y + Math.floor(n / columns) * key.height, ...key };
      drawKey(canvas.region(area), letter, view, letter === this.selected);
      canvas.hotspot(area, () => guess(letter), letter);
    }
    if (first > 0) canvas.right(canvas.width, 0, "↑", { color: "muted" });
    if (this.#topRow + shownRows < rows) {
      canvas.right(canvas.width, canvas.height - 1, "↓", { color: "muted" });
    }
    canvas.onScroll(canvas.bounds, ({ y }) => {
      this.#topRow += y;
      this.#followsCursor = false;
    });
  }

  touchRows({ guessed }: View): TouchButton[][] {
    if (!this.fitsOnButtons) return [[...ARROW_BUTTONS, button("Guess", "enter")]];
    const columns = this.#wantedColumns;
    // A letter that has been tried leaves a dot, so that the others stay where they were.
    const buttons = this.#letters.map((letter) =>
      button(guessed.includes(letter) ? "·" : capital(letter), letter),
    );
    return Array.from({ length: Math.ceil(buttons.length / columns) }, (_, row) =>
      buttons.slice(row * columns, (row + 1) * columns),
    );
  }

  get #wantedColumns(): number {
    return this.#letters.length <= 3 * COLUMNS.usual ? COLUMNS.usual : COLUMNS.most;
  }

  #keySizeIn(room: Size): Size {
    const columns = this.#wantedColumns;
    const rows = Math.ceil(this.#letters.length / columns);
    const fits = (key: Size): boolean =>
      columns * key.width < room.width && rows * key.height <= room.height;
    return KEY_SIZES.find(fits) ?? SMALLEST_KEY;
  }
}

function drawKey(key: Canvas, letter: string, view: View, isSelected: boolean): void {
  const isWrong = view.wrong.includes(letter);
  const label = isWrong ? "·".padEnd(textWidth(letter)) : capital(letter);
  const style = styleOf(letter, view, isSelected);
  if (key.height < BOXED_FROM) {
    key.centre(0, isSelected ? `[${label}]` : ` ${label} `, style);
    return;
  }
  drawTile(key, label, style, style);
  if (isSelected) key.centre(0, " ▼ ", { color: "accent", bold: true });
}

function styleOf(letter: string, { guessed, wrong }: View, isSelected: boolean): Style {
  if (wrong.includes(letter)) return { color: "danger" };
  if (guessed.includes(letter)) return { color: "good", bold: true, inverse: true };
  return isSelected ? { color: "accent", bold: true } : { bold: true };
}
