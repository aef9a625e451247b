// --record FILE: the first game goes to FILE, and later ones to FILE-2, FILE-3 and so on.

import fs from "node:fs";
import path from "node:path";
import { recordText } from "../app/files/record-file.ts";
import { parseJson } from "../engine/json.ts";
import { Problem } from "../engine/problem.ts";
import { checkRecord, type GameRecord, MAX_RECORD_BYTES } from "../engine/record.ts";
import { readBounded } from "./files.ts";
import { QuickWriter } from "./quick-writer.ts";
import { explain } from "./system-error.ts";

/** Checks `file` now, and returns a function that gives each game of a sitting its writer. */
export function recordCopies(
  file: string,
  notify: (message: string) => void,
): () => (record: GameRecord) => void {
  if (!mayReplace(file)) {
    throw new Problem(
      `--record will not replace ${file}, which is not a record. Name another file.`,
    );
  }
  const { dir, name, ext } = path.parse(file);
  try {
    fs.accessSync(`${dir || "."}${path.sep}`, fs.constants.W_OK);
  } catch (error) {
    throw new Problem(`--record cannot write ${file}: ${explain(error)}.`);
  }

  let number = 0;
  let target = file;
  let hasComplained = false;
  const complain = (error: unknown): void => {
    if (!hasComplained) notify(`Cannot write the record to ${target}: ${explain(error)}.`);
    hasComplained = true;
  };
  const writer = new QuickWriter(complain);
  return () => {
    do {
      number++;
      target = path.join(dir, number === 1 ? `${name}${ext}` : `${name}-${number}${ext}`);
    } while (!mayReplace(target));
    const own = target;
    return (record) => {
      try {
        writer.replace(own, recordText(record));
      } catch (error) {
        complain(error);
      }
    };
  };
}

/** Whether nothing but a record would be lost by writing here. */
export function mayReplace(file: string): boolean {
  if (!fs.existsSync(file)) return true;
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) return false;
    if (stats.size > 0) checkRecord(parseJson(readBounded(file, MAX_RECORD_BYTES).toString()));
    return true;
  } catch {
    return false;
  }
}
