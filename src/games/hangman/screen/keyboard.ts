// The alphabet on screen: which letters are tried, and a way to pick one without typing it.

import type { Canvas, Line } from "../../../ui/canvas.ts";
import { clamp, scrollTo } from "../../../ui/geometry.ts";
import type { Arrow } from "../../../ui/keys.ts";
import type { TouchButton } from "../../../ui/screen.ts";
import { textWidth } from "../../../ui/text.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import type { View } from "../rules/types.ts";
import { capital } from "./word.ts";

const ROOMY = { columns: 9, keyWidth: 5 };
const TIGHT = { columns: 11, keyWidth: 4 };
const ROOMY_ROWS = 3;
/** An alphabet with more letters is reached by arrows on a touch screen. */
const MOST_TOUCH_LETTERS = 44;

export class Keyboard {
  readonly #letters: readonly string[];
  readonly #layout: typeof ROOMY;
  /** Hidden until an arrow is pressed, since most people type. */
  #cursor: number | undefined;

  constructor(alphabet: string) {
    this.#letters = [...alphabet];
    this.#layout = this.#letters.length <= ROOMY.columns * ROOMY_ROWS ? ROOMY : TIGHT;
  }

  get selected(): string | undefined {
    return this.#cursor === undefined ? undefined : this.#letters[this.#cursor];
  }

  move(arrow: Arrow): void {
    const { columns } = this.#layout;
    const step = { left: -1, right: 1, up: -columns, down: columns }[arrow];
    this.#cursor =
      this.#cursor === undefined ? 0 : clamp(this.#cursor + step, 0, this.#letters.length - 1);
  }

  draw(canvas: Canvas, view: View, guess: (letter: string) => void): void {
    const { columns, keyWidth } = this.#layout;
    const rows = Math.ceil(this.#letters.length / columns);
    const height = rows <= ROOMY_ROWS ? 2 : 1;
    const shownRows = Math.min(rows, Math.floor(canvas.height / height));
    const first = scrollTo(Math.floor((this.#cursor ?? 0) / columns), shownRows, rows) * columns;
    const left = Math.floor((canvas.width - columns * keyWidth + 1) / 2);
    for (const [n, letter] of this.#letters.slice(first, first + shownRows * columns).entries()) {
      const area = {
        x: left + (n % columns) * keyWidth,
        y: Math.floor(n / columns) * height,
        width: keyWidth,
        height,
      };
      canvas.region(area).centre(0, keyFace(letter, view, letter === this.selected));
      canvas.hotspot(area, () => guess(letter));
    }
    if (first > 0) canvas.right(canvas.width, 0, "↑", { color: "muted" });
    if (first + shownRows * columns < this.#letters.length) {
      canvas.right(canvas.width, canvas.height - 1, "↓", { color: "muted" });
    }
  }

  touchRows({ guessed }: View): TouchButton[][] {
    if (this.#letters.length > MOST_TOUCH_LETTERS)
      return [[...ARROW_BUTTONS, button("Guess", "enter")]];
    const { columns } = this.#layout;
    const buttons = this.#letters.map((letter) =>
      button(guessed.includes(letter) ? "·" : capital(letter), letter),
    );
    return Array.from({ length: Math.ceil(buttons.length / columns) }, (_, row) =>
      buttons.slice(row * columns, (row + 1) * columns),
    );
  }
}

function keyFace(letter: string, { guessed, wrong }: View, isSelected: boolean): Line {
  const isWrong = wrong.includes(letter);
  const label = isWrong ? "·".padEnd(textWidth(letter)) : capital(letter);
  const face = isSelected ? `[${label}]` : ` ${label} `;
  if (isWrong) return [[face, { color: "danger" }]];
  if (guessed.includes(letter)) return [[face, { color: "good", bold: true, inverse: true }]];
  return [[face, isSelected ? { color: "accent", bold: true } : { bold: true }]];
}
