// Unfinished games. There are no locks: a visit writes only its own file, and takes over
// another's by renaming it. If the first plays on, the game forks and both halves are kept.

import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";
import { checked, parseJson, wholeNumber } from "../../engine/json.ts";
import { Problem } from "../../engine/problem.ts";
import { checkRecord, type GameRecord, MAX_SEED_LENGTH } from "../../engine/record.ts";
import { gameOf } from "../catalogue.ts";
import { isReadableSize } from "../files/record-file.ts";
import type { Machine } from "../ports.ts";
import { uniqueText } from "../random-text.ts";
import type { DataFolder } from "./data-folder.ts";

const FOLDER = "saves";

const daySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => !Number.isNaN(Date.parse(day)), "it is no date"),
);

/** Where a game stands in its sitting, so that the next one follows as it would have. */
const placeSchema = v.object({
  gameNumber: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  streak: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /** Only one that the player gave. */
  seed: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))),
  /** The dealer's memory. */
  dealer: v.optional(v.unknown()),
});

const notesSchema = v.object({
  /** The same for every fork of one game, so that only the first to finish counts. */
  id: v.string(),
  settings: v.record(v.string(), v.string()),
  /** Made by the player, not by a bot or by the screen itself. */
  ownMoves: v.optional(v.number()),
  /** Why the game sets no records, if it does not. */
  unranked: v.optional(v.string()),
  /** The date, if it is a daily game. */
  daily: v.optional(daySchema),
  sitting: v.optional(placeSchema),
  autopilot: v.optional(v.boolean()),
  draft: v.optional(v.unknown()),
});

/** What a save knows beyond its record. */
export type SaveNotes = Readonly<v.InferOutput<typeof notesSchema>>;

export interface Save {
  readonly path: string;
  readonly text: string;
  readonly record: GameRecord;
  readonly notes: SaveNotes;
  readonly savedAt: string;
}

const saveSchema = v.object({
  save: v.object({ ...notesSchema.entries, savedAt: v.string() }),
  check: v.number(),
});

export class Saves {
  readonly #data: DataFolder;
  readonly #machine: Machine;

  constructor(data: DataFolder, machine: Machine) {
    this.#data = data;
    this.#machine = machine;
  }

  /** Newest first. */
  list(): Save[] {
    return this.paths()
      .flatMap((path) => this.#read(path) ?? [])
      .sort((a, b) => (a.savedAt < b.savedAt ? 1 : -1));
  }

  /** Reads no file, so a damaged one is counted too. */
  count(): number {
    return this.paths().length;
  }

  newPath(game: string): string {
    return `${FOLDER}/${game}-${uniqueText(this.#machine)}.json`;
  }

  write(path: string, record: GameRecord, notes: SaveNotes): boolean {
    const body = { ...record, save: { ...notes, savedAt: this.#machine.date().toISOString() } };
    const text = `${JSON.stringify({ ...body, check: checksum(JSON.stringify(body)) })}\n`;
    return this.#data.attempt((storage) => {
      if (!isReadableSize(text)) throw new Error("it has outgrown the limit of 64 MiB for a save");
      storage.write(path, text);
    });
  }

  /** The save as it is now, under a name that only we know. Undefined if another got there first. */
  claim(save: Save): Save | undefined {
    const path = this.newPath(save.record.game);
    let renamed = false;
    const writable = this.#data.attempt((storage) => {
      renamed = storage.rename(save.path, path);
    });
    if (!writable) return { ...save, path };
    return renamed ? this.#read(path) : undefined;
  }

  discard(path: string): void {
    this.#data.attempt((storage) => storage.remove(path));
  }

  paths(): string[] {
    return this.#data
      .list(FOLDER)
      .filter((name) => name.endsWith(".json"))
      .map((name) => `${FOLDER}/${name}`);
  }

  #read(path: string): Save | undefined {
    return this.#data.read(path, (text) => {
      const json = parseJson(text);
      const record = checkRecord(json);
      gameOf(record);
      const { save, check } = checked(saveSchema, json, "the save");
      if (check !== checksum(JSON.stringify(Object.assign({}, json, { check: undefined })))) {
        throw new Problem("it was edited after it was saved");
      }
      const { savedAt, ...notes } = save;
      return { path, text, record, notes, savedAt };
    });
  }
}
