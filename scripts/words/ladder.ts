// Puts words in order of how hard they are for a person.
//
// The solver is no guide to that, since it finds "rhythm" as easily as "station". A person works
// through the common letters, and thinks of words only once enough of this one shows.

import { countLetters } from "../../src/games/hangman/bots/positions.ts";
import { MAX_CHANCES } from "../../src/games/hangman/rules/limits.ts";
import { blanksIn } from "../../src/games/hangman/rules/patterns.ts";
import { countMisses, type Guesser } from "./misses.ts";

/** By frequency in prose, by frequency in a dictionary, and vowels first. */
const HABITS = [
  "etaoinshrdlcumwfgypbvkjxqz",
  "eiarntoslcupmdhgbyfvwkxzqj",
  "aeiourstnlmcdphbgyfwkvzxjq",
];
/** A word comes to mind once this share of its letters shows. */
const TELLING_SHARE = 0.5;
/** Being outside the commonest words is as hard as this many misses. */
const RARITY_IN_MISSES = 1;
/** Shared among a word's different letters: few of them leave little to hit, whatever the habit. */
const SHORTNESS_IN_MISSES = 12;

export function easiestFirst(words: readonly string[], commonest: ReadonlySet<string>): string[] {
  const trials = HABITS.map((habit) => countMisses(words, MAX_CHANCES, personWith(habit)));
  const difficulty = (word: string): number =>
    trials.reduce((sum, misses) => sum + (misses.get(word) ?? 0), 0) / trials.length +
    SHORTNESS_IN_MISSES / new Set(word).size +
    (commonest.has(word) ? 0 : RARITY_IN_MISSES);
  return words
    .map((word) => ({ word, difficulty: difficulty(word) }))
    .sort((a, b) => a.difficulty - b.difficulty)
    .map(({ word }) => word);
}

function personWith(habit: string): Guesser {
  return (family, view) => {
    const { pattern, guessed } = view;
    if (1 - blanksIn(pattern) / pattern.length < TELLING_SHARE) {
      return [...habit].find((letter) => !guessed.includes(letter));
    }
    return family.length === 1 ? undefined : countLetters(family, view)[0]?.letter;
  };
}
