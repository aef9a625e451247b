import type { Arrow } from "../ui/keys.ts";
import type { TouchButton, TouchControls } from "../ui/screen.ts";
import { element } from "./page.ts";

const SWIPE_PIXELS = 24;

interface Listener {
  press(key: string): void;
  click(event: MouseEvent): void;
}

/** Clicks and swipes on the screen, and the buttons that stand in for a keyboard. */
export class Touchpad {
  readonly #listener: Listener;
  readonly #room = element("room", HTMLElement);
  #shown = "";
  #swipes = false;
  #gesture: { x: number; y: number; last?: Arrow } | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    this.#room.addEventListener("pointerdown", ({ clientX, clientY }) => {
      this.#gesture = { x: clientX, y: clientY };
    });
    this.#room.addEventListener("pointermove", (event) => this.#moved(event));
    this.#room.addEventListener("pointerup", (event) => {
      if (this.#gesture && !this.#gesture.last && event.button === 0) listener.click(event);
      this.#gesture = undefined;
      // A laptop may have a touch screen as well as a mouse.
      if (event.pointerType === "touch") document.body.classList.add("touch");
    });
  }

  /** Buttons are rebuilt only when they change, so that none vanishes under a finger. */
  offer(controls: TouchControls): void {
    const description = JSON.stringify(controls);
    if (description === this.#shown) return;
    this.#shown = description;
    this.#swipes = controls.swipes ?? false;
    this.#room.classList.toggle("swipes", this.#swipes);
    const rows = controls.rows
      .filter((row) => row.length > 0)
      .map((buttons) => {
        const row = document.createElement("div");
        row.append(...buttons.map((button) => this.#button(button)));
        return row;
      });
    element("controls", HTMLElement).replaceChildren(...rows);
  }

  #button({ label, press }: TouchButton): HTMLButtonElement {
    const button = document.createElement("button");
    button.textContent = label;
    button.onclick = () => {
      for (const key of press) this.#listener.press(key);
    };
    return button;
  }

  /** One stroke may turn several corners without the finger lifting. */
  #moved({ clientX, clientY, buttons }: PointerEvent): void {
    const gesture = this.#gesture;
    if (!gesture || !this.#swipes || buttons === 0) return;
    const [across, down] = [clientX - gesture.x, clientY - gesture.y];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    const sideways = across > 0 ? "right" : "left";
    const arrow = Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? "down" : "up";
    if (arrow !== gesture.last) this.#listener.press(arrow);
    this.#gesture = { x: clientX, y: clientY, last: arrow };
  }
}
