import type { Bot } from "../../../engine/rules.ts";
import type { Briefing, Hangman, View } from "../rules/types.ts";
import { Position } from "./positions.ts";

/** Picks a letter, given the words that still fit. It must always pick the same one for them. */
export type Strategy = (words: readonly string[], view: View) => string;

/** Makes a bot of a strategy. Many games open alike, so it remembers what it chose where. */
export function guesser(strategy: Strategy, briefing?: Briefing): Bot<Hangman> {
  const wholeList = new Position(briefing?.words ?? []);
  const choices = new WeakMap<Position, { chancesLeft: number; letter: string }>();
  return (view) => {
    const position = wholeList.find(view);
    const known = choices.get(position);
    if (known?.chancesLeft === view.chancesLeft) return known.letter;
    const letter = strategy(position.words, view);
    choices.set(position, { chancesLeft: view.chancesLeft, letter });
    return letter;
  };
}
