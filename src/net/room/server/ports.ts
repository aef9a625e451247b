// What a room needs of the machine that it runs on.

import type { Clock } from "../../../engine/clock.ts";
import type { GameTypes } from "../../../engine/rules.ts";
import type { RoomGame } from "../game.ts";

/** The room's own folder. Paths are relative, with forward slashes. A failure throws. */
export interface RoomStore {
  list(folder: string): string[];
  read(path: string): string | undefined;
  /** All or nothing. Like `appendLine`, it outlasts SIGKILL once it has returned. */
  write(path: string, text: string): void;
  appendLine(path: string, line: string): void;
  readLines(path: string): Iterable<string>;
  remove(path: string): void;
}

/** One move that is wanted of a built-in bot. It is plain data, so another thread can take it. */
export interface BotQuestion {
  readonly game: string;
  readonly bot: string;
  readonly view: unknown;
  /** For the bot's own chances. It tells nothing of the game's seed. */
  readonly seed: string;
  /** After this, a bot that thinks in slices gives the best move that it has. */
  readonly withinMs: number;
}

/** Gives the move as text, without holding up the room. */
export type AskBot = (question: BotQuestion, signal: AbortSignal) => Promise<string>;

export interface RoomHost<T extends GameTypes> {
  readonly games: ReadonlyMap<string, RoomGame<T>>;
  readonly clock: Clock;
  readonly store: RoomStore;
  readonly askBot: AskBot;
  date(): Date;
  secureBytes(length: number): Uint8Array;
  /** Tells the operator what has gone wrong, in one line. */
  log(line: string): void;
  /** Hears how late each tick of a real-time game was. */
  ticked?(lateMs: number): void;
}

/** Where a connection comes from, as far as the host can tell. */
export interface Arrival {
  /** Limits and wrong guesses are counted by it. */
  readonly address: string;
  /** Set where the host has asked for the code itself. */
  readonly vouched?: {
    /** An SSH key's fingerprint. */
    readonly key: string | undefined;
    /** The gate's at the time. Once the code has changed, the room asks for it again. */
    readonly codeEdition: number;
  };
}
