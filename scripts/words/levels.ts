// Sorts the words into three levels of equal size.

import { bestLetter } from "../../src/games/hangman/bots/solver.ts";
import { DEFAULT_CHANCES, LEVELS, type Level } from "../../src/games/hangman/rules/limits.ts";
import { countMisses } from "./misses.ts";

/** The solver gets less work than in a game, so that a build takes seconds. */
const WORK_PER_MOVE = 20_000;
/** Being outside the commonest words is as hard as this many misses. */
const RARITY_IN_MISSES = 1.5;

export function levelsOf(
  words: readonly string[],
  commonest: ReadonlySet<string>,
): Map<string, Level> {
  const misses = countMisses(words, DEFAULT_CHANCES, (family, view) =>
    family.length === 1 ? undefined : bestLetter(family, view, WORK_PER_MOVE),
  );
  const difficulty = (word: string) =>
    (misses.get(word) ?? 0) + (commonest.has(word) ? 0 : RARITY_IN_MISSES);
  // Of two words that are otherwise as hard, the one with more different letters is easier to hit.
  const ranked = words
    .map((word) => ({ word, difficulty: difficulty(word), letters: new Set(word).size }))
    .sort((a, b) => a.difficulty - b.difficulty || b.letters - a.letters);
  const levelAt = (rank: number) => LEVELS[Math.floor((rank * LEVELS.length) / words.length)];
  return new Map(ranked.map(({ word }, rank) => [word, levelAt(rank) ?? "hard"]));
}
