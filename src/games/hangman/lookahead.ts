import type { Lookahead } from "../../engine/lookahead.ts";
import { Problem } from "../../engine/problem.ts";
import { isAscii, letteringOf, placesOf } from "./rules/letters.ts";
import { patternOf, untried } from "./rules/patterns.ts";
import { HINT } from "./rules/rules.ts";
import type { Hangman, Setup, View } from "./rules/types.ts";

const UNKNOWN_HINT = "An imagined word has no hint to give.";

export const hangmanLookahead: Lookahead<Hangman> = {
  copy: (state) => ({ ...state, guessed: [...state.guessed], wrong: [...state.wrong] }),

  legalMoves: ({ alphabet, guessed, canHint }) => [
    ...untried(alphabet, guessed),
    ...(canHint ? [HINT] : []),
  ],

  imagine(view, random, briefing) {
    if (!briefing) throw new Problem("To imagine a word, give the briefing: { words: [...] }.");
    const fitting = wordsThatFit(briefing.words, view);
    if (fitting.length === 0) throw new Problem(`No word of the briefing fits ${view.pattern}.`);
    const { alphabet, chances, evil, source, topic, pattern } = view;
    const candidates = evil
      ? random.shuffled(fitting).slice(0, view.candidateCount)
      : [random.pick(fitting)];
    const hint = view.hint ?? (view.canHint ? UNKNOWN_HINT : undefined);
    const setup: Setup = { candidates, alphabet, chances, evil, source, topic, hint };
    const [guessed, wrong] = [[...view.guessed], [...view.wrong]];
    const hintTaken = view.hint !== null;
    return { setup, state: { setup, candidates, pattern, guessed, wrong, hintTaken } };
  },
};

function wordsThatFit(words: readonly string[], { alphabet, guessed, pattern }: View): string[] {
  const hidden = untried(alphabet, guessed);
  const lettering = letteringOf(alphabet);
  const { length } = placesOf(pattern);
  // Working out a pattern is slow, and in ASCII a word's length tells most of them apart.
  const mayFit = (word: string): boolean => word.length === length || !isAscii(word);
  return words.filter((word) => mayFit(word) && patternOf(word, hidden, lettering) === pattern);
}
