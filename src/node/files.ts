import {
  closeSync,
  constants,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { MissingFile } from "../app/ports.ts";
import { Problem } from "../engine/problem.ts";
import { MAX_RECORD_BYTES } from "../engine/record.ts";
import { catchSignals, releaseSignals } from "./exit.ts";
import { codeOf, explain } from "./system-error.ts";

const MEBIBYTE = 1024 * 1024;
const CHUNK_BYTES = MEBIBYTE;
const RENAME_TRIES = process.platform === "win32" ? 10 : 1;
const RENAME_PAUSE_MS = 20;

class TooLarge extends Error {
  constructor(maxBytes: number) {
    super(`it is larger than the limit of ${maxBytes / MEBIBYTE} MiB`);
  }
}

/** Opens an ordinary file, and refuses a pipe or a device without waiting on it. */
export function openOrdinary(path: string, flags = constants.O_RDONLY): number {
  const file = openSync(path, flags | constants.O_NONBLOCK | constants.O_NOCTTY);
  const stats = fstatSync(file);
  if (stats.isFile()) return file;
  closeSync(file);
  throw new Error(stats.isDirectory() ? "it is a folder" : "it is not an ordinary file");
}

/** Reads what `writeWhole` wrote, even if an editor has since added a byte-order mark. */
export function readStored(path: string, maxBytes = MAX_RECORD_BYTES): string {
  const bytes = readAndClose(openOrdinary(path), maxBytes);
  return bytes.toString().replace(/^\ufeff/, "");
}

/** Reads a file, a pipe or a device, and stops at once if there is more than `maxBytes`. */
function readAndClose(file: number, maxBytes: number): Buffer {
  try {
    const { size } = fstatSync(file);
    if (size > maxBytes) throw new TooLarge(maxBytes);
    const chunks: Buffer[] = [];
    for (let total = 0; total <= maxBytes; ) {
      const chunk = Buffer.allocUnsafe(size > 0 ? Math.max(size - total, 1024) : CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      // A pipe gives a little at a time; copying lets the rest of a large chunk go.
      chunks.push(size > 0 ? chunk.subarray(0, length) : Buffer.from(chunk.subarray(0, length)));
      total += length;
    }
    throw new TooLarge(maxBytes);
  } finally {
    closeSync(file);
  }
}

export async function readUserFile(path: string, maxBytes: number): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    // A pipe or device may keep us waiting for ever, and no signal handler runs during a read.
    if (!stats.isFile() && !stats.isDirectory()) {
      if (process.stdin.isRaw)
        throw new Error("a pipe or device can be named only on the command line");
      releaseSignals();
    }
    return readAndClose(openSync(path, "r"), maxBytes);
  } catch (error) {
    const message = `Cannot read ${path}: ${explain(error)}.`;
    throw codeOf(error) === "ENOENT" ? new MissingFile(message) : new Problem(message);
  } finally {
    catchSignals();
  }
}

interface Manner {
  readonly flush?: boolean;
  /** The file's permissions, where others must not read it. */
  readonly mode?: number;
}

/**
 * Replaces a file whole or not at all, and never with more than can be read back. write-file-atomic
 * is not used because it ignores a short write, and on a full disk would put the stump in place.
 */
export function writeWhole(
  path: string,
  text: string,
  { maxBytes = MAX_RECORD_BYTES, ...manner }: Manner & { maxBytes?: number } = {},
): void {
  if (Buffer.byteLength(text) > maxBytes) throw new TooLarge(maxBytes);
  try {
    replaceByDraft(path, text, manner);
  } catch (error) {
    // A dead process had our number and left its draft; or one that cannot see ours, in another
    // container, took our draft for such a leftover.
    if (codeOf(error) !== "EEXIST" && codeOf(error) !== "ENOENT") throw error;
    rmSync(draftOf(path), { force: true });
    replaceByDraft(path, text, manner);
  }
}

const draftOf = (path: string): string => `${path}.${process.pid}~`;

function replaceByDraft(path: string, text: string, { flush = true, mode }: Manner): void {
  const draft = draftOf(path);
  const file = openSync(draft, "wx", mode);
  try {
    try {
      writeFileSync(file, text);
      if (flush) fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renamePatiently(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** On Windows, a virus scanner that is reading a file keeps it from being replaced for a moment. */
function renamePatiently(from: string, to: string, tries = RENAME_TRIES): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (tries === 1 || !["EPERM", "EBUSY", "EACCES"].includes(codeOf(error) ?? "")) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    renamePatiently(from, to, tries - 1);
  }
}
