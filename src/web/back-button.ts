import { addInnerEntry, isAtNewLink, isOnInnerEntry } from "./address.ts";

/**
 * Makes the browser's Back go up one screen. Away from the main menu the history has one entry
 * more, for Back to take; on the main menu it has none, so that Back leaves the page.
 */
export class BackButton {
  #isInside = false;
  /** Whether a step through the history that was asked for here is still under way. */
  #isStepping = false;
  #hasEntryAhead = false;

  constructor(goUp: () => void) {
    window.addEventListener("popstate", () => {
      // A link that is pasted over the address reloads the page.
      if (isAtNewLink()) return;
      const isBack = !this.#isStepping && this.#isInside && !isOnInnerEntry();
      this.#isStepping = false;
      this.#hasEntryAhead = isBack;
      if (isBack) goUp();
      else this.#settle();
    });
  }

  follow(isInside: boolean): void {
    this.#isInside = isInside;
    this.#settle();
  }

  #settle(): void {
    const hasEntryAhead = this.#hasEntryAhead;
    this.#hasEntryAhead = false;
    if (this.#isStepping || this.#isInside === isOnInnerEntry()) return;
    // Browsers skip an entry that is added straight after Back, so the old one is used again.
    this.#isStepping = !this.#isInside || hasEntryAhead;
    if (this.#isStepping) history.go(this.#isInside ? 1 : -1);
    else addInnerEntry();
  }
}
