import type { Canvas } from "../canvas.ts";
import { centred, clamp, type Rect, type Size } from "../geometry.ts";
import type { Key } from "../keys.ts";
import type { Hint } from "../screen.ts";
import { textWidth, wrap } from "../text.ts";
import type { Role } from "../theme.ts";
import { panel, rightBorder } from "./panel.ts";
import { Scroller } from "./scroller.ts";

const LEAST_WIDTH = 28;
const MOST_WIDTH = 60;
const FEWEST_MESSAGE_ROWS = 3;

export interface Dialog {
  readonly title: string;
  readonly message?: string;
  readonly color?: Role;
}

/** Between the border and the text, on each side. */
const marginIn = ({ width }: Size): number => (width < MOST_WIDTH ? 1 : 2);

/** The longest line that a dialog can hold in this room. */
export function dialogWidth(room: Size): number {
  return Math.min(MOST_WIDTH, room.width - 2 - 2 * marginIn(room));
}

/** A box in the middle of the screen, with a message that scrolls if it must. */
export class DialogBox {
  readonly color: Role;
  readonly #dialog: Dialog;
  readonly #scroller = new Scroller();

  constructor(dialog: Dialog) {
    this.#dialog = dialog;
    this.color = dialog.color ?? "accent";
  }

  hints(): Hint[] {
    return this.#scroller.hasMore ? [{ keys: "PgDn", does: "more", press: "pagedown" }] : [];
  }

  scroll(key: Key): void {
    this.#scroller.key(key);
  }

  /** The rows that are left under the whole message, with the box at its tallest. */
  spareRows(room: Size): number {
    return room.height - 5 - this.#messageIn(room).length;
  }

  /** Returns as much as there is of the size `wanted` under the message, and the border beside it. */
  draw(canvas: Canvas, wanted: Size): { body: Canvas; border: Rect } {
    const { title } = this.#dialog;
    const message = this.#messageIn(canvas);
    const widths = [LEAST_WIDTH, wanted.width, textWidth(title), ...message.map(textWidth)];
    const width = Math.min(dialogWidth(canvas), Math.max(...widths));
    const gap = Math.min(1, message.length);
    const padding = message.length + gap + wanted.height + 4 <= canvas.height ? 1 : 0;
    const room = canvas.height - 2 - 2 * padding - gap;
    const fewest = Math.min(message.length, FEWEST_MESSAGE_ROWS);
    const textRows = clamp(room - wanted.height, fewest, message.length);
    const height = Math.min(wanted.height, room - textRows);

    const x = marginIn(canvas);
    const size = { width: width + 2 * x + 2, height: textRows + gap + height + 2 * padding + 2 };
    const area = centred(size, canvas);
    const inside = panel(canvas, area, { title, color: this.color });
    const text = inside.region({ x, y: padding, width, height: textRows });
    this.#scroller.fit(text, message.length);
    const { top, hasMore } = this.#scroller;
    for (const [y, line] of message.slice(top, top + textRows).entries()) text.text(0, y, line);
    if (hasMore) inside.right(x + width, padding + textRows, "↓ more", { color: this.color });

    const y = padding + textRows + gap;
    const border = rightBorder(area);
    return {
      body: inside.region({ x, y, width, height }),
      border: { ...border, y: border.y + y, height },
    };
  }

  #messageIn(room: Size): string[] {
    return this.#dialog.message ? wrap(this.#dialog.message, dialogWidth(room)) : [];
  }
}
