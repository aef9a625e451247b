import type { BuiltInBot } from "../../../engine/rules.ts";
import type { Hangman } from "../rules/types.ts";
import { guesser, type Strategy } from "./guesser.ts";
import { countLetters } from "./positions.ts";

const commonestLetter: Strategy = (words, view) => countLetters(words, view)[0]?.letter ?? "";

export const greedy: BuiltInBot<Hangman> = {
  name: "greedy",
  summary: "Guesses the letter that is in the most words that still fit.",
  create: (briefing) => guesser(commonestLetter, briefing),
};
