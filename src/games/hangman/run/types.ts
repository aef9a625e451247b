import type { Topic } from "../rules/limits.ts";
import type * as Single from "../rules/types.ts";

export interface Entry {
  /** In the letters a to z. */
  readonly word: string;
  /** What a hint says. Without it, there is none to be had. */
  readonly hint?: string;
  /** Shown once the word is found or lost. */
  readonly meaning?: string;
}

export interface Setup {
  /** In the order of play. */
  readonly words: readonly Entry[];
  /** Where they came from, such as "common words". */
  readonly source: string;
  readonly topic?: Topic;
}

/** What finding a word earned. */
export interface Award {
  readonly word: string;
  readonly worth: number;
  readonly bonus: number;
  readonly livesBack: number;
}

export interface State {
  readonly setup: Setup;
  /** Of the word in hand, from 1. */
  number: number;
  /** That word as a single game, whose chances are the lives that it began with. */
  game: Single.State;
  /** One for each word found. */
  readonly awards: Award[];
}

/** One letter, "hint" or "next". */
export type Move = string;

/** The word in hand as a single game shows it, with lives for chances, and the run around it. */
export interface View extends Single.View {
  readonly number: number;
  readonly wordCount: number;
  readonly score: number;
  /** What finding this word earns, before the bonus. */
  readonly worth: number;
  /** What is left of this word's bonus. */
  readonly bonus: number;
  readonly awards: readonly Award[];
  /** Whether the word is found, and the run waits for "next". */
  readonly isBetweenWords: boolean;
}

export type Event = Single.Event | { readonly kind: "next" };

export interface HangmanRun {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly event: Event;
  readonly briefing: undefined;
}
