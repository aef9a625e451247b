// arena --record DIR: a file for each game, written over nothing but an earlier try at that game.

import fs from "node:fs";
import path from "node:path";
import { recordText } from "../../app/files/record-file.ts";
import { Problem } from "../../engine/problem.ts";
import type { GameRecord } from "../../engine/record.ts";
import { count } from "../../ui/text.ts";
import { makeFolder } from "../file-storage.ts";
import { writeWhole } from "../files.ts";
import { clearLeftovers } from "../leftovers.ts";
import { cannotRecord, type RecordTarget, recordTargets } from "../record-target.ts";
import { explain } from "../system-error.ts";

const MAX_LABEL_LENGTH = 40;

/** Plain data and shared memory, so that it can be sent to a worker. */
export interface RecordPlan {
  readonly folder: string;
  readonly dataFolder: string;
  readonly game: string;
  readonly games: number;
  /** One number: how many earlier games have been given another name. */
  readonly renamed: Int32Array;
}

export function planRecords(
  folder: string,
  dataFolder: string,
  game: string,
  games: number,
): RecordPlan {
  const renamed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  return { folder, dataFolder, game, games, renamed };
}

export class RecordFolder {
  readonly #plan: RecordPlan;
  readonly #targetOf: (name: string) => RecordTarget;

  constructor(plan: RecordPlan) {
    this.#plan = plan;
    this.#targetOf = recordTargets(plan.dataFolder);
  }

  /** Makes the folder, so that a wrong one is refused before any game is played. */
  prepare(): void {
    const { folder } = this.#plan;
    this.#targetOf(this.pathOf(1));
    try {
      makeFolder(folder);
    } catch (error) {
      throw new Problem(`--record cannot make the folder ${folder}: ${explain(error)}.`);
    }
  }

  pathOf(number: number): string {
    const { folder, game, games } = this.#plan;
    return path.join(folder, `${game}-${String(number).padStart(String(games).length, "0")}.json`);
  }

  keep(number: number, record: GameRecord): void {
    const name = this.pathOf(number);
    const { file, record: earlier } = this.#targetOf(name);
    try {
      if (earlier && !isSameContest(earlier, record)) this.#setAside(file, earlier);
      writeWhole(file, recordText(record));
    } catch (error) {
      throw cannotRecord(name, error);
    }
  }

  /** Tidies the folder, and returns what the user must be told of it. */
  close(): string | undefined {
    const { folder, game, renamed } = this.#plan;
    clearLeftovers(folder, (name) => new RegExp(`^${game}-\\d+\\.json$`).test(name));
    const games = Atomics.load(renamed, 0);
    if (games === 0) return undefined;
    const names = path.join(folder, `${game}-NUMBER.BOT.json`);
    return `Kept ${count(games, "earlier game")} of another bot, seed or rules as ${names}.`;
  }

  #setAside(file: string, record: GameRecord): void {
    const { dir, name, ext } = path.parse(file);
    const stem = path.join(dir, `${name}.${labelOf(record)}`);
    let aside = `${stem}${ext}`;
    for (let copy = 2; fs.existsSync(aside); copy++) aside = `${stem}-${copy}${ext}`;
    fs.renameSync(file, aside);
    Atomics.add(this.#plan.renamed, 0, 1);
  }
}

/** Whether the same players met the same deal, whatever moves they made of it. */
function isSameContest(a: GameRecord, b: GameRecord): boolean {
  const contestOf = ({ game, rules, setup, seed, players }: GameRecord): string =>
    JSON.stringify([game, rules, setup, seed, players]);
  return contestOf(a) === contestOf(b);
}

/** The first player's name, fit for a file's. A command is best known by its end. */
function labelOf({ players }: GameRecord): string {
  const words = players[0]?.name.slice(-MAX_LABEL_LENGTH).match(/\w+/g);
  return words?.join("-") ?? "bot";
}
