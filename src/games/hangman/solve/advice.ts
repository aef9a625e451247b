// What the solver makes of a puzzle that someone brings to it.

import { UsageProblem } from "../../../engine/problem.ts";
import { countLetters } from "../bots/positions.ts";
import { bestLetter } from "../bots/solver.ts";
import { BLANK, letterOf, lettersOf, placesOf } from "../rules/letters.ts";
import { MAX_WORD_LENGTH } from "../rules/limits.ts";
import { Alphabets } from "../words/alphabets.ts";
import { tidied } from "../words/entries.ts";

export interface Puzzle {
  readonly pattern: string;
  readonly wrong: string;
  /** At the start of the game. */
  readonly chances: number;
}

export interface Advice {
  readonly pattern: string;
  readonly wrong: string;
  readonly chancesLeft: number;
  /** Null if no word fits, or no letter is missing. */
  readonly best: string | null;
  /** The chance that each letter is in the word, from 0 to 1, the likeliest first. */
  readonly odds: readonly { readonly letter: string; readonly chance: number }[];
  readonly words: readonly string[];
}

export class Adviser {
  readonly #words: readonly string[];
  readonly #alphabets: Alphabets;

  constructor(words: readonly string[]) {
    this.#words = words;
    this.#alphabets = new Alphabets(words);
  }

  /** Throws a `UsageProblem` for a puzzle that no game could have come to. */
  advise(puzzle: Puzzle): Advice {
    const pattern = readPattern(puzzle.pattern);
    const shown = lettersOf(pattern);
    const wrong = [...new Set(lettersOf(puzzle.wrong))];
    const clash = wrong.find((letter) => shown.includes(letter));
    if (clash) {
      throw new UsageProblem(`"${clash}" is both in the pattern and wrong. Take it out of one.`);
    }
    const guessed = new Set([...shown, ...wrong]);
    const words = this.#words.filter(fitTest(pattern, guessed, this.#alphabets));
    const alphabet = [...new Set(words.map((word) => this.#alphabets.for(word)))].join("");
    // Someone who is still guessing has a chance left, whatever they started with.
    const chancesLeft = Math.max(1, puzzle.chances - wrong.length);
    const view = { alphabet, guessed: [...guessed].join(""), chancesLeft };
    const odds = countLetters(words, view)
      .filter((count) => count.words > 0)
      .map((count) => ({ letter: count.letter, chance: count.words / words.length }));
    const best = odds.length > 0 ? bestLetter(words, view) : null;
    return { pattern, wrong: wrong.join(""), chancesLeft, best, odds, words };
  }
}

/** People also write a blank as "." or "?", and leave out accents. */
function readPattern(typed: string): string {
  const pattern = tidied(typed.trim());
  if ([...pattern].length > MAX_WORD_LENGTH || /\d/.test(pattern)) {
    throw new UsageProblem(
      `A pattern has no digits, and at most ${MAX_WORD_LENGTH} characters, as in h_ll_.`,
    );
  }
  return pattern.includes(BLANK) ? pattern : pattern.replace(/[.?*]/g, BLANK);
}

function fitTest(pattern: string, guessed: ReadonlySet<string>, alphabets: Alphabets) {
  const wanted = placesOf(pattern).map((place) => letterOf(place) ?? place);
  return (word: string): boolean => {
    if (word.length < wanted.length) return false;
    const places = placesOf(word);
    return (
      places.length === wanted.length &&
      places.every((place, at) => {
        const letter = letterOf(place);
        if (wanted[at] !== BLANK) return wanted[at] === (letter ?? place);
        return letter !== undefined && !guessed.has(letter) && alphabets.for(word).includes(letter);
      })
    );
  };
}

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}
