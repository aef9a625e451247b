import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  readdirSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { Storage } from "../app/ports.ts";
import { openOrdinary, readStored } from "./files.ts";
import { QuickWriter, spareOf } from "./quick-writer.ts";
import { codeOf, explain, unlessMissing } from "./system-error.ts";

const APPENDING = constants.O_RDWR | constants.O_APPEND | constants.O_CREAT;
const NEWLINE = 0x0a;
const MAX_LINE_LENGTH = 1024 * 1024;

export class FileStorage implements Storage {
  readonly #root: string;
  readonly #writer: QuickWriter;

  /** `failed` hears of a change that seemed to work, but did not reach the disk. */
  constructor(root: string, failed: (error: Error) => void) {
    this.#writer = new QuickWriter((error) => failed(this.#explained(error)));
    this.#root = resolve(root);
  }

  locate(file: string): string {
    return this.#root + sep + file.replaceAll("/", sep);
  }

  list(folder: string): string[] {
    const names = unlessMissing(() => readdirSync(this.locate(folder))) ?? [];
    return names.filter((name) => !this.#writer.isRemoved(join(this.locate(folder), name)));
  }

  read(file: string): string | undefined {
    const location = this.locate(file);
    const text = this.#writer.isRemoved(location) ? undefined : readText(location);
    return text !== undefined && looksTorn(text) ? (readText(spareOf(location)) ?? text) : text;
  }

  write(file: string, text: string): void {
    this.#change(file, (location) => this.#writer.replace(location, text));
  }

  appendLine(file: string, line: string): void {
    this.#change(file, (location) => {
      if (this.#writer.isRemoved(location)) return this.#writer.replace(location, `${line}\n`);
      const handle = openOrdinary(location, APPENDING);
      try {
        // One write to a file opened for appending is never mixed with another process's.
        writeFileSync(handle, `${endsMidLine(handle) ? "\n" : ""}${line}\n`);
        this.#writer.written(location);
      } finally {
        closeSync(handle);
      }
    });
  }

  *readLines(file: string): Generator<string> {
    if (this.#writer.isRemoved(this.locate(file))) return;
    const handle = unlessMissing(() => openOrdinary(this.locate(file)));
    if (handle === undefined) return;
    try {
      yield* linesOf(handle);
    } finally {
      closeSync(handle);
    }
  }

  rename(from: string, to: string): boolean {
    const moved = unlessMissing(() => {
      this.#writer.rename(this.locate(from), this.locate(to));
      return true;
    });
    return moved ?? false;
  }

  remove(file: string): void {
    this.#writer.remove(this.locate(file));
  }

  #change(file: string, write: (location: string) => void): void {
    const location = this.locate(file);
    try {
      makeFolder(dirname(location));
      write(location);
    } catch (error) {
      throw this.#explained(error);
    }
  }

  #explained(error: unknown): Error {
    return new Error(`${explain(error)} (${this.#root})`);
  }
}

function readText(location: string): string | undefined {
  return unlessMissing(() => readStored(location));
}

/** What a power cut leaves of an unflushed file has zeros in it, or stops at the end of a sector. */
function looksTorn(text: string): boolean {
  return text.includes("\0") || (!text.endsWith("\n") && Buffer.byteLength(text) % 512 === 0);
}

/** Node's own recursive `mkdir` never returns under a folder such as /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

function endsMidLine(handle: number): boolean {
  const { size } = fstatSync(handle);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(handle, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

/** A piece at a time, so that no file is too long. */
function* linesOf(handle: number): Generator<string> {
  const [decoder, piece] = [new TextDecoder(), Buffer.allocUnsafe(MAX_LINE_LENGTH)];
  let partial = "";
  for (let left = fstatSync(handle).size; left > 0; left -= piece.length) {
    const text = decoder.decode(piece.subarray(0, readSync(handle, piece)), { stream: true });
    const lines = (partial + text).split("\n");
    partial = lines.pop()?.slice(0, MAX_LINE_LENGTH) ?? "";
    yield* lines;
  }
  yield partial;
}
