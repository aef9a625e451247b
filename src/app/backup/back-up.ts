import { orProblem, Problem } from "../../engine/problem.ts";
import type { Storage } from "../ports.ts";
import { DataFolder, reasonOf } from "../store/data-folder.ts";
import { Saves } from "../store/saves.ts";
import { SCORES_PATH, Scores, scoreKey } from "../store/scores.ts";
import type { Visit } from "../visit.ts";
import { FOLDERS, kindOf } from "./contents.ts";
import { backupText, type Contents, MAX_BACKUP_BYTES, parseBackup, tooMuch } from "./format.ts";
import { memoryStorage } from "./memory-storage.ts";
import { isOvertaken } from "./merge-saves.ts";
import { type Report, Tally } from "./report.ts";

/** Writes a backup to the file `name`, or hands it over as a download of that name. */
export async function backUp(visit: Visit, name: string): Promise<Report> {
  const { storage, files, machine } = visit;
  const tally = new Tally();
  const contents = gather(storage, tally);
  const text = backupText(contents, machine.date());
  if (files.download) files.download(name, text);
  else if (files.write) await files.write(name, text, (old) => objectionTo(old, visit, contents));
  else throw new Problem(`Cannot write ${name}: files cannot be saved from here.`);
  const held = tally.counted || "nothing, as there are no games yet";
  const place = files.fullName?.(name) ?? name;
  return { summary: `The backup is ${place}. It holds ${held}.`, notes: tally.notes };
}

/** Files are copied as they are, even damaged ones: it is for a restore to judge them. */
function gather(storage: Storage, tally: Tally): Contents {
  const contents = new Map<string, string>();
  let length = 0;
  const counted = (text: string): string => {
    length += text.length;
    if (length > MAX_BACKUP_BYTES) throw tooMuch();
    return text;
  };
  const orSkip = (path: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (length > MAX_BACKUP_BYTES) throw error;
      tally.skip(path, reasonOf(error));
    }
  };

  for (const folder of FOLDERS) {
    const copy = (path: string): void => {
      if (!kindOf(path)) throw new Error("Parlor gives no file such a name");
      const text = storage.read(path);
      if (text === undefined) return;
      contents.set(path, counted(text));
      tally.add(folder.kind);
    };
    orSkip(folder.path, () => {
      // A name that ends with ~ is a spare or a draft of another file.
      const names = storage.list(folder.path).filter((name) => !name.endsWith("~"));
      for (const path of names.sort().map((name) => `${folder.path}/${name}`)) {
        orSkip(path, () => copy(path));
      }
    });
  }

  const scores: string[] = [];
  orSkip(SCORES_PATH, () => {
    for (const line of storage.readLines(SCORES_PATH)) {
      if (line.trim() !== "") scores.push(counted(`${line}\n`));
    }
  });
  if (scores.length > 0) contents.set(SCORES_PATH, scores.join(""));
  tally.add("score", scores.length);
  return contents;
}

/** Backing up to a file that one meant to restore must not destroy it. */
function objectionTo(oldText: string, visit: Visit, contents: Contents): string | undefined {
  const old = orProblem(() => parseBackup(oldText));
  if (old instanceof Problem) return "it is there already, and is not a backup. Name another file";
  const hasMaps = [...old.keys()].every(
    (path) => kindOf(path) !== "game file" || contents.has(path),
  );
  return hasMaps && hasGamesOf(old, visit)
    ? undefined
    : "it is a backup with games, moves or maps that are not here. Restore it first, or name another file";
}

/** Whether every game in the backup is here, and has been played at least as far. */
function hasGamesOf(backup: Contents, visit: Visit): boolean {
  const data = new DataFolder(memoryStorage(new Map(backup)), () => {});
  const [saves, scores] = [visit.saves.list(), visit.scores.list()];
  const scoreKeys = new Set(scores.map(scoreKey));
  return (
    new Scores(data).list().every((score) => scoreKeys.has(scoreKey(score))) &&
    new Saves(data, visit.machine).list().every((save) => isOvertaken(visit, save, saves, scores))
  );
}
