// All that a tournament needs in order to go on: one line of JSON for each fact, only ever appended.

import fs from "node:fs";
import * as v from "valibot";
import { Problem } from "../../engine/problem.ts";
import { type GameResult, gameResultSchema } from "../../engine/tournament/results.ts";
import { warn } from "../exit.ts";
import { FileStorage } from "../file-storage.ts";
import { explain } from "../system-error.ts";

const JOURNAL = "journal.jsonl";
const OWNER_ONLY = 0o600;

/** What all games in one journal have in common. */
const termsSchema = v.object({
  game: v.string(),
  /** In words, and as a digest of everything that decides them. */
  rules: v.string(),
  rulesDigest: v.string(),
  timeoutMs: v.number(),
  seed: v.string(),
});

/** What may change from one run to the next. */
const fieldSchema = v.object({
  games: v.number(),
  bots: v.array(v.object({ name: v.string(), fingerprint: v.string() })),
});

const lineSchema = v.union([
  v.object({ game: v.string(), result: gameResultSchema }),
  v.object({ field: fieldSchema }),
  v.object({ format: v.literal(1), terms: termsSchema }),
]);

export type Terms = v.InferOutput<typeof termsSchema>;
export type Field = v.InferOutput<typeof fieldSchema>;
type Line = v.InferOutput<typeof lineSchema>;

export class Journal {
  terms: Terms | undefined;
  /** As of the latest run. */
  field: Field | undefined;
  /** By a game's name. It may hold games of bots that have since changed or left. */
  readonly results = new Map<string, GameResult>();
  readonly #storage: FileStorage;

  constructor(folder: string) {
    this.#storage = new FileStorage(folder, (error) => warn(`parlor: ${error.message}`));
    try {
      for (const text of this.#storage.readLines(JOURNAL)) this.#take(lineIn(text));
    } catch (error) {
      throw new Problem(`Cannot read ${this.#file}: ${explain(error)}.`);
    }
    if (!this.terms && this.results.size > 0) {
      throw new Problem(
        `${this.#file} is damaged, or a newer Parlor wrote it. Move it away, or name another --out.`,
      );
    }
  }

  begin(terms: Terms): void {
    this.#append({ format: 1, terms });
    try {
      fs.chmodSync(this.#file, OWNER_ONLY);
    } catch {
      // Some disks have no permissions.
    }
  }

  enter(field: Field): void {
    this.#append({ field });
  }

  add(game: string, result: GameResult): void {
    this.#append({ game, result });
  }

  get #file(): string {
    return this.#storage.locate(JOURNAL);
  }

  #append(line: Line): void {
    try {
      this.#storage.appendLine(JOURNAL, JSON.stringify(line));
    } catch (error) {
      throw cannotWrite(JOURNAL, error);
    }
    this.#take(line);
  }

  #take(line: Line | undefined): void {
    if (!line) return;
    if ("result" in line) this.results.set(line.game, line.result);
    else if ("field" in line) this.field = line.field;
    else this.terms ??= line.terms;
  }
}

/** Undefined for a line that was cut short, whose game is then played again. */
function lineIn(text: string): Line | undefined {
  try {
    return v.parse(lineSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function cannotWrite(file: string, error: unknown): Problem {
  return new Problem(
    `Cannot write ${file}: ${explain(error)}.\nMend that, and the same command will go on.`,
  );
}
