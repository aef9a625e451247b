import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

const FRACTION_STEPS = 2 ** 32;

/** A source of chance. Everything is built on `below`, so a test can script the draws. */
export class Random {
  /** A uniform whole number from 0 to `limit - 1`. */
  readonly below: (limit: number) => number;

  constructor(below: (limit: number) => number) {
    this.below = below;
  }

  /** A uniform whole number from 1 to `sides`. */
  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  /** A uniform number that is at least 0 and less than 1. */
  fraction(): number {
    return this.below(FRACTION_STEPS) / FRACTION_STEPS;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    const item = items.length > 0 ? items[this.below(items.length)] : undefined;
    if (item === undefined) throw new RangeError("There is nothing to pick from.");
    return item;
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    return Array.from(items, (item) => ({ item, rank: this.fraction() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }
}

/** A stream that can be split in two, which then draw alike. */
export class Stream extends Random {
  readonly copy: () => Stream;

  /** The generator is made at the first draw, since most moves of most bots need none. */
  constructor(state: () => readonly number[]) {
    let generator: ReturnType<typeof xoroshiro128plusFromState> | undefined;
    super((limit) => {
      generator ??= xoroshiro128plusFromState(state());
      return uniformInt(generator, 0, limit - 1);
    });
    this.copy = () => {
      const now = generator?.getState();
      return new Stream(now ? () => now : state);
    };
  }
}

/** The same seed gives the same stream for ever: every stored record depends on it. */
export function seededRandom(seed: string): Random {
  return seededStream(seed);
}

export function seededStream(seed: string): Stream {
  return new Stream(() => stateOf(seed));
}

/** A one-way hash, so that a bot cannot work back to the game's hidden facts. */
export function botSeed(gameSeed: string, seat: number): string {
  return bytesToHex(digest(`bot/${seat}/${gameSeed}`).subarray(0, 16));
}

/** A fresh stream for each move, so that a bot in a resumed game draws what it would have. */
export function randomsByMove(seed: string): (moveNumber: number) => Random {
  const state = stateOf(seed);
  return (moveNumber) => new Stream(() => state.map((word) => scramble(word + moveNumber)));
}

function digest(text: string): Uint8Array {
  return sha256(new TextEncoder().encode(text));
}

function stateOf(seed: string): number[] {
  const hash = new DataView(digest(seed).buffer);
  return [0, 4, 8, 12].map((offset) => hash.getInt32(offset));
}

/** Spreads neighbouring numbers far apart (the constants are MurmurHash3's). */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
