import { Problem } from "../engine/problem.ts";
import type { Lines } from "../kit/services.ts";
import { toAscii } from "../ui/ascii.ts";
import { glyphs, printable } from "../ui/text.ts";
import { exitBySignal, warn } from "./exit.ts";
import { LineReader, LineTooLong } from "./line-reader.ts";

const MAX_LINE_LENGTH = 1024 * 1024;
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const ABORTED = Symbol("aborted");

/** Plain mode on standard input and output. */
export class StandardLines implements Lines {
  readonly #asciiOnly: boolean;
  #reader: LineReader | undefined;
  /** A read that outlived its question, kept for the next one. */
  #pending: Promise<string | undefined> | undefined;

  constructor(asciiOnly: boolean) {
    this.#asciiOnly = asciiOnly;
  }

  get ended(): boolean {
    return this.#reader?.ended ?? false;
  }

  write(text: string): void {
    const clean = this.#asciiOnly
      ? (line: string) => glyphs(line).map(toAscii).join("")
      : printable;
    process.stdout.write(text.split("\n").map(clean).join("\n"));
  }

  say(line: string): void {
    this.write(`${line}\n`);
  }

  remark(line: string): void {
    warn(line);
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
    if (answer === ABORTED) return undefined;
    this.#pending = undefined;
    return answer;
  }

  async askSecret(prompt: string): Promise<string | undefined> {
    const { stdin, stderr } = process;
    if (stdin.isTTY) stdin.setRawMode(true);
    stderr.write(printable(prompt));
    const answer = await (stdin.isTTY ? this.#readUnseen() : this.ask(""));
    if (stdin.isTTY) stdin.setRawMode(false);
    stderr.write("\n");
    return answer;
  }

  /** With echo off, the terminal no longer edits the line or sends signals, so we do. */
  async #readUnseen(): Promise<string | undefined> {
    const typed: string[] = [];
    for (;;) {
      const char = await this.#input.nextCharacter();
      if (char === CTRL_C) exitBySignal("SIGINT");
      if (char === undefined || char === CTRL_D) return undefined;
      if (char === "\r" || char === "\n") return typed.join("");
      if (char === "\x7f" || char === "\b") typed.pop();
      else typed.push(char);
    }
  }

  get #input(): LineReader {
    this.#reader ??= new LineReader(process.stdin, MAX_LINE_LENGTH);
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
