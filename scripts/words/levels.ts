// Sorts the words into three levels of equal size.

import { bestLetter } from "../../src/games/hangman/bots/solver.ts";
import { LATIN } from "../../src/games/hangman/rules/letters.ts";
import { DEFAULT_CHANCES, LEVELS, type Level } from "../../src/games/hangman/rules/limits.ts";
import { familiesOf, untried } from "../../src/games/hangman/rules/patterns.ts";

/** The solver gets less work than in a game, so that a build takes seconds. */
const WORK_PER_MOVE = 20_000;
/** Being outside the commonest words is as hard as this many misses. */
const RARITY_IN_MISSES = 1.5;

export function levelsOf(
  words: readonly string[],
  commonest: ReadonlySet<string>,
): Map<string, Level> {
  const misses = countMisses(words);
  const difficulty = (word: string) =>
    (misses.get(word) ?? 0) + (commonest.has(word) ? 0 : RARITY_IN_MISSES);
  // Of two words that are otherwise as hard, the one with more different letters is easier to hit.
  const ranked = words
    .map((word) => ({ word, difficulty: difficulty(word), letters: new Set(word).size }))
    .sort((a, b) => a.difficulty - b.difficulty || b.letters - a.letters);
  const levelAt = (rank: number) => LEVELS[Math.floor((rank * LEVELS.length) / words.length)];
  return new Map(ranked.map(({ word }, rank) => [word, levelAt(rank) ?? "hard"]));
}

/** Plays every word at once, by following the solver down each answer that it might get. */
function countMisses(words: readonly string[]): Map<string, number> {
  const misses = new Map<string, number>();
  const follow = (family: string[], pattern: string, guessed: string, missed: number): void => {
    const chancesLeft = DEFAULT_CHANCES - missed;
    if (family.length === 1 || chancesLeft === 0) {
      for (const word of family) misses.set(word, missed);
      return;
    }
    const view = { alphabet: LATIN, guessed, chancesLeft };
    const tried = guessed + bestLetter(family, view, WORK_PER_MOVE);
    for (const [answer, rest] of familiesOf(family, untried(LATIN, tried))) {
      follow(rest, answer, tried, missed + (answer === pattern ? 1 : 0));
    }
  };
  for (const [pattern, family] of familiesOf(words, new Set(LATIN))) follow(family, pattern, "", 0);
  return misses;
}
