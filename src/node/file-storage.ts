import fs from "node:fs";
import path from "node:path";
import type { Storage } from "../app/host.ts";
import { MAX_RECORD_BYTES } from "../engine/record.ts";
import { readBounded, writeWhole } from "./files.ts";
import { codeOf, explain } from "./system-error.ts";

const NEWLINE = 0x0a;

export class FileStorage implements Storage {
  readonly #root: string;

  constructor(root: string) {
    this.#root = path.resolve(root);
  }

  locate(file: string): string {
    return this.#root + path.sep + file.replaceAll("/", path.sep);
  }

  list(folder: string): string[] {
    return unlessMissing(() => fs.readdirSync(this.locate(folder))) ?? [];
  }

  read(file: string): string | undefined {
    const text = unlessMissing(() => readBounded(this.locate(file), MAX_RECORD_BYTES).toString());
    return text?.replace(/^\ufeff/, "");
  }

  write(file: string, text: string): void {
    this.#change(file, (location) => writeWhole(location, text));
  }

  appendLine(file: string, line: string): void {
    this.#change(file, (location) => {
      const handle = fs.openSync(location, "a+");
      try {
        // One write to a file opened for appending is never mixed with another process's.
        fs.writeFileSync(handle, `${endsMidLine(handle) ? "\n" : ""}${line}\n`);
        fs.fsyncSync(handle);
      } finally {
        fs.closeSync(handle);
      }
    });
  }

  rename(from: string, to: string): boolean {
    const moved = unlessMissing(() => {
      fs.renameSync(this.locate(from), this.locate(to));
      return true;
    });
    return moved ?? false;
  }

  remove(file: string): void {
    unlessMissing(() => fs.unlinkSync(this.locate(file)));
  }

  #change(file: string, write: (location: string) => void): void {
    const location = this.locate(file);
    try {
      makeFolder(path.dirname(location));
      write(location);
    } catch (error) {
      throw new Error(`${explain(error)} (${this.#root})`);
    }
  }
}

/** Node's own recursive `mkdir` never returns under a folder such as /proc. */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

function unlessMissing<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
    throw new Error(explain(error));
  }
}

function endsMidLine(handle: number): boolean {
  const { size } = fs.fstatSync(handle);
  const last = Buffer.alloc(1);
  return size > 0 && fs.readSync(handle, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}
