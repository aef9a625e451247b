import { Problem } from "../../engine/problem.ts";
import type { GameFolder } from "../../kit/services.ts";
import type { Storage } from "../ports.ts";

/** The names that a game may give its own files. */
export const FILE_NAME = /^[\w-][\w.-]{0,79}$/;

/** The host's storage, made forgiving: trouble is reported once and never stops a game. */
export class DataFolder {
  readonly storage: Storage;
  readonly #notify: (message: string) => void;
  readonly #said = new Set<string>();

  constructor(storage: Storage, notify: (message: string) => void) {
    this.storage = storage;
    this.#notify = notify;
  }

  /** Makes a change, and says whether it worked. */
  attempt(change: (storage: Storage) => void): boolean {
    try {
      change(this.storage);
      return true;
    } catch (error) {
      this.failedToSave(error);
      return false;
    }
  }

  failedToSave(error: unknown): void {
    this.#sayOnce("unsaved", `This game is not being saved: ${reasonOf(error)}.`);
  }

  list(folder: string): string[] {
    return this.#reading(folder, () => this.storage.list(folder)) ?? [];
  }

  /** Undefined if the file is missing, or if `parse` throws, in which case the file is named. */
  read<Value>(path: string, parse: (text: string) => Value): Value | undefined {
    return this.#reading(path, () => {
      const text = this.storage.read(path);
      return text === undefined ? undefined : parse(text);
    });
  }

  /** Hands over each line of a file that is appended to, with its number. */
  eachLine(path: string, read: (line: string, number: number) => void): void {
    let number = 0;
    this.#reading(path, () => {
      for (const line of this.storage.readLines(path)) read(line, ++number);
    });
  }

  /** Names a file that cannot be used. It is never changed or removed. */
  skip(path: string, reason: string): void {
    this.#sayOnce(path, `Skipped ${this.storage.locate(path)}: ${reason}.`);
  }

  folderOf(game: string): GameFolder {
    const folder = `games/${game}`;
    return {
      names: () => this.list(folder).filter((name) => FILE_NAME.test(name)),
      read: (name) =>
        FILE_NAME.test(name) ? this.read(`${folder}/${name}`, (text) => text) : undefined,
      write: (name, text) => {
        if (!FILE_NAME.test(name))
          throw new Problem("Use only letters, digits, - and _ in a name.");
        try {
          this.storage.write(`${folder}/${name}`, text);
        } catch (error) {
          throw new Problem(`Could not save ${name}: ${reasonOf(error)}.`);
        }
        return this.storage.locate(`${folder}/${name}`);
      },
      remove: (name) => {
        if (FILE_NAME.test(name)) this.attempt((storage) => storage.remove(`${folder}/${name}`));
      },
    };
  }

  #reading<Value>(path: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      this.skip(path, reasonOf(error));
      return undefined;
    }
  }

  #sayOnce(topic: string, message: string): void {
    if (this.#said.has(topic)) return;
    this.#said.add(topic);
    this.#notify(message);
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
