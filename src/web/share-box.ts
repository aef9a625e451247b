import { element } from "./page.ts";

/** Holds a link or a result to copy, for as long as the screen speaks of it. */
export class ShareBox {
  readonly button = element("share-copy", HTMLButtonElement);
  readonly #form = element("share", HTMLFormElement);
  readonly #text = element("share-text", HTMLTextAreaElement);
  #dialog: object | undefined;

  constructor() {
    // The newer clipboard interface does not exist over plain HTTP, so this goes by the older one.
    this.button.onclick = () => {
      this.#text.select();
      if (document.execCommand("copy")) this.button.focus();
      else this.button.textContent = "Copy it by hand";
    };
    document.addEventListener("copy", (event) => {
      const isOtherText = document.activeElement !== this.#text && getSelection()?.toString();
      if (!this.isOpen || isOtherText) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", this.#text.value);
      this.button.textContent = "Copied";
    });
  }

  get isOpen(): boolean {
    return !this.#form.hidden;
  }

  offer(text: string): void {
    this.#text.value = text;
    this.button.textContent = "Copy";
    this.#form.hidden = false;
    this.#dialog = undefined;
  }

  /** Says whether that worked. If not, the text is left on offer, to be copied by hand. */
  copy(text: string): boolean {
    const { activeElement } = document;
    this.offer(text);
    this.#text.select();
    if (!document.execCommand("copy")) return false;
    this.withdraw();
    if (activeElement instanceof HTMLElement) activeElement.focus();
    return true;
  }

  /** The first screen after an offer is its dialog, and the offer goes when that does. */
  follow(screen: object): void {
    this.#dialog ??= screen;
    if (this.isOpen && screen !== this.#dialog) this.withdraw();
  }

  withdraw(): void {
    this.#form.hidden = true;
    this.#text.value = "";
  }
}
