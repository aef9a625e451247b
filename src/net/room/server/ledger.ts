// A file with one JSON entry to a line. A change adds a line, which a kill cannot turn into the loss
// of an earlier one, and now and then the file is written afresh in fewer.

import * as v from "valibot";
import { parseJson } from "../../../engine/json.ts";
import { orProblem, Problem } from "../../../engine/problem.ts";
import { inOneLine } from "./errors.ts";
import type { RoomStore } from "./ports.ts";

const FORMAT = 1;
/** How many lines a file grows by before it is written afresh. */
export const MAX_ADDED_LINES = 1000;

const formatSchema = v.object({ format: v.number() });

export interface StoreHost {
  readonly store: RoomStore;
  log(line: string): void;
}

/** What a ledger's entries add up to. */
interface Contents<Entry> {
  readonly schema: v.GenericSchema<unknown, Entry>;
  apply(entry: Entry): void;
  /** The fewest entries that add up to the same. */
  summary(): readonly Entry[];
}

export class Ledger<Entry extends object> {
  readonly #host: StoreHost;
  readonly #path: string;
  readonly #contents: Contents<Entry>;
  #addedLines = 0;
  #isBehind = false;

  constructor(host: StoreHost, path: string, contents: Contents<Entry>) {
    this.#host = host;
    this.#path = path;
    this.#contents = contents;
  }

  /** Applies what is stored. Lines that cannot be read are moved to a file beside it. */
  load(): void {
    const { store } = this.#host;
    const lines = [...store.readLines(this.#path)].filter((line) => line.trim() !== "");
    const damaged = lines.filter((line) => !this.#read(line));
    if (damaged.length > 0) {
      const aside = `${this.#path}.damaged`;
      for (const line of damaged) store.appendLine(aside, line);
      this.#host.log(`Part of ${this.#path} could not be read. It is now in ${aside}.`);
    }
    // This also mends a last line that lacks its end, which the next would run into.
    if (lines.length > 0) this.#store(() => this.#rewrite());
  }

  /** Applies an entry and stores it. If that fails, it is stored with the next that does not. */
  add(entry: Entry): boolean {
    this.#contents.apply(entry);
    if (this.#isBehind || this.#addedLines >= MAX_ADDED_LINES) {
      return this.#store(() => this.#rewrite());
    }
    this.#addedLines++;
    return this.#store(() => this.#host.store.appendLine(this.#path, lineOf(entry)));
  }

  /** Whether all that was added is stored, after another try if need be. */
  catchUp(): boolean {
    return !this.#isBehind || this.#store(() => this.#rewrite());
  }

  #read(line: string): boolean {
    const json = orProblem(() => parseJson(line));
    if (!v.is(formatSchema, json)) return false;
    if (json.format > FORMAT) {
      throw new Problem(`A newer Parlor wrote the room's ${this.#path}, so upgrade to serve it.`);
    }
    const entry = v.safeParse(this.#contents.schema, json);
    if (entry.success) this.#contents.apply(entry.output);
    return entry.success;
  }

  #rewrite(): void {
    const lines = this.#contents.summary().map((entry) => `${lineOf(entry)}\n`);
    this.#host.store.write(this.#path, lines.join(""));
    this.#addedLines = 0;
  }

  #store(write: () => void): boolean {
    try {
      write();
      this.#isBehind = false;
    } catch (error) {
      if (!this.#isBehind) this.#host.log(`Cannot store ${this.#path}: ${inOneLine(error)}`);
      this.#isBehind = true;
    }
    return !this.#isBehind;
  }
}

function lineOf(entry: object): string {
  return JSON.stringify({ format: FORMAT, ...entry });
}
