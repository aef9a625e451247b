// --record FILE: the first game goes to FILE, and later ones to FILE-2, FILE-3 and so on.

import fs from "node:fs";
import path from "node:path";
import { recordText } from "../app/files/record-file.ts";
import { orProblem, Problem } from "../engine/problem.ts";
import type { GameRecord } from "../engine/record.ts";
import { dataFolder } from "./data-folder.ts";
import { beforeExit } from "./exit.ts";
import { clearLeftovers } from "./leftovers.ts";
import { QuickWriter } from "./quick-writer.ts";
import { cannotRecord, recordTargets } from "./record-target.ts";
import { explain } from "./system-error.ts";

/** Checks `file` now, and returns a function that gives each game of a sitting its writer. */
export function recordCopies(
  file: string,
  notify: (message: string) => void,
): () => (record: GameRecord) => void {
  const targetOf = recordTargets(dataFolder());
  const first = targetOf(file).file;
  try {
    fs.accessSync(path.dirname(first), fs.constants.W_OK);
  } catch (error) {
    throw cannotRecord(file, error);
  }
  const { dir, name, ext } = path.parse(file);
  const nameOf = (number: number): string =>
    path.join(dir, number === 1 ? `${name}${ext}` : `${name}-${number}${ext}`);
  beforeExit(() => {
    const numberIn = (entry: string): number => Number.parseInt(entry.slice(name.length + 1), 10);
    clearLeftovers(dir || ".", (entry) => entry === path.basename(nameOf(numberIn(entry))));
    clearLeftovers(path.dirname(first), (entry) => entry === path.basename(first));
  });

  let number = 0;
  let hasComplained = false;
  const complain = (error: unknown): void => {
    if (!hasComplained) notify(`Cannot write the record to ${nameOf(number)}: ${explain(error)}.`);
    hasComplained = true;
  };
  /** Steps over names that are taken. Any other fault would be the same for every number. */
  const nextTarget = (): string | Problem => {
    const next = nameOf(++number);
    const target = orProblem(() => targetOf(next).file);
    return target instanceof Problem && fs.existsSync(next) ? nextTarget() : target;
  };
  const writer = new QuickWriter(complain);
  return () => {
    const target = nextTarget();
    if (target instanceof Problem) {
      notify(target.message);
      return () => {};
    }
    return (record) => {
      try {
        writer.replace(target, recordText(record));
      } catch (error) {
        complain(error);
      }
    };
  };
}
