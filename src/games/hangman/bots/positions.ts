// Which words of a list still fit a game, and how often each letter occurs among them.

import { type Lettering, letteringOf, lettersOf } from "../rules/letters.ts";
import { familiesOf, patternOf, untried } from "../rules/patterns.ts";
import type { View } from "../rules/types.ts";

/** The part of a view that says which letters are left to try. */
export type Clues = Pick<View, "alphabet" | "guessed">;

/** Sifting this few words again costs less than remembering the result. */
const FEW_WORDS = 8;

/** The words that fit some point in a game. Games that pass the same way share one position. */
export class Position {
  readonly words: readonly string[];
  /** By the letter guessed next, and then by the pattern that it gives. */
  readonly #next = new Map<string, Map<string, Position>>();

  constructor(words: readonly string[]) {
    this.words = words;
  }

  /** Follows a game's guesses down from the whole list. */
  find({ pattern, alphabet, guessed }: View): Position {
    const hidden = new Set(alphabet);
    const lettering = letteringOf(alphabet);
    let position = this.#after(alphabet, hidden, pattern, lettering);
    for (const letter of guessed) {
      if (position.words.length <= FEW_WORDS) break;
      hidden.delete(letter);
      position = position.#after(letter, hidden, pattern, lettering);
    }
    if (position.words.length > FEW_WORDS) return position;
    const families = familiesOf(position.words, untried(alphabet, guessed), lettering);
    return new Position(families.get(pattern) ?? []);
  }

  #after(
    step: string,
    hidden: ReadonlySet<string>,
    pattern: string,
    lettering: Lettering,
  ): Position {
    let families = this.#next.get(step);
    if (!families) {
      families = new Map();
      for (const [key, words] of familiesOf(this.words, hidden, lettering))
        families.set(key, new Position(words));
      this.#next.set(step, families);
    }
    return families.get(patternOf(pattern, hidden, lettering)) ?? new Position([]);
  }
}

export interface LetterCount {
  readonly letter: string;
  /** How many of the words contain it. */
  readonly words: number;
}

/** Every untried letter, the commonest first, and otherwise in the alphabet's order. */
export function countLetters(words: readonly string[], clues: Clues): LetterCount[] {
  const counts = new Map<string, number>();
  const lettering = letteringOf(clues.alphabet);
  for (const word of words) {
    for (const letter of new Set(lettersOf(word, lettering)))
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return [...untried(clues.alphabet, clues.guessed)]
    .map((letter) => ({ letter, words: counts.get(letter) ?? 0 }))
    .sort((a, b) => b.words - a.words);
}
