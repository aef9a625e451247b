// What a game may ask of the machine that it runs on.

import type { Cancel, Clock } from "../engine/clock.ts";
import type { Network } from "../net/connection.ts";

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
}

export interface Services {
  readonly clock: Clock;
  /** Throws a `Problem` for what is missing, a folder, over 64 MiB, a document or binary. */
  readText(name: string, encoding?: string): Promise<TextFile>;
  /** Tells the player something by the way: on standard error, and briefly on the screen. */
  notify(message: string): void;
  /** Runs `action` if the program is about to end, however that comes about. */
  beforeExit(action: () => void): Cancel;
  secureBytes(length: number): Uint8Array;
  /** Absent in the browser. */
  loadNetwork?(): Promise<Network>;
}

/** Plain mode's lines. Control characters other than line ends never get through. */
export interface Lines {
  /** Writes to standard output, adding nothing. */
  write(text: string): void;
  /** Writes one line to standard output. */
  say(line: string): void;
  /**
   * Writes `prompt` and reads one line. Gives undefined at the end of input, or once `signal`
   * aborts, which leaves the line for the next question.
   */
  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined>;
  /** Writes one line to standard error. */
  remark(line: string): void;
  /** Asks on standard error, and reads a line that a terminal does not show. */
  askSecret(prompt: string): Promise<string | undefined>;
  /** True once input is known to have ended, as it is after a last line with no newline. */
  readonly ended: boolean;
}
