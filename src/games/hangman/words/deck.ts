import * as v from "valibot";
import type { Random } from "../../../engine/random.ts";

const memorySchema = v.object({ used: v.array(v.string()) });

/** Words, not their places, so that it stays true if the list is edited between two visits. */
type Memory = v.InferOutput<typeof memorySchema>;

/** Draws words so that none comes twice until all have been used. */
export class Deck {
  readonly #words: readonly string[];
  #unused: string[];
  #used: string[] = [];

  /** Goes on from what another deck's `memory()` gave. Anything else starts it afresh. */
  constructor(words: readonly string[], memory?: unknown) {
    this.#words = words;
    this.#unused = words.slice();
    if (!v.is(memorySchema, memory)) return;
    const used = new Set(memory.used);
    this.#used = words.filter((word) => used.has(word));
    this.#unused = words.filter((word) => !used.has(word));
  }

  /** Never empty: once every word has been used, they all come back. */
  get unused(): readonly string[] {
    if (this.#unused.length === 0) {
      this.#unused = this.#words.slice();
      this.#used = [];
    }
    return this.#unused;
  }

  draw(random: Random): string {
    return this.#take(random.below(this.unused.length));
  }

  discard(word: string): void {
    const at = this.#unused.indexOf(word);
    if (at >= 0) this.#take(at);
  }

  memory(): Memory {
    return { used: this.#used.slice() };
  }

  #take(at: number): string {
    const [word = ""] = this.#unused.splice(at, 1);
    this.#used.push(word);
    return word;
  }
}
