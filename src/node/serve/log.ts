// What the server prints. It never waits for whoever reads it, since the whole room would wait too.

import { createWriteStream } from "node:fs";
import type { Writable } from "node:stream";
import { printable } from "../../ui/text.ts";
import { systemClock } from "../machine.ts";
import { printableLines } from "../print.ts";

const MOST_UNREAD_BYTES = 1024 * 1024;
const COMPLAINT_GAP_MS = 10_000;

export class Log {
  readonly #output = unblockingOutput();
  #lastComplaintAt = Number.NEGATIVE_INFINITY;
  #faults = 0;

  get faults(): number {
    return this.#faults;
  }

  /** As it is, escape codes and all. */
  print(text: string): void {
    if (this.#output.writableLength < MOST_UNREAD_BYTES) this.#output.write(`${text}\n`);
  }

  /** Something has gone wrong, and was dealt with. The line may hold a visitor's words. */
  failure(line: string): void {
    this.#faults++;
    this.#note(line);
  }

  /** For what a stranger can cause at will, so that it cannot fill the screen or the disk. */
  complain(line: string): void {
    if (this.#mayComplain()) this.#note(line);
  }

  /** For what nothing caught. */
  bug(error: unknown): void {
    this.#faults++;
    if (this.#faults > 1 && !this.#mayComplain()) return;
    this.#note("This is a bug in Parlor. The room goes on.");
    this.print(printableLines(String(error instanceof Error ? error.stack : error)));
  }

  #note(line: string): void {
    this.print(`${timeOfDay()} ${printable(line)}`);
  }

  #mayComplain(): boolean {
    const now = systemClock.now();
    if (now - this.#lastComplaintAt < COMPLAINT_GAP_MS) return false;
    this.#lastComplaintAt = now;
    return true;
  }
}

function timeOfDay(): string {
  return new Date().toTimeString().slice(0, 8);
}

/** Node's own writes to a terminal stop the process for as long as Ctrl-S holds the screen. */
function unblockingOutput(): Writable {
  const { stdout, platform } = process;
  if (!stdout.isTTY || platform === "win32") return stdout;
  return createWriteStream("", { fd: stdout.fd, autoClose: false }).on("error", () => {});
}
