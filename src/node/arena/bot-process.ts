import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { BotFault } from "../../engine/arena/entrant.ts";
import type { RefereeMessage, Reply } from "../../engine/arena/protocol.ts";
import type { Cancel } from "../../engine/clock.ts";
import { Problem } from "../../engine/problem.ts";
import { beforeExit, writeError } from "../exit.ts";
import { LineReader, LineTooLong } from "../line-reader.ts";
import { TIMED_OUT, within } from "../within.ts";
import { lastWordsIn } from "./last-words.ts";
import { isMissingCommand } from "./missing-command.ts";
import { replyIn } from "./reply.ts";

const MAX_REPLY_LENGTH = 65_536;
const TIME_TO_LEAVE_MS = 1000;
const TIME_TO_BE_MISSED_MS = 150;
const ERRORS_KEPT = 8000;

/** A line to the bot, a line from it, or any amount of its standard error. */
export type Channel = "sent" | "received" | "stderr";

export interface Launch {
  readonly cwd?: string;
  /** In place of our own. */
  readonly env?: NodeJS.ProcessEnv;
  /** What is only shown goes straight to ours, and cannot be overheard. */
  readonly stderr: "shown" | "kept" | "shown and kept";
}

/** Thrown where no reply came in time. What to advise depends on what came before. */
export class Stalled extends Error {
  readonly hasPartOfALine: boolean;

  constructor(hasPartOfALine: boolean) {
    super();
    this.hasPartOfALine = hasPartOfALine;
  }
}

/** Someone's program, run through the shell in a process group of its own. */
export class BotProcess {
  readonly #command: string;
  readonly #launch: Launch;
  readonly #overhear: (channel: Channel, text: string) => void;
  readonly #child: ChildProcessByStdio<Writable, Readable, Readable | null>;
  readonly #replies: LineReader;
  readonly #ended: Promise<Error | undefined>;
  readonly #stopWatchingExit: Cancel;
  #lastErrors = "";

  constructor(command: string, launch: Launch, overhear: (channel: Channel, text: string) => void) {
    this.#command = command;
    this.#launch = launch;
    this.#overhear = overhear;
    const { cwd, env, stderr } = launch;
    const options = { cwd, env, shell: true, detached: process.platform !== "win32" };
    this.#child =
      stderr === "shown"
        ? spawn(command, { ...options, stdio: ["pipe", "pipe", "inherit"] })
        : spawn(command, options);
    this.#replies = new LineReader(this.#child.stdout, MAX_REPLY_LENGTH);
    this.#stopWatchingExit = beforeExit(() => this.kill());
    // A bot that has died is reported when its reply fails to come.
    this.#child.stdin.on("error", () => {});
    this.#child.stderr?.setEncoding("utf8").on("data", (text: string) => this.#hearError(text));
    this.#ended = new Promise((resolve) => {
      this.#child.on("error", resolve).on("exit", () => resolve(undefined));
    });
  }

  send(message: RefereeMessage): void {
    const line = JSON.stringify(message);
    this.#overhear("sent", line);
    this.#child.stdin.write(`${line}\n`);
  }

  /** Waits for one reply. After a `BotFault` or `Stalled`, the process cannot be trusted. */
  async reply(timeoutMs: number): Promise<Reply> {
    const line = await within(timeoutMs, this.#replies.next()).catch((error: unknown) => {
      if (!(error instanceof LineTooLong)) throw error;
      throw new BotFault(
        "flooded its output with a line of over 64 KiB. A reply is one short line.",
        "a bad reply",
      );
    });
    if (line === TIMED_OUT) throw new Stalled(this.#replies.hasUnreadText);
    if (line === undefined) throw await this.#whyItLeft();
    if (this.#child.stderr) await readWaitingErrors();
    this.#overhear("received", line);
    const reply = replyIn(line);
    if (!this.#replies.hasUnreadText) return reply;
    throw new BotFault(
      "flooded its output. Print one line for each turn, and notes on standard error.",
      "a bad reply",
    );
  }

  /** A shell says at once if there is no such command, and a person should hear that before playing. */
  async checkCommand(): Promise<void> {
    await within(TIME_TO_BE_MISSED_MS, this.#ended);
    const problem = this.#missing();
    if (problem) throw problem;
  }

  /** Closes its input, gives it a moment to finish, and ends whatever is left. */
  async dismiss(): Promise<void> {
    this.#child.stdin.end();
    await within(TIME_TO_LEAVE_MS, this.#ended);
    await readWaitingErrors();
    this.kill();
  }

  /** Ends the program and any that it started. */
  kill(): void {
    this.#stopWatchingExit();
    const { pid, stdin, stdout, stderr, exitCode } = this.#child;
    if (pid === undefined) return;
    try {
      if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
      // Windows soon gives the number of a process that has ended to another.
      else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // The whole group has already gone.
    }
    stdin.destroy();
    stdout.destroy();
    stderr?.destroy();
  }

  #hearError(text: string): void {
    if (this.#launch.stderr === "shown and kept") writeError(text);
    this.#lastErrors = (this.#lastErrors + text).slice(-ERRORS_KEPT);
    this.#overhear("stderr", text);
  }

  async #whyItLeft(): Promise<Error> {
    const ending = await within(TIME_TO_LEAVE_MS, this.#ended);
    await readWaitingErrors();
    return this.#missing() ?? new BotFault(this.#describe(ending), "a crash");
  }

  #missing(): Problem | undefined {
    return isMissingCommand(this.#command, this.#child.exitCode, process, this.#launch.cwd)
      ? new Problem(`The shell could not find or run the command "${this.#command}".`)
      : undefined;
  }

  #describe(ending: Error | undefined | typeof TIMED_OUT): string {
    const { exitCode, signalCode } = this.#child;
    if (ending === TIMED_OUT) return "closed its output before answering.";
    if (ending) return `could not be started: ${ending.message}`;
    if (exitCode === null) return `was ended by ${signalCode} before answering.`;
    if (exitCode !== 0) return `crashed with status ${exitCode}${this.#lastWords()}`;
    return "quit before answering. It should keep reading lines until its input ends.";
  }

  #lastWords(): string {
    if (this.#launch.stderr === "shown") return ". Any error that it printed is above.";
    const line = lastWordsIn(this.#lastErrors);
    return line ? `, after printing: ${line}` : ".";
  }
}

/**
 * What a program printed on standard error before its reply is in that pipe by now, but the two
 * pipes are read in no fixed order. By the end of this turn of the event loop, both have been.
 */
function readWaitingErrors(): Promise<void> {
  return new Promise(setImmediate);
}
