import type { Storage } from "../app/ports.ts";
import { uniqueText } from "../app/random-text.ts";
import { browserMachine } from "./machine.ts";

const PREFIX = "parlor/";

/** The data folder in `localStorage`, with one key for each file. */
export class BrowserStorage implements Storage {
  readonly #written: () => void;

  constructor(written: () => void) {
    this.#written = written;
  }

  get isEmpty(): boolean {
    return keysStarting(PREFIX).length === 0;
  }

  locate(path: string): string {
    return `${path} in this browser's storage`;
  }

  list(folder: string): string[] {
    const start = `${PREFIX}${folder}/`;
    return keysStarting(start).map((key) => key.slice(start.length));
  }

  read(path: string): string | undefined {
    return storage()?.getItem(PREFIX + path) ?? undefined;
  }

  write(path: string, text: string): void {
    const store = storage();
    if (!store) throw new Error("this browser blocks storage for the page");
    try {
      store.setItem(PREFIX + path, text);
    } catch {
      throw new Error("this browser's storage is full, so delete some games under Replays");
    }
    this.#written();
  }

  /** Each line has a key of its own, since two tabs cannot safely add to one value. */
  appendLine(path: string, line: string): void {
    this.write(`${path}#${Date.now()}-${uniqueText(browserMachine)}`, line);
  }

  readLines(path: string): string[] {
    return keysStarting(`${PREFIX}${path}#`)
      .sort()
      .map((key) => storage()?.getItem(key) ?? "");
  }

  rename(from: string, to: string): boolean {
    const text = this.read(from);
    if (text === undefined) return false;
    // In this order, full storage leaves the old copy in place.
    this.write(to, text);
    this.remove(from);
    return true;
  }

  remove(path: string): void {
    storage()?.removeItem(PREFIX + path);
  }
}

/** Where storage is blocked, even looking at it throws. */
function storage(): globalThis.Storage | undefined {
  try {
    return window.localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

function keysStarting(start: string): string[] {
  return Object.keys(storage() ?? {}).filter((key) => key.startsWith(start));
}
