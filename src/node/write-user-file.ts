import fs from "node:fs";
import { MAX_BACKUP_BYTES } from "../app/backup/format.ts";
import { Problem } from "../engine/problem.ts";
import { readStored, writeWhole } from "./files.ts";
import { explain } from "./system-error.ts";

/** Writes through a symbolic link, and over a file only if there is no `objection` to that. */
export function writeUserFile(
  name: string,
  text: string,
  objection: (old: string) => string | undefined,
): void {
  try {
    const exists = fs.lstatSync(name, { throwIfNoEntry: false }) !== undefined;
    const target = exists ? fs.realpathSync(name) : name;
    if (exists) {
      if (!fs.statSync(target).isFile()) throw new Error("it is not a file. Name a new file");
      const old = readStored(target, MAX_BACKUP_BYTES);
      const reason = old === "" ? undefined : objection(old);
      if (reason) throw new Error(reason);
    }
    writeWhole(target, text, { maxBytes: MAX_BACKUP_BYTES });
  } catch (error) {
    throw new Problem(`Cannot write ${name}: ${explain(error)}.`);
  }
}
