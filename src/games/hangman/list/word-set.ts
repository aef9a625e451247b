const FIRST_CAPACITY = 1024;
/** That of the FNV-1a hash. */
const HASH_PRIME = 0x01000193;

/**
 * Words in the order added, once each. A `Set` would do, but with a million words it takes
 * several times as long as this hash table, which keeps its slots in one array of numbers.
 */
export class WordSet {
  readonly words: string[] = [];
  /** Pairs of a word's hash and its place in `words`, counted from 1 so that 0 means empty. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);

  readonly #hashStart: number;

  /** From a fixed start, a list could be made whose words all collide. Order never depends on it. */
  constructor(hashStart = Math.random() * 2 ** 32) {
    this.#hashStart = hashStart | 0;
  }

  /** Says whether the word was new. */
  add(word: string): boolean {
    let hash = this.#hashStart;
    for (let at = 0; at < word.length; at++)
      hash = Math.imul(hash ^ word.charCodeAt(at), HASH_PRIME);
    const slot = this.#find(hash, word);
    if (this.#slots[slot + 1] !== 0) return false;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = this.words.push(word);
    if (4 * this.words.length > this.#slots.length) this.#grow();
    return true;
  }

  /** The slot that holds `word`, or else the empty one where it belongs. */
  #find(hash: number, word?: string): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 2) & mask) {
      const place = slots[slot + 1] ?? 0;
      if (place === 0 || (slots[slot] === hash && this.words[place - 1] === word)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      const hash = old[from] ?? 0;
      const place = old[from + 1] ?? 0;
      if (place === 0) continue;
      const slot = this.#find(hash);
      this.#slots[slot] = hash;
      this.#slots[slot + 1] = place;
    }
  }
}
