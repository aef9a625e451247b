// Restoring merges a backup into the data folder. Each step skips what is there already, so a restore
// that is repeated, or was interrupted, duplicates nothing.

import { orProblem, Problem } from "../../engine/problem.ts";
import { Settings } from "../../kit/settings.ts";
import { PLAYABLES } from "../catalogue.ts";
import type { ChosenFile, Storage } from "../ports.ts";
import { DataFolder, reasonOf } from "../store/data-folder.ts";
import { freeName, stemOf } from "../store/free-name.ts";
import { parseSettings, settingsText } from "../store/last-settings.ts";
import { type Save, Saves } from "../store/saves.ts";
import { SCORES_PATH, type Score, scoreKey } from "../store/scores.ts";
import type { Visit } from "../visit.ts";
import { kindOf, nameIn } from "./contents.ts";
import { type Contents, MAX_BACKUP_BYTES, parseBackup } from "./format.ts";
import { memoryStorage } from "./memory-storage.ts";
import { discardFinished, isOvertaken, legalRecord, supersedes } from "./merge-saves.ts";
import { type Kind, type Report, Tally } from "./report.ts";
import { type Entry, isDate, soundFiles, soundScores } from "./vetting.ts";

const FILE_FLAGS = new Set(
  PLAYABLES.flatMap(({ settings }) =>
    settings.flatMap(({ kind, flag }) => (kind === "file" ? flag : [])),
  ),
);

/** A backup may be someone else's, so it must not fill a form with a command or an address. */
function staysInside([flag, text]: [string, string]): boolean {
  const declared = PLAYABLES.flatMap(({ settings }) => settings);
  return !declared.some((setting) => setting.flag === flag && setting.reachesOut?.(text));
}

export async function restore(visit: Visit, { name, files }: ChosenFile): Promise<Report> {
  const text = new TextDecoder().decode(await files.read(name, MAX_BACKUP_BYTES));
  const contents = orProblem(() => parseBackup(text));
  if (contents instanceof Problem)
    throw new Problem(`Cannot restore ${name}: ${contents.message}.`);
  return new Restorer(visit).merge(contents);
}

class Restorer {
  readonly #visit: Visit;
  readonly #tally = new Tally();
  /** For files that had to take another name: by path, and by the name that a setting gives them. */
  readonly #renamed = new Map<string, string>();

  /** Text by the path that it has been given, where it may not be written yet. */
  readonly #promised = new Map<string, string>();

  constructor(visit: Visit) {
    this.#visit = visit;
  }

