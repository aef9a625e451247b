// What `--record` may write to: a new file, an empty one or a record, outside Parlor's own store.

import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parseJson } from "../engine/json.ts";
import { orProblem, Problem } from "../engine/problem.ts";
import { checkRecord, type GameRecord } from "../engine/record.ts";
import { scoresFile, storeFolders } from "./data-folder.ts";
import { readStored } from "./files.ts";
import { codeOf, explain } from "./system-error.ts";

export interface RecordTarget {
  /** With every symbolic link followed, so that replacing the file leaves the links as they are. */
  readonly file: string;
  /** What it holds now, if anything. */
  readonly record: GameRecord | undefined;
}

/** Returns a function that looks at a name, and throws a `Problem` if it may not be written. */
export function recordTargets(dataFolder: string): (name: string) => RecordTarget {
  const reserved = new Set(
    [scoresFile(dataFolder), ...storeFolders(dataFolder)].flatMap((place) => {
      try {
        return followLinks(place);
      } catch {
        // A data folder that cannot be reached has nothing to lose.
        return [];
      }
    }),
  );
  return (name) => {
    try {
      const file = followLinks(name);
      if (reserved.has(file) || reserved.has(path.dirname(file))) {
        throw refusal(name, "is where Parlor keeps its own data");
      }
      return { file, record: recordIn(file, name) };
    } catch (error) {
      throw error instanceof Problem ? error : cannotRecord(name, error);
    }
  };
}

export function cannotRecord(name: string, error: unknown): Problem {
  return new Problem(`--record cannot write ${name}: ${explain(error)}.`);
}

function refusal(name: string, reason: string): Problem {
  return new Problem(`--record will not replace ${name}, which ${reason}. Name another place.`);
}

/** Like `realpath`, but the end of the path, or of a link, need not exist yet. */
function followLinks(name: string): string {
  try {
    return fs.realpathSync.native(name);
  } catch (error) {
    const canGoUp = path.dirname(name) !== name && path.basename(name) !== "..";
    if (codeOf(error) !== "ENOENT" || !canGoUp) throw error;
  }
  const folder = followLinks(path.dirname(name));
  const file = path.join(folder, path.basename(name));
  const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink) return file;
  // Not `path.resolve`, which would cancel a ".." against a folder that is a link or is missing.
  const onward = fs.readlinkSync(file);
  return followLinks(path.isAbsolute(onward) ? onward : folder + path.sep + onward);
}

function recordIn(file: string, name: string): GameRecord | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return undefined;
  const json = stats.isFile() ? orProblem(() => parseJson(readStored(file))) : undefined;
  const record = orProblem(() => checkRecord(json));
  if (record instanceof Problem) throw refusal(name, "is not a record");
  if (v.is(v.object({ save: v.object({}) }), json)) throw refusal(name, "is a saved game");
  return record;
}
