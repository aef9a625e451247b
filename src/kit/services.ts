// What the app does for a game, during one player's visit.

import type { Cancel, Clock } from "../engine/clock.ts";
import type { Match } from "../engine/match.ts";
import type { GameTypes, Outcome, Seat } from "../engine/rules.ts";
import type { Seating } from "../engine/table.ts";
import type { Network } from "../net/connection.ts";
import type { Deal, Play } from "./play.ts";
import type { Terminal } from "./terminal.ts";

export interface TextFile {
  /** Without a byte-order mark, and with every line end made `\n`. */
  readonly text: string;
  /** The encoding's name, if it had to be guessed. */
  readonly guessedEncoding?: string;
}

/** A game's own small files in the data folder. Names are letters, digits, `-`, `_` and `.`. */
export interface GameFolder {
  names(): string[];
  read(name: string): string | undefined;
  /** Returns where the file now is, to tell the player. Throws a `Problem` if it cannot write. */
  write(name: string, text: string): string;
  remove(name: string): void;
}

export interface TextReader {
  /** Throws a `Problem` for what is missing, a folder, over 64 MiB, a document or binary. */
  readText(name: string, encoding?: string): Promise<TextFile>;
  /** Tells the player something by the way: on standard error, and briefly on the screen. */
  notify(message: string): void;
}

/** A finished game, as the scores have it. Progress is worked out from these, and never stored. */
export interface PastResult {
  readonly category: string;
  readonly won: boolean;
  readonly score: number | null;
  /** Why it set no records, if it did not. */
  readonly unranked?: string;
}

export interface Services<T extends GameTypes> extends TextReader {
  readonly terminal: Terminal;
  readonly clock: Clock;
  readonly folder: GameFolder;
  readonly fromLauncher: boolean;
  /** Whether the player gave a seed, which must deal the same game on any screen. */
  isSeeded(): boolean;
  /** Absent where the visit has not been lent sockets, as in the browser. */
  readonly loadNetwork: (() => Promise<Network>) | undefined;
  /** Whether the launcher leads to a room. */
  readonly hasRoom: boolean;
  secureBytes(length: number): Uint8Array;
  /** Runs `action` if the visit is about to end, however that comes about. */
  beforeEnd(action: () => void): Cancel;
  /** This rulebook's finished games, oldest first. It reads every score, as `bestScore` does. */
  results(): readonly PastResult[];
  /** The best score in a category. It reads every score, so keep it off the way to a game. */
  bestScore(category: string): number | undefined;
  /** Plays a game that is neither saved nor scored. */
  practise(deal: Deal<T>, options: PresentOptions): Promise<Next>;
  /** Shows a table of the game's own making, with the screen or plain mode of `play`. */
  present(play: Play<T>, seating: Seating<T>, options: PresentOptions): Promise<Next>;
  /** Scores and keeps a game from such a table. Call it the moment that the game ends. */
  finish(game: FinishedGame<T>): void;
}

/** What the player wants after a game: the next one, this one afresh, a choice of others, or none. */
export type Next = "again" | "restart" | "choose" | "leave";

/** The words to put around a game. */
export interface PresentOptions {
  /** What leaving now would do to the game, in a sentence. */
  leaving?(): string;
  /** Where leaving leads, if not to the menu or the shell, such as "editor". */
  readonly backTo?: string;
  /** What Enter does after the result, in place of "play again". */
  readonly again?: string;
  /** Enter leads on to something else, so plain mode need not ask. */
  readonly isLast?: boolean;
  /** Asked once the game is over. By default, another can always follow. */
  canRepeat?(): boolean;
}

export interface FinishedGame<T extends GameTypes> extends Deal<T> {
  /** Whose result it is. */
  readonly seat: Seat;
  readonly outcome: Outcome;
  /** Undefined where there can be no record, as when a peer never revealed its fleet. */
  readonly match: Match<T> | undefined;
  /** Whether its moves cannot all be believed, so that it has no score. */
  readonly isDisputed?: boolean;
  /** Why it sets no records, if the game knows a reason, such as "assisted". */
  readonly unranked?: string;
}
