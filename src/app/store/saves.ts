// Unfinished games. There are no locks: a visit writes only its own file, and takes over
// another's by renaming it. If the first plays on, the game forks and both halves are kept.

import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";
import { checked, parseJson } from "../../engine/json.ts";
import { Problem } from "../../engine/problem.ts";
import { checkRecord, type GameRecord } from "../../engine/record.ts";
import { gameOf } from "../catalogue.ts";
import type { Machine } from "../ports.ts";
import { uniqueText } from "../random-text.ts";
import type { DataFolder } from "./data-folder.ts";

const FOLDER = "saves";

/** What a save knows beyond its record. */
export interface SaveNotes {
  /** The same for every fork of one game, so that only the first to finish counts. */
  readonly id: string;
  readonly settings: Readonly<Record<string, string>>;
  /** Made by the player, not by a bot or by the screen itself. */
  readonly ownMoves?: number;
  /** Why the game sets no records, if it does not. */
  readonly unranked?: string;
  /** The date, if it is a daily game. */
  readonly daily?: string;
}

export interface Save {
  readonly path: string;
  readonly text: string;
  readonly record: GameRecord;
  readonly notes: SaveNotes;
  readonly savedAt: string;
}

const saveSchema = v.object({
  save: v.object({
    id: v.string(),
    settings: v.record(v.string(), v.string()),
    ownMoves: v.optional(v.number()),
    unranked: v.optional(v.string()),
    daily: v.optional(v.string()),
    savedAt: v.string(),
  }),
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
    return this.#names()
      .flatMap((name) => this.#read(`${FOLDER}/${name}`) ?? [])
      .sort((a, b) => (a.savedAt < b.savedAt ? 1 : -1));
  }

  /** Reads no file, so a damaged one is counted too. */
  count(): number {
    return this.#names().length;
  }

  newPath(game: string): string {
    return `${FOLDER}/${game}-${uniqueText(this.#machine)}.json`;
  }

  write(path: string, record: GameRecord, notes: SaveNotes): boolean {
    const body = { ...record, save: { ...notes, savedAt: this.#machine.date().toISOString() } };
    const text = `${JSON.stringify({ ...body, check: checksum(JSON.stringify(body)) })}\n`;
    return this.#data.attempt((storage) => storage.write(path, text));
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

  #names(): string[] {
    return this.#data.list(FOLDER).filter((name) => name.endsWith(".json"));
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
