// Every way out of the process goes through here, so its visits are ended and its bots stopped.

import type { Cancel } from "../engine/clock.ts";
import { Problem, UsageProblem } from "../engine/problem.ts";
import { printableLines } from "./print.ts";
import { closeLostTerminals, hasLostTerminal, reportShortWrites } from "./standard-streams.ts";
import { codeOf, explain, lacksWorkingFolder } from "./system-error.ts";

const STATUS = { done: 0, failed: 1, usage: 2 } as const;

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 } as const;

type Signal = keyof typeof SIGNAL_NUMBERS;
const IS_WINDOWS = process.platform === "win32";

const actions = new Set<() => void>();

/** Actions run last in, first out. */
export function beforeExit(action: () => void): Cancel {
  actions.add(action);
  return () => actions.delete(action);
}

function runActions(): void {
  // An action may add another, as when a last save has yet to be flushed.
  for (let action = [...actions].pop(); action; action = [...actions].pop()) {
    actions.delete(action);
    try {
      action();
    } catch (error) {
      // One failure must not keep the terminal from being restored.
      console.error(error);
    }
  }
}

const statusAfter = (signal: Signal): number => 128 + SIGNAL_NUMBERS[signal];

export function exitBySignal(signal: Signal): never {
  process.exit(statusAfter(signal));
}

/** Ends once what has been printed has left the process. */
function finish(status: number): void {
  runActions();
  // A closed window can show as the end of input, before its signal is heard.
  if (hasLostTerminal()) exitBySignal("SIGHUP");
  process.stdout.write("", (error) => {
    if (error) outputFailed(error);
    writeError("", () => process.exit(status));
  });
}

function outputFailed(error: Error): never {
  if (codeOf(error) === "EPIPE") process.exit(STATUS.done);
  if (codeOf(error) === "EIO" && process.stdout.isTTY) exitBySignal("SIGHUP");
  fail(new Problem(`Cannot write to standard output: ${explain(error)}.`));
}

/** Standard error is set up only when needed, which saves time. Nobody reading it is no reason to stop. */
export function writeError(text: string, done?: () => void): void {
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(text, done);
}

export function warn(message: string): void {
  writeError(printableLines(`${message}\n`));
}

function fail(error: unknown): never {
  runActions();
  if (error instanceof Problem) warn(`parlor: ${error.message}`);
  else if (lacksWorkingFolder(error))
    warn("parlor: The working folder has been deleted. Change to another with cd.");
  else warn(`parlor: This is a bug in Parlor.\n${error instanceof Error ? error.stack : error}`);
  process.exit(error instanceof UsageProblem ? STATUS.usage : STATUS.failed);
}

const SIGNALS: Signal[] = ["SIGHUP", "SIGINT", "SIGTERM", IS_WINDOWS ? "SIGBREAK" : "SIGQUIT"];

export function catchSignals(): void {
  releaseSignals();
  for (const signal of SIGNALS) process.on(signal, exitBySignal);
}

/** For while no handler could run, so that a signal still ends the program. Save first. */
export function releaseSignals(): void {
  for (const signal of SIGNALS) process.off(signal, exitBySignal);
}

/** For a server, which must outlast a fault in one visitor's affairs, and the loss of its log. */
export function surviveFaults(report: (error: unknown) => void): void {
  process.on("uncaughtException", report).off("uncaughtException", fail);
  process.stdout.on("error", () => {}).off("error", outputFailed);
}

/** Has a signal wait for `windDown`, unless a second one comes. Under nohup, a hang-up is ignored. */
export function beforeSignalExit(windDown: () => Promise<unknown>): void {
  const heard = (signal: Signal): void => {
    catchSignals();
    for (const each of SIGNALS) process.off(each, heard);
    void windDown().finally(() => exitBySignal(signal));
  };
  // Node undoes nohup, whose sign is that neither end is a terminal.
  const isDetached = !process.stdin.isTTY && !process.stdout.isTTY;
  for (const signal of SIGNALS)
    process.on(signal, signal === "SIGHUP" && isDetached ? () => {} : heard);
  releaseSignals();
}

/** Runs the process's one task, and ends the process with the status that fits. */
export async function runToExit(task: () => Promise<void>): Promise<void> {
  guardExits();
  try {
    await task();
  } catch (error) {
    fail(error);
    return;
  }
  finish(STATUS.done);
}

function guardExits(): void {
  process.on("exit", (status) => {
    runActions();
    if (!IS_WINDOWS) closeLostTerminals(status === statusAfter("SIGHUP"));
  });
  process.on("uncaughtException", fail);
  catchSignals();
  // Past a limit on file size, let the write fail instead of ending the game.
  if (!IS_WINDOWS) process.on("SIGXFSZ", () => {});
  process.stdout.on("error", outputFailed);
  reportShortWrites();
}
