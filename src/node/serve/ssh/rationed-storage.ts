// A visitor's folder on the server: it holds only so much, and never says where it is.

import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Storage } from "../../../app/ports.ts";
import { reasonOf } from "../../../app/store/data-folder.ts";
import { FileStorage } from "../../file-storage.ts";
import { unlessMissing } from "../../system-error.ts";

/** The folder is measured again after this much, since another visit may write to it too. */
const BYTES_ON_TRUST = 512 * 1024;
/** However short a file is, it takes this much of a disk. */
const BLOCK_BYTES = 4096;

export class RationedStorage implements Storage {
  readonly #root: string;
  readonly #files: FileStorage;
  readonly #maxBytes: number;
  #bytesOnTrust = 0;

  constructor(root: string, maxBytes: number, failed: (error: Error) => void) {
    this.#root = resolve(root);
    this.#maxBytes = maxBytes;
    this.#files = new FileStorage(root, (error) => failed(this.#withoutPlace(error)));
  }

  locate(path: string): string {
    return path;
  }

  list(folder: string): string[] {
    return this.#discreetly(() => this.#files.list(folder));
  }

  read(path: string): string | undefined {
    return this.#discreetly(() => this.#files.read(path));
  }

  *readLines(path: string): Generator<string> {
    try {
      yield* this.#files.readLines(path);
    } catch (error) {
      throw this.#withoutPlace(error);
    }
  }

  write(path: string, text: string): void {
    this.#discreetly(() => {
      this.#spend(inBlocks(Buffer.byteLength(text)) - bytesOf(this.#files.locate(path)));
      this.#files.write(path, text);
    });
  }

  appendLine(path: string, line: string): void {
    this.#discreetly(() => {
      this.#spend(Buffer.byteLength(line) + 1);
      this.#files.appendLine(path, line);
    });
  }

  rename(from: string, to: string): boolean {
    return this.#discreetly(() => this.#files.rename(from, to));
  }

  remove(path: string): void {
    this.#discreetly(() => this.#files.remove(path));
  }

  #spend(bytes: number): void {
    if (bytes <= 0) return;
    if (bytes > this.#bytesOnTrust) {
      const free = this.#maxBytes - bytesOf(this.#root);
      if (bytes > free) {
        throw new Error("your share of this server is full. Delete some games under Replays");
      }
      this.#bytesOnTrust = Math.min(free, bytes + BYTES_ON_TRUST);
    }
    this.#bytesOnTrust -= bytes;
  }

  #discreetly<Value>(action: () => Value): Value {
    try {
      return action();
    } catch (error) {
      throw this.#withoutPlace(error);
    }
  }

  #withoutPlace(error: unknown): Error {
    return new Error(reasonOf(error).replace(` (${this.#root})`, "").replaceAll(this.#root, ""));
  }
}

function inBlocks(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
}

function bytesOf(place: string): number {
  const stats = unlessMissing(() => statSync(place));
  if (!stats?.isDirectory()) return inBlocks(stats?.size ?? 0);
  const names = unlessMissing(() => readdirSync(place)) ?? [];
  return names.reduce((sum, name) => sum + bytesOf(join(place, name)), 0);
}
