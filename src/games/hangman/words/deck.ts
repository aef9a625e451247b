import type { Random } from "../../../engine/random.ts";

/** Draws words so that none comes twice until all have been used. */
export class Deck {
  readonly #words: readonly string[];
  #unused: string[] = [];

  constructor(words: readonly string[]) {
    this.#words = words;
  }

  /** Never empty: once every word has been used, they all come back. */
  get unused(): readonly string[] {
    return this.#refilled();
  }

  draw(random: Random): string {
    const [word = ""] = this.#refilled().splice(random.below(this.#unused.length), 1);
    return word;
  }

  discard(word: string): void {
    const at = this.#unused.indexOf(word);
    if (at >= 0) this.#unused.splice(at, 1);
  }

  #refilled(): string[] {
    if (this.#unused.length === 0) this.#unused = this.#words.slice();
    return this.#unused;
  }
}
