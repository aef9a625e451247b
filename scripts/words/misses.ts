// Counts the misses that each word of a list costs a guesser.

import { BLANK, LATIN } from "../../src/games/hangman/rules/letters.ts";
import { familiesOf, untried } from "../../src/games/hangman/rules/patterns.ts";
import type { View } from "../../src/games/hangman/rules/types.ts";

/** Picks a letter, given the words that still fit. Undefined if it has seen which word it is. */
export type Guesser = (
  family: readonly string[],
  view: Pick<View, "pattern" | "alphabet" | "guessed" | "chancesLeft">,
) => string | undefined;

/** Plays every word at once, by following the guesser down each answer that it might get. */
export function countMisses(
  words: readonly string[],
  chances: number,
  guess: Guesser,
): Map<string, number> {
  const misses = new Map<string, number>();
  const follow = (family: string[], pattern: string, guessed: string, missed: number): void => {
    const chancesLeft = chances - missed;
    const isOver = chancesLeft === 0 || !pattern.includes(BLANK);
    const letter = isOver
      ? undefined
      : guess(family, { pattern, alphabet: LATIN, guessed, chancesLeft });
    if (letter === undefined) {
      for (const word of family) misses.set(word, missed);
      return;
    }
    const tried = guessed + letter;
    for (const [answer, rest] of familiesOf(family, untried(LATIN, tried))) {
      follow(rest, answer, tried, missed + (answer === pattern ? 1 : 0));
    }
  };
  for (const [pattern, family] of familiesOf(words, new Set(LATIN))) follow(family, pattern, "", 0);
  return misses;
}
