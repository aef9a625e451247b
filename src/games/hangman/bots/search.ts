// Looks ahead for the letter that loses the fewest words.
//
// A guess splits the words into families, one for each answer that the host might give. The
// words lost by a guess are those lost in all its families, where the family that missed goes on
// with one chance fewer. Three things keep that recursion small:
// - only the few commonest letters are tried, and one more in each pass while work remains;
// - a guess is dropped as soon as it has lost as many words as a better one;
// - the same family is reached by many orders of guesses, so results are remembered.

import { seededRandom } from "../../../engine/random.ts";
import { letteringOf, placesOf } from "../rules/letters.ts";

/** A word's letters are kept as the bits of one integer. */
export const MAX_SEARCHED_LETTERS = 31;
const MISS = 0;
/** Tags this large add up exactly, and two families share a sum too rarely to matter. */
const TAG_LIMIT = 2 ** 38;

interface Word {
  /** Bit n is set if it contains letter n. */
  readonly letterBits: number;
  /** By letter: a number for the answer that guessing it would get. */
  readonly answers: readonly number[];
  /** A family is known by the sum of its words' tags. */
  readonly tag: number;
}

interface Verdict {
  /** The words lost. Without a `letter`, it is only known that at least so many are. */
  readonly losses: number;
  readonly letter?: number;
}

export class Search {
  readonly #words: readonly Word[];
  readonly #letters: readonly string[];
  readonly #verdicts = new Map<number, Verdict>();
  #workLeft: number;
  #width = 0;

  constructor(words: readonly string[], letters: readonly string[], work: number) {
    this.#words = indexed(words, letters);
    this.#letters = letters;
    this.#workLeft = work;
  }

  /** Undefined if there was too little work for even the narrowest pass. */
  bestLetter(chances: number): string | undefined {
    let best: Verdict = { losses: this.#words.length + 1 };
    while (best.losses > 0 && this.#width < this.#letters.length) {
      this.#width += 1 + Math.floor(this.#width / 4);
      this.#verdicts.clear();
      const verdict = this.#judge(this.#words, chances, best.losses);
      if (verdict.letter !== undefined) best = verdict;
      if (this.#workLeft <= 0) break;
    }
    return best.letter === undefined ? undefined : this.#letters[best.letter];
  }

  /** The fewest of `words` that must be lost, or some number from `limit` up if it is no less. */
  #losses(words: readonly Word[], chances: number, limit: number): number {
    if (chances === 0) return words.length;
    // Each miss rules out at least one word.
    if (words.length <= chances) return 0;
    let key = chances;
    for (const word of words) key += word.tag;
    let verdict = this.#verdicts.get(key);
    if (!verdict || (verdict.letter === undefined && verdict.losses < limit)) {
      verdict = this.#judge(words, chances, limit);
      this.#verdicts.set(key, verdict);
    }
    return verdict.losses;
  }

  #judge(words: readonly Word[], chances: number, limit: number): Verdict {
    let best: Verdict = { losses: limit };
    if (this.#workLeft <= 0) return best;
    for (const letter of this.#promisingLetters(words)) {
      const [missed = [], ...hit] = split(words, letter);
      this.#workLeft -= words.length;
      let losses = this.#losses(missed, chances - 1, best.losses);
      for (const family of hit) {
        if (losses >= best.losses) break;
        if (family) losses += this.#losses(family, chances, best.losses - losses);
      }
      if (losses < best.losses) best = { losses, letter };
      if (losses === 0) break;
    }
    return best;
  }

  /** The commonest letters that tell some words apart. One that cannot miss needs no rival. */
  #promisingLetters(words: readonly Word[]): number[] {
    const counts = this.#letters.map(() => 0);
    for (const word of words) {
      for (let bits = word.letterBits; bits !== 0; bits &= bits - 1) {
        const letter = 31 - Math.clz32(bits & -bits);
        counts[letter] = (counts[letter] ?? 0) + 1;
      }
    }
    const risky: number[] = [];
    for (let letter = 0; letter < counts.length; letter++) {
      const count = counts[letter] ?? 0;
      if (count === words.length) {
        if (words.some((word) => word.answers[letter] !== words[0]?.answers[letter]))
          return [letter];
      } else if (count > 0) risky.push(letter);
    }
    return risky.sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0)).slice(0, this.#width);
  }
}

/** The families by answer, with gaps for the answers that no word gives. */
function split(words: readonly Word[], letter: number): (Word[] | undefined)[] {
  const families: (Word[] | undefined)[] = [];
  for (const word of words) {
    const answer = word.answers[letter] ?? MISS;
    const family = families[answer];
    if (family) family.push(word);
    else families[answer] = [word];
  }
  return families;
}

function indexed(words: readonly string[], letters: readonly string[]): Word[] {
  const random = seededRandom("tags");
  const lettering = letteringOf(letters.join(""));
  const answersByLetter = letters.map(() => new Map([["", MISS]]));
  return words.map((word) => {
    const revealed = new Map<string | undefined, string>();
    for (const [at, place] of placesOf(word).entries()) {
      const letter = lettering(place);
      revealed.set(letter, `${revealed.get(letter) ?? ""}${at}${place}`);
    }
    const answers = answersByLetter.map((known, letter) => {
      const answer = revealed.get(letters[letter]) ?? "";
      if (!known.has(answer)) known.set(answer, known.size);
      return known.get(answer) ?? MISS;
    });
    const letterBits = answers.reduce((bits, answer, n) => (answer ? bits | (1 << n) : bits), 0);
    return { letterBits, answers, tag: random.below(TAG_LIMIT) };
  });
}
