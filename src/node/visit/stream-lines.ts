import { Problem } from "../../engine/problem.ts";
import type { Lines } from "../../kit/terminal.ts";
import type { StandIn } from "../../ui/ascii.ts";
import type { Lifetime } from "../../ui/lifetime.ts";
import { LineReader, LineTooLong } from "../line-reader.ts";
import { printableLines } from "../print.ts";
import type { Streams } from "./streams.ts";

const MAX_LINE_LENGTH = 1024 * 1024;
/** Enough empty lines to push everything off a terminal's screen. */
export const COVER = "\n".repeat(60);
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const ABORTED = Symbol("aborted");

/** Plain mode over a pair of streams. */
export class StreamLines implements Lines {
  readonly #streams: Streams;
  readonly #lifetime: Lifetime;
  readonly #standIn: StandIn | undefined;
  #reader: LineReader | undefined;
  /** A read that outlived its question, kept for the next one. */
  #pending: Promise<string | undefined> | undefined;

  constructor(streams: Streams, lifetime: Lifetime, standIn: StandIn | undefined) {
    this.#streams = streams;
    this.#lifetime = lifetime;
    this.#standIn = standIn;
  }

  get hasTypist(): boolean {
    return this.#streams.input.setRawMode !== undefined;
  }

  get ended(): boolean {
    return this.#isClosed || (this.#reader?.ended ?? false);
  }

  write(text: string): void {
    if (!this.#isClosed) this.#streams.output.write(printableLines(text, this.#standIn));
  }

  say(line: string): void {
    this.write(`${line}\n`);
  }

  remark(line: string): void {
    this.#streams.writeAside(printableLines(`${line}\n`));
  }

  cover(): void {
    this.write(COVER);
  }

  async ask(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    if (signal?.aborted) return undefined;
    this.write(prompt);
    this.#pending ??= this.#read();
    const pending = this.#pending;
    const answer = await new Promise<string | undefined | typeof ABORTED>((resolve, reject) => {
      const abort = (): void => resolve(ABORTED);
      signal?.addEventListener("abort", abort);
      pending.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
    if (answer === ABORTED || this.#isClosed) return undefined;
    this.#pending = undefined;
    return answer;
  }

  async askSecret(prompt: string): Promise<string | undefined> {
    const { input, writeAside } = this.#streams;
    input.setRawMode?.(true);
    const restoreEcho = (): unknown => input.setRawMode?.(false);
    const stopWatchingEnd = this.#lifetime.atEnd(restoreEcho);
    writeAside(printableLines(prompt));
    const answer = await (input.setRawMode ? this.#readUnseen() : this.ask(""));
    stopWatchingEnd();
    restoreEcho();
    writeAside("\n");
    return answer;
  }

  /** With echo off, the terminal no longer edits the line or sends signals, so we do. */
  async #readUnseen(): Promise<string | undefined> {
    const typed: string[] = [];
    for (;;) {
      const char = await this.#input.nextCharacter();
      if (char === CTRL_C) this.#lifetime.end({ why: "interrupted" });
      if (char === undefined || char === CTRL_D || this.#isClosed) return undefined;
      if (char === "\r" || char === "\n") return typed.join("");
      if (char === "\x7f" || char === "\b") typed.pop();
      else typed.push(char);
    }
  }

  /** After its visit, it prints nothing and has no more input. */
  get #isClosed(): boolean {
    return this.#lifetime.signal.aborted;
  }

  get #input(): LineReader {
    this.#reader ??= new LineReader(this.#streams.input, MAX_LINE_LENGTH);
    return this.#reader;
  }

  async #read(): Promise<string | undefined> {
    // Lines that are already here would otherwise be played on with no turn for a signal.
    await new Promise(setImmediate);
    try {
      return await this.#input.next();
    } catch (error) {
      if (!(error instanceof LineTooLong)) throw error;
      throw new Problem("A line of input is longer than the limit of 1 MiB. Send one move a line.");
    }
  }
}