  async merge(contents: Contents): Promise<Report> {
    const entries = soundFiles(contents, this.#tally);
    const all = (...kinds: Kind[]): Entry[] => entries.filter(({ kind }) => kinds.includes(kind));
    const ownSaves = this.#visit.saves.list();
    const ownScores = this.#visit.scores.list();

    for (const entry of all("remembered file", "game file")) this.#add(this.#placed(entry));
    for (const entry of all("settings file")) this.#addSettings(entry);
    for (const save of this.#savesIn(all("save"))) await this.#addSave(save, ownSaves, ownScores);
    const records = all("record").map((entry) => this.#placed(entry));
    const scores = Array.from(soundScores(contents, this.#tally), (score) =>
      this.#followingRecord(score),
    );
    this.#addScores(scores, ownScores);
    // Records go last: they are the largest part, and the least missed if storage runs out.
    for (const record of records) this.#add(record);
    await discardFinished(this.#visit, ownSaves, scores);

    const { counted, notes } = this.#tally;
    const nothing = notes.length > 0 ? "." : ": all that the backup holds is here already.";
    return {
      summary: counted ? `Restored ${counted}.` : `Nothing new was restored${nothing}`,
      notes,
    };
  }

  /** The entry at a path that is free. Undefined if it is here already, or cannot be given one. */
  #placed(entry: Entry): Entry | undefined {
    const textAt = (path: string): string | undefined =>
      this.#promised.get(path) ?? this.#existing(path);
    const path = freeName(entry.path, entry.text, textAt);
    if (!kindOf(path)) {
      this.#tally.skip(entry.path, "a different file has its name, which is too long to number");
      return undefined;
    }
    const isNew = textAt(path) === undefined;
    this.#promised.set(path, entry.text);
    if (path !== entry.path) {
      const [from, to] = [nameIn(entry.path), nameIn(path)];
      if (entry.kind === "record") this.#renamed.set(entry.path, path);
      else if (entry.kind === "game file") this.#renamed.set(stemOf(from), stemOf(to));
      else this.#renamed.set(from, to);
      if (isNew)
        this.#tally.note(`Restored ${entry.path} as ${to}, since a different file has its name.`);
    }
    return isNew ? { ...entry, path } : undefined;
  }

  #add(entry: Entry | undefined): void {
    if (entry) this.#change(entry.kind, (storage) => storage.write(entry.path, entry.text));
  }

  #addSettings(entry: Entry): void {
    const given = Object.entries(this.#followingRenames(parseSettings(entry.text).given));
    const text = settingsText(new Settings(Object.fromEntries(given.filter(staysInside))));
    const own = this.#existing(entry.path);
    if (own === undefined) this.#add({ ...entry, text });
    else if (own !== text && own !== entry.text) {
      this.#tally.skip(entry.path, "the settings that you last used here stay");
    }
  }

  /** Read as the data folder's own would be, and saved again if a file of theirs has a new name. */
  #savesIn(entries: readonly Entry[]): Save[] {
    const { machine } = this.#visit;
    const storage = memoryStorage(new Map(entries.map(({ path, text }) => [path, text])));
    const data = new DataFolder(storage, (message) => this.#tally.note(message));
    const saves = new Saves(data, machine);
    for (const { path, record, notes, savedAt } of saves.list()) {
      const settings = this.#followingRenames(notes.settings);
      if (!isDate(savedAt)) {
        data.skip(path, "it does not say when it was saved");
        saves.discard(path);
      } else if (JSON.stringify(settings) !== JSON.stringify(notes.settings)) {
        const asThen = new Saves(data, { ...machine, date: () => new Date(savedAt) });
        asThen.write(path, record, { ...notes, settings });
      }
    }
    return saves.list();
  }

  async #addSave(save: Save, own: readonly Save[], scores: readonly Score[]): Promise<void> {
    if (isOvertaken(this.#visit, save, own, scores)) return;
    if (!(await legalRecord(save.text))) {
      this.#tally.skip(save.path, "its game is damaged or from a newer Parlor");
      return;
    }
    const { saves } = this.#visit;
    // A name that is taken may be in play, and its owner would write over it.
    const isTaken = this.#existing(save.path) !== undefined;
    const path = isTaken ? saves.newPath(save.record.game) : save.path;
    this.#add({ kind: "save", path, text: save.text });
    for (const older of own.filter((each) => supersedes(save, each))) saves.discard(older.path);
  }

  #addScores(scores: readonly Score[], own: readonly Score[]): void {
    const known = new Set(own.map(scoreKey));
    for (const score of scores) {
      if (known.has(scoreKey(score))) continue;
      known.add(scoreKey(score));
      this.#change("score", (storage) => storage.appendLine(SCORES_PATH, JSON.stringify(score)));
    }
  }

  #followingRecord(score: Score): Score {
    return { ...score, record: score.record && (this.#renamed.get(score.record) ?? score.record) };
  }

  #followingRenames(given: Settings["given"]): Settings["given"] {
    const entries = Object.entries(given).map(([flag, value]) => [
      flag,
      FILE_FLAGS.has(flag) ? (this.#renamed.get(value) ?? value) : value,
    ]);
    return Object.fromEntries(entries);
  }

  #existing(path: string): string | undefined {
    return this.#orStop(() => this.#visit.storage.read(path));
  }

  #change(kind: Kind, change: (storage: Storage) => void): void {
    this.#orStop(() => change(this.#visit.storage));
    this.#tally.add(kind);
  }

  #orStop<Value>(action: () => Value): Value {
    try {
      return action();
    } catch (error) {
      const done = this.#tally.counted || "nothing";
      throw new Problem(
        `The restore stopped: ${reasonOf(error)}.\nIt has restored ${done}. Mend that, and restore again for the rest.`,
      );
    }
  }
}
