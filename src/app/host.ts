// The ports that a host, Node or the browser, implements.

import type { Cancel, Clock } from "../engine/clock.ts";
import type { Game } from "../kit/game.ts";
import type { Settings } from "../kit/settings.ts";
import type { Network } from "../net/connection.ts";

/** The data folder. Paths are relative, with forward slashes. A failure throws. */
export interface Storage {
  /** The names of the files in a folder, which need not exist. */
  list(folder: string): string[];
  read(path: string): string | undefined;
  /** All or nothing: after a failure or a crash the old content is still whole. */
  write(path: string, text: string): void;
  /** Safe beside other processes doing the same, and after a line that was cut short. */
  appendLine(path: string, line: string): void;
  /** False if `from` is gone, as when another process took it first. */
  rename(from: string, to: string): boolean;
  remove(path: string): void;
  /** The name by which the player knows the file. */
  locate(path: string): string;
}

export interface Host {
  readonly clock: Clock;
  readonly storage: Storage;
  /** Whether moves come from a script instead of a person. */
  readonly piped: boolean;
  date(): Date;
  /** A short text that no other game or process will have. It need not be secret. */
  unique(): string;
  secureBytes(length: number): Uint8Array;
  /** Throws a `Problem` for what cannot be read or is longer than `maxBytes`. */
  readFile(name: string, maxBytes: number): Promise<Uint8Array>;
  /** Where a name depends on the working folder: one that does not. */
  fullName?(name: string): string;
  /** Undefined for an encoding that the host does not know. */
  decode(bytes: Uint8Array, encoding: string): Promise<string | undefined>;
  notify(message: string): void;
  /** Puts text where the player can copy it, and returns a sentence that says where. */
  share(text: string): string;
  /** Runs `action` if the program is about to end, however that comes about. */
  beforeExit(action: () => void): Cancel;
  loadNetwork?(): Promise<Network>;
  /** Where files have no paths to type: gives a name for `readFile`, unless cancelled. */
  pickFile?(): Promise<string | undefined>;
  /** Where the player cannot reach the data folder: hands them a copy of a file. */
  download?(name: string, text: string): void;
  /** Where a game has an address: the one that opens it with these settings. */
  linkTo?(game: Game, settings: Settings): Promise<string>;
}
