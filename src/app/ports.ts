// The ports that a host, Node or the browser, implements.

import type { Arena } from "../engine/arena/contest.ts";
import type { Entrant, Seating } from "../engine/arena/entrant.ts";
import type { BotChoice } from "../engine/bot-choice.ts";
import { Problem } from "../engine/problem.ts";
import type { AnyOptions, AnyTypes } from "../kit/game.ts";

/** The data folder. Paths are relative, with forward slashes. A failure throws. */
export interface Storage {
  /** The names of the files in a folder, which need not exist. */
  list(folder: string): string[];
  read(path: string): string | undefined;
  /** All or nothing: after a failure or a crash the old content is still whole. */
  write(path: string, text: string): void;
  /** Safe beside other processes doing the same, and after a line that was cut short. */
  appendLine(path: string, line: string): void;
  /** The lines that were appended, however many. One of absurd length is cut short. */
  readLines(path: string): Iterable<string>;
  /** False if `from` is gone, as when another process took it first. */
  rename(from: string, to: string): boolean;
  remove(path: string): void;
  /** The name by which the player knows the file. */
  locate(path: string): string;
}

/** What every visit on one machine shares. */
export interface Machine {
  date(): Date;
  secureBytes(length: number): Uint8Array;
  /** Undefined for an encoding that the machine does not know. */
  decode(bytes: Uint8Array, encoding: string): Promise<string | undefined>;
}

/** Told apart from other problems because the data folder may remember a file of that name. */
export class MissingFile extends Problem {}

/** The player's own files, outside the data folder. */
export interface Files {
  /** Throws a `Problem`, or a `MissingFile`, for what cannot be read or is longer than `maxBytes`. */
  read(name: string, maxBytes: number): Promise<Uint8Array>;
  /** Where a name depends on the working folder: one that does not. */
  fullName?(name: string): string;
  /** Where files have no paths to type: gives a name for `read`, unless cancelled. */
  pick?(): Promise<string | undefined>;
  /** The same for a file that is read only once, such as a record, and so is not remembered. */
  pickOnce?(): Promise<ChosenFile | undefined>;
  /**
   * Where files have paths: writes one whole, or throws a `Problem`. `objection` is given the text
   * of any file that is there already, and says why it must stay, if it must.
   */
  write?(name: string, text: string, objection: (old: string) => string | undefined): Promise<void>;
  /** Where the player cannot reach the data folder: hands them a copy of a file. */
  download?(name: string, text: string): void;
}

/** A file that the player has chosen, and where to read it. */
export interface ChosenFile {
  readonly name: string;
  readonly files: Files;
}

/** Opens a program or an address for one game. Throws a `Problem` if no bot answers there. */
export type OpenBot = (
  arena: Arena<AnyTypes, AnyOptions>,
  bot: BotChoice,
  timeoutMs: number,
) => Promise<OutsideBot>;

export interface OutsideBot extends Pick<Entrant<AnyTypes>, "sit" | "moved"> {
  /** Once it has sat. Throws a `Problem` if there turns out to be no such program. */
  ready(): Promise<void>;
  /** Finished or not, the game is left. It takes two seconds at most. */
  dismiss(seating: Seating<AnyTypes>): Promise<void>;
}

/** A browser may erase a site's storage, unless it has agreed not to. */
export interface Persistence {
  readonly answer: "none yet" | "granted" | "refused" | "cannot ask";
  /** Only the first call asks. */
  ask(): void;
}

export interface Link {
  readonly address: string;
  /** Whether it opens on this machine alone. */
  readonly isLocal: boolean;
}
