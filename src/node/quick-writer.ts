// Changes files without waiting for the disk, and yet loses none of them.
//
// A change is made at once, so killing the process cannot undo it, and is flushed in the background.
// Until then a power cut could tear the new content, so the old stays on the disk under a spare
// name, and a file that is to be removed stays until all that was written before it is safe.

import { closeSync, constants, fsync, fsyncSync, linkSync, renameSync, rmSync } from "node:fs";
import type { Cancel } from "../engine/clock.ts";
import { beforeExit } from "./exit.ts";
import { openOrdinary, writeWhole } from "./files.ts";
import { codeOf, unlessMissing } from "./system-error.ts";

export const spareOf = (file: string): string => `${file}.old~`;

export class QuickWriter {
  readonly #failed: (error: unknown) => void;
  /** In the order made. One leaves only once it has been seen through. */
  #changes: { readonly file: string; readonly kind: "written" | "removed" }[] = [];
  #stopWatchingExit: Cancel | undefined;

  /** `failed` hears of what goes wrong in the background. */
  constructor(failed: (error: unknown) => void) {
    this.#failed = failed;
  }

  /** Whether a file that is still there has been removed. */
  isRemoved(file: string): boolean {
    return this.#changes.findLast((change) => change.file === file)?.kind === "removed";
  }

  /** Whole or not at all. */
  replace(file: string, text: string): void {
    const canWait = keepSpare(file);
    try {
      writeWhole(file, text, { flush: !canWait });
    } finally {
      // After a failure too, so that the spare is cleared away.
      this.written(file);
    }
  }

  /** Has a file flushed that was changed in some other way. */
  written(file: string): void {
    this.#add(file, "written");
  }

  rename(from: string, to: string): void {
    renameSync(from, to);
    unlessMissing(() => renameSync(spareOf(from), spareOf(to)));
    if (this.#changes.some(({ file }) => file === from)) this.written(to);
  }

  remove(file: string): void {
    if (this.#changes.length > 0) this.#add(file, "removed");
    else removeWithSpare(file);
  }

  #add(file: string, kind: "written" | "removed"): void {
    this.#changes.push({ file, kind });
    if (this.#stopWatchingExit) return;
    this.#stopWatchingExit = beforeExit(() => this.#flushNow());
    void this.#flushInBackground();
  }

  async #flushInBackground(): Promise<void> {
    // First, whatever move this was reaches the screen.
    await new Promise(setImmediate);
    while (this.#changes.length > 0) {
      const count = this.#changes.length;
      try {
        for (const file of this.#files()) await flush(file);
        this.#settle(count);
      } catch (error) {
        this.#giveUp(error);
      }
    }
    this.#stopWatchingExit?.();
    this.#stopWatchingExit = undefined;
  }

  #flushNow(): void {
    try {
      for (const file of this.#files()) flushSync(file);
      this.#settle(this.#changes.length);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  #files(): Set<string> {
    return new Set(this.#changes.flatMap(({ file, kind }) => (kind === "written" ? file : [])));
  }

  /** The first `count` changes are on the disk, so what stood in for them can go. */
  #settle(count: number): void {
    const settled = this.#changes.splice(0, count);
    const changedSince = new Set(this.#changes.map(({ file }) => file));
    for (const [file, kind] of new Map(settled.map(({ file, kind }) => [file, kind]))) {
      if (changedSince.has(file)) continue;
      if (kind === "removed") removeWithSpare(file);
      else rmSync(spareOf(file), { force: true });
    }
  }

  /** Nothing new can be trusted, so every spare, and all that was to be removed, stays. */
  #giveUp(error: unknown): void {
    this.#changes = [];
    this.#failed(error);
  }
}

/** False where the file system has no hard links. A spare that is there already is older, and stays. */
function keepSpare(file: string): boolean {
  try {
    linkSync(file, spareOf(file));
    return true;
  } catch (error) {
    return codeOf(error) === "ENOENT" || codeOf(error) === "EEXIST";
  }
}

function removeWithSpare(file: string): void {
  // The spare goes first, since one that is left without its file is never cleared.
  rmSync(spareOf(file), { force: true });
  rmSync(file, { force: true });
}

/** The file may be gone, if another process has claimed it. */
export function flushSync(file: string): void {
  const handle = unlessMissing(() => openOrdinary(file, constants.O_RDWR));
  if (handle === undefined) return;
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

async function flush(file: string): Promise<void> {
  // Windows cannot replace a file that is open, so there it is not left open across a move.
  if (process.platform === "win32") return flushSync(file);
  const handle = unlessMissing(() => openOrdinary(file, constants.O_RDWR));
  if (handle === undefined) return;
  const error = await new Promise((resolve) => fsync(handle, resolve));
  closeSync(handle);
  if (error) throw error;
}
