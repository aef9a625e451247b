// Every way out of the process goes through here, so its visits are ended and its bots stopped.

import type { Cancel } from "../engine/clock.ts";
import { Problem, UsageProblem } from "../engine/problem.ts";
import { printableLines } from "./print.ts";
import { codeOf } from "./system-error.ts";

export const STATUS = { done: 0, failed: 1, usage: 2 } as const;

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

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

export function exitBySignal(signal: keyof typeof SIGNAL_NUMBERS): never {
  process.exit(128 + SIGNAL_NUMBERS[signal]);
}

/** Ends once what has been printed has left the process. */
export function finish(status: number): void {
  runActions();
  process.stdout.write("", () => writeError("", () => process.exit(status)));
}

/** Standard error is set up only when needed, which saves time. Nobody reading it is no reason to stop. */
export function writeError(text: string, done?: () => void): void {
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(text, done);
}

export function warn(message: string): void {
  writeError(printableLines(`${message}\n`));
}

export function fail(error: unknown): never {
  runActions();
  if (error instanceof Problem) warn(`parlor: ${error.message}`);
  else warn(`parlor: This is a bug in Parlor.\n${error instanceof Error ? error.stack : error}`);
  process.exit(error instanceof UsageProblem ? STATUS.usage : STATUS.failed);
}

const SIGNALS = [
  "SIGHUP",
  "SIGINT",
  "SIGTERM",
  ...(IS_WINDOWS ? [] : ["SIGQUIT" as const]),
] as const;

export function catchSignals(): void {
  releaseSignals();
  for (const signal of SIGNALS) process.on(signal, exitBySignal);
}

/** For while no handler could run, so that a signal still ends the program. Save first. */
export function releaseSignals(): void {
  for (const signal of SIGNALS) process.off(signal, exitBySignal);
}

export function guardExits(): void {
  process.on("exit", runActions);
  process.on("uncaughtException", fail);
  catchSignals();
  // Past a limit on file size, let the write fail instead of ending the game.
  if (!IS_WINDOWS) process.on("SIGXFSZ", () => {});
  process.stdout.on("error", (error) => {
    if (codeOf(error) === "EPIPE") process.exit(STATUS.done);
    if (codeOf(error) === "EIO") exitBySignal("SIGHUP");
    fail(new Problem(`Cannot write to standard output: ${error.message}.`));
  });
}
