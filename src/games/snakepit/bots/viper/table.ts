// The transposition table: what the search has learnt of each position that it has been to.

/** A search that is cut short learns only a bound on the score. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

const FEWEST_SLOTS = 256;
const MOST_SLOTS = 2 ** 17;
const FIELDS = 2;

/** An entry is two words: the key, and then score, depth, bound and best move, packed together. */
export class Table {
  readonly #words: Int32Array;

  constructor(wanted: number) {
    let slots = FEWEST_SLOTS;
    while (slots < Math.min(wanted, MOST_SLOTS)) slots *= 2;
    this.#words = new Int32Array(FIELDS * slots);
  }

  /** The entry for `key`, or 0. */
  find(key: number): number {
    const words = this.#words;
    const slot = this.#slotOf(key);
    if (words[slot] === key) return words[slot + 1] ?? 0;
    return words[slot + FIELDS] === key ? (words[slot + FIELDS + 1] ?? 0) : 0;
  }

  /** A key has two slots. The first keeps the deeper search, and the second the newer. */
  store(key: number, score: number, depth: number, bound: number, move: number): void {
    const words = this.#words;
    let slot = this.#slotOf(key);
    if (words[slot] !== key && depthOf(words[slot + 1] ?? 0) > depth) slot += FIELDS;
    words[slot] = key;
    words[slot + 1] = (score << 16) | (depth << 10) | (bound << 8) | (move & 0xff);
  }

  #slotOf(key: number): number {
    return key & (this.#words.length - 2 * FIELDS);
  }
}

export function scoreOf(entry: number): number {
  return entry >> 16;
}

export function moveOf(entry: number): number {
  return entry & 0xff;
}

function depthOf(entry: number): number {
  return (entry >> 10) & 0x3f;
}

/** Whether the entry already answers a search of this depth, between these scores. */
export function settles(entry: number, depth: number, alpha: number, beta: number): boolean {
  if (depthOf(entry) < depth) return false;
  const bound = (entry >> 8) & EXACT;
  if (bound === AT_LEAST) return scoreOf(entry) >= beta;
  return bound === AT_MOST ? scoreOf(entry) <= alpha : bound === EXACT;
}
