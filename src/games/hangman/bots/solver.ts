import type { BuiltInBot } from "../../../engine/rules.ts";
import type { Hangman } from "../rules/types.ts";
import { guesser } from "./guesser.ts";
import { type Clues, countLetters } from "./positions.ts";
import { MAX_SEARCHED_LETTERS, Search } from "./search.ts";

/** Counted in words sifted, never in time, so that every machine plays the same game. */
const WORK_PER_MOVE = 2_000_000;
/** With more words than this, the search would spend all its work on one line of play. */
const MAX_SEARCHED_WORDS = 20_000;

/** The letter that loses the fewest of `words`, as far as the search can see. */
export function bestLetter(
  words: readonly string[],
  view: Clues & { readonly chancesLeft: number },
  work = WORK_PER_MOVE,
): string {
  const counts = countLetters(words, view);
  const [commonest] = counts;
  if (!commonest) return "";
  const isFree = commonest.words === words.length;
  const cannotLose = words.length <= view.chancesLeft;
  if (isFree || cannotLose || words.length > MAX_SEARCHED_WORDS) return commonest.letter;

  const letters = counts.slice(0, MAX_SEARCHED_LETTERS).map(({ letter }) => letter);
  return new Search(words, letters, work).bestLetter(view.chancesLeft) ?? commonest.letter;
}

export const solver: BuiltInBot<Hangman> = {
  name: "solver",
  summary: "Searches ahead for the letter that loses the fewest words.",
  create: (briefing) => guesser(bestLetter, briefing),
};
