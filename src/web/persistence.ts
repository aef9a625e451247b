import type { Persistence } from "../app/ports.ts";

/** Asks the browser never to erase the site's storage. */
export class BrowserPersistence implements Persistence {
  answer: Persistence["answer"] = "none yet";
  readonly #answered: () => void;
  #hasAsked = false;

  constructor(answered: () => void) {
    this.#answered = answered;
  }

  ask(): void {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    void request().then((answer) => {
      this.answer = answer;
      this.#answered();
    });
  }
}

async function request(): Promise<Persistence["answer"]> {
  try {
    return (await navigator.storage.persist()) ? "granted" : "refused";
  } catch {
    // Over plain HTTP, as in a classroom, there is no `navigator.storage`.
    return "cannot ask";
  }
}
