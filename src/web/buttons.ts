import { contains, type Point, type Rect } from "../ui/geometry.ts";
import { DOUBLE_TAP } from "../ui/gestures.ts";
import type { TouchButton, TouchControls } from "../ui/screen.ts";
import { element } from "./page.ts";

/** Buttons are not in cells, so they measure a double tap's reach in pixels. */
const DOUBLE_TAP_PIXELS = 40;

/** A press that counted, and what the player could see as it landed. */
interface Tap {
  readonly at: Point;
  readonly time: number;
  readonly screen: object | undefined;
  readonly buttons: readonly { readonly meaning: string; readonly area: Rect }[];
}

/** The buttons that stand in for a keyboard. Each acts as a finger lands, whatever others are down. */
export class Buttons {
  readonly #press: (key: string) => void;
  readonly #box = element("controls", HTMLElement);
  #shown = "";
  #screen: object | undefined;
  #lastTap: Tap | undefined;

  constructor(press: (key: string) => void) {
    this.#press = press;
    // A long press would open the browser's menu.
    this.#box.oncontextmenu = (event) => event.preventDefault();
  }

  /** `screen` is only compared: the same button on another screen does something else. */
  offer({ rows, swipes }: TouchControls, screen: object): void {
    this.#screen = screen;
    const description = JSON.stringify([rows, swipes]);
    if (description === this.#shown) return;
    this.#shown = description;
    const filled = rows.filter((row) => row.length > 0);
    this.#box.replaceChildren(...filled.map((row) => this.#row(row)));
    // A game that is steered by swipes has its four arrows first.
    if (swipes) this.#box.firstElementChild?.classList.add("pad");
  }

  #row(buttons: readonly TouchButton[]): HTMLElement {
    const row = document.createElement("div");
    row.style.setProperty("--buttons", `${buttons.length}`);
    row.append(...buttons.map((button) => this.#button(button)));
    return row;
  }

  #button({ label, press }: TouchButton): HTMLButtonElement {
    const button = document.createElement("button");
    button.textContent = label;
    button.value = JSON.stringify([label, press]);
    const act = (): void => {
      for (const key of press) this.#press(key);
    };
    button.onpointerdown = (event) => {
      const tap = this.#tapOf(event);
      if (event.button !== 0 || this.#isOnNewcomer(tap, button.value)) return;
      this.#lastTap = tap;
      act();
    };
    // With the focus, it would take the next Enter or Space from a keyboard.
    button.onmousedown = (event) => event.preventDefault();
    // A keyboard, a switch or a voice clicks with no pointer.
    button.onclick = ({ detail, timeStamp }) => {
      if (detail === 0 && !this.#recentTap(timeStamp)) act();
    };
    return button;
  }

  #tapOf({ clientX, clientY, timeStamp }: PointerEvent): Tap {
    const buttons = [...this.#box.querySelectorAll("button")].map((button) => ({
      meaning: button.value,
      area: button.getBoundingClientRect(),
    }));
    return { at: { x: clientX, y: clientY }, time: timeStamp, screen: this.#screen, buttons };
  }

  #recentTap(now: number): Tap | undefined {
    return this.#lastTap && now - this.#lastTap.time <= DOUBLE_TAP.ms ? this.#lastTap : undefined;
  }

  /** Whether this is the second half of a double tap, on a button that the first half brought up. */
  #isOnNewcomer({ at, time, screen, buttons }: Tap, meaning: string): boolean {
    const last = this.#recentTap(time);
    if (!last || Math.hypot(at.x - last.at.x, at.y - last.at.y) > DOUBLE_TAP_PIXELS) return false;
    // Its middle, because a browser gives a touch in a gap to the nearest button.
    const now = buttons.find((button) => button.meaning === meaning)?.area;
    const middle = now ? { x: now.x + now.width / 2, y: now.y + now.height / 2 } : at;
    const wasThere = last.buttons.some(
      (old) => old.meaning === meaning && [at, middle].some(({ x, y }) => contains(old.area, x, y)),
    );
    return screen !== last.screen || !wasThere;
  }
}
