import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import * as v from "valibot";
import { BotFault } from "../../engine/arena/entrant.ts";
import { type RefereeMessage, replySchema } from "../../engine/arena/protocol.ts";
import type { Cancel } from "../../engine/clock.ts";
import { Problem } from "../../engine/problem.ts";
import { beforeExit } from "../exit.ts";
import { LineReader, LineTooLong } from "../line-reader.ts";
import { isMissingCommand } from "./missing-command.ts";

const MAX_REPLY_LENGTH = 65_536;
const TIME_TO_LEAVE_MS = 1000;
const TIMED_OUT = Symbol("timed out");

/** Someone's program, run through the shell in a process group of its own. */
export class BotProcess {
  readonly #command: string;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #replies: LineReader;
  readonly #ended: Promise<string>;
  readonly #stopWatchingExit: Cancel;

  constructor(command: string) {
    this.#command = command;
    const detached = process.platform !== "win32";
    this.#child = spawn(command, { shell: true, detached, stdio: ["pipe", "pipe", "inherit"] });
    this.#replies = new LineReader(this.#child.stdout, MAX_REPLY_LENGTH);
    this.#stopWatchingExit = beforeExit(() => this.kill());
    // A bot that has died is reported when its reply fails to come.
    this.#child.stdin.on("error", () => {});
    this.#ended = new Promise((resolve) => {
      this.#child.on("error", (error) => resolve(`could not be started: ${error.message}`));
      this.#child.on("exit", (status, signal) => resolve(describeExit(status, signal)));
    });
  }

  send(message: RefereeMessage): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Waits for one move. After a `BotFault`, the process cannot be trusted. */
  async reply(timeoutMs: number): Promise<string> {
    const line = await within(timeoutMs, this.#replies.next()).catch((error: unknown) => {
      if (!(error instanceof LineTooLong)) throw error;
      throw new BotFault(
        "flooded its output with a line of over 64 KiB. A reply is one short line.",
      );
    });
    if (line === TIMED_OUT) {
      throw new BotFault(
        `did not answer within ${timeoutMs} ms. End each reply with a newline and flush the ` +
          "output (in Python, print(..., flush=True)), or allow more time with --timeout.",
      );
    }
    if (line === undefined) {
      const ending = await within(TIME_TO_LEAVE_MS, this.#ended);
      if (isMissingCommand(this.#command, this.#child.exitCode)) {
        throw new Problem("The shell could not find or run the command given to --exec.");
      }
      throw new BotFault(ending === TIMED_OUT ? "closed its output before answering." : ending);
    }
    const move = moveIn(line);
    if (!this.#replies.hasUnreadText) return move;
    throw new BotFault(
      "flooded its output. Print one line for each turn, and notes on standard error.",
    );
  }

  /** Closes its input, gives it a moment to finish, and ends whatever is left. */
  async dismiss(): Promise<void> {
    this.#child.stdin.end();
    await within(TIME_TO_LEAVE_MS, this.#ended);
    this.kill();
  }

  /** Ends the program and any that it started. */
  kill(): void {
    this.#stopWatchingExit();
    const { pid, stdin, stdout, exitCode } = this.#child;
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
  }
}

function describeExit(status: number | null, signal: string | null): string {
  if (status === null) return `was ended by ${signal} before answering.`;
  if (status !== 0) return `crashed with status ${status}. Any error that it printed is above.`;
  return "quit before answering. It should keep reading lines until its input ends.";
}

function moveIn(line: string): string {
  try {
    return v.parse(replySchema, JSON.parse(line)).move;
  } catch {
    throw new BotFault(
      `printed ${JSON.stringify(line.slice(0, 60))} instead of a reply like {"move": "..."}. ` +
        "Print anything else on standard error.",
    );
  }
}

async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | typeof TIMED_OUT> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<typeof TIMED_OUT>((resolve) => {
    // If we were busy ourselves, a reply that came in time is read first.
    timer = setTimeout(() => setImmediate(resolve, TIMED_OUT), ms);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}
