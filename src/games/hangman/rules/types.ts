import type { Topic } from "./limits.ts";

export interface Setup {
  /** The word, or in evil mode every word that it might be. All look alike while blank. */
  readonly candidates: readonly string[];
  /** The letters that can be guessed. Any other character shows from the start. */
  readonly alphabet: string;
  readonly chances: number;
  readonly evil: boolean;
  /** Where the word came from, such as "easy words". */
  readonly source: string;
  /** What kind of thing the word is, which the player is told. */
  readonly topic?: Topic;
  /** What a hint says. Without it, there is none to be had. */
  readonly hint?: string;
  /** The list's own clue, with no gaps, to show once the game is over. */
  readonly clue?: string;
}

export interface State {
  readonly setup: Setup;
  /** The words that agree with every answer so far. Never empty. */
  candidates: readonly string[];
  pattern: string;
  readonly guessed: string[];
  readonly wrong: string[];
  hintTaken: boolean;
}

/** One letter, or "hint". */
export type Move = string;

export interface View {
  /** The word so far, with "_" for each hidden letter: "h_ll_". */
  readonly pattern: string;
  readonly alphabet: string;
  /** Every letter tried, in order. */
  readonly guessed: string;
  /** Those that were not in the word, in order. */
  readonly wrong: string;
  readonly chances: number;
  readonly chancesLeft: number;
  /** Whether the move "hint" is allowed now. */
  readonly canHint: boolean;
  /** Null until it has been paid for. */
  readonly hint: string | null;
  /** Null until the game is over. */
  readonly word: string | null;
  /** Only once the game is over, and if the setup has one. */
  readonly clue?: string;
  readonly evil: boolean;
  /** How many words the host is still choosing among: 1 in a fair game. */
  readonly candidateCount: number;
  readonly source: string;
  /** Only if the setup has one. */
  readonly topic?: Topic;
}

export type Event =
  | { readonly kind: "hit"; readonly letter: string; readonly times: number }
  | { readonly kind: "miss"; readonly letter: string }
  | { readonly kind: "hint" };

export interface Briefing {
  /** Every word that a game may use. */
  readonly words: readonly string[];
}

export interface Hangman {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly view: View;
  readonly event: Event;
  readonly briefing: Briefing;
}
