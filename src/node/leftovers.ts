// Clears away the drafts and spares that a killed process has left beside its files.

import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readStored } from "./files.ts";
import { flushSync } from "./quick-writer.ts";
import { codeOf } from "./system-error.ts";

/** The names that `writeWhole` and `spareOf` give. */
const LEFTOVER = /^(.+)\.(old|[1-9]\d*)~$/;

interface Leftover {
  readonly path: string;
  /** What it is a draft or a spare of. */
  readonly file: string;
  /** The process that wrote it, if it is a draft. */
  readonly pid: number | undefined;
}

/** For a process that has done its own writing. `isOurs` is asked about the files' plain names. */
export function clearLeftovers(folder: string, isOurs = (_name: string): boolean => true): void {
  quietly(() => {
    const leftovers = leftoversIn(folder, isOurs);
    const inUse = new Set(leftovers.filter(isBeingWritten).map(({ file }) => file));
    for (const { path, file, pid } of leftovers) {
      quietly(() => {
        const isNeeded = pid === undefined ? inUse.has(file) || !madeSafe(file) : isRunning(pid);
        if (!isNeeded) rmSync(path);
      });
    }
  });
}

/** Tidying is never worth a complaint: whatever cannot be cleared stays. */
function quietly(action: () => void): void {
  try {
    action();
  } catch {
    // A later process may do better.
  }
}

function leftoversIn(folder: string, isOurs: (name: string) => boolean): Leftover[] {
  return readdirSync(folder).flatMap((entry) => {
    const [, name, mark] = LEFTOVER.exec(entry) ?? [];
    if (!name || !isOurs(name)) return [];
    const path = join(folder, entry);
    // "pond.2~" beside "pond.2" is an editor's backup.
    if (existsSync(path.slice(0, -1))) return [];
    return { path, file: join(folder, name), pid: mark === "old" ? undefined : Number(mark) };
  });
}

function isBeingWritten({ pid }: Leftover): boolean {
  return pid !== undefined && isRunning(pid);
}

function isRunning(pid: number): boolean {
  if (pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** Flushes a file, and says whether it is whole and still the same, and so needs no spare. */
function madeSafe(file: string): boolean {
  const { ino } = statSync(file);
  const text = readStored(file);
  if (!text.endsWith("\n") || text.includes("\0")) return false;
  flushSync(file);
  return statSync(file).ino === ino;
}
