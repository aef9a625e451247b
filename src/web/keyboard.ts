import type { InputEvent } from "../ui/input.ts";
import { keyOf } from "../ui/keys.ts";
import { keyFrom } from "./key-event.ts";
import { element } from "./page.ts";

const BUTTON_KEYS = ["enter", "space"];

interface Listener {
  input(event: InputEvent): void;
  /** The control of the page that Tab leads to just now, if the screen can spare that key. */
  tabStop(): HTMLElement | undefined;
}

/** Keys, pastes, and the text that an input method or a dead key composes. */
export class Keyboard {
  readonly #listener: Listener;
  /** Text is composed only in a field. This one is out of sight, except while that goes on. */
  readonly #field = element("keys", HTMLInputElement);

  constructor(listener: Listener) {
    this.#listener = listener;
    window.addEventListener("keydown", (event) => this.#pressed(event));
    window.addEventListener("paste", (event) => {
      event.preventDefault();
      const text = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n");
      if (text) listener.input({ type: "paste", text });
    });
    this.#field.addEventListener("compositionend", () => this.#takeComposed());
    this.#field.addEventListener("input", (event) => {
      if (!event.isComposing) this.#takeComposed();
    });
    element("room", HTMLElement).addEventListener("click", () => this.#takeFocus());
  }

  /** Until the player has begun, the focus stays at the top of the page, for a screen reader. */
  get hasBegun(): boolean {
    return !this.#field.hidden;
  }

  #pressed(event: KeyboardEvent): void {
    const key = keyFrom(event);
    if (!key) return;
    const isOnControl = event.target !== this.#field && event.target !== document.body;
    const isOnButton = event.target instanceof HTMLButtonElement;
    const isTab = key.name.endsWith("tab");
    if (isTab ? isOnControl : isOnButton && BUTTON_KEYS.includes(key.name)) return;
    event.preventDefault();
    const stop = isTab ? this.#listener.tabStop() : undefined;
    if (stop) {
      stop.focus();
    } else {
      this.#takeFocus();
      this.#listener.input({ type: "key", key });
    }
  }

  #takeFocus(): void {
    this.#field.hidden = false;
    this.#field.focus({ preventScroll: true });
  }

  #takeComposed(): void {
    const text = this.#field.value;
    this.#field.value = "";
    for (const char of text) this.#listener.input({ type: "key", key: keyOf(char) });
  }
}
