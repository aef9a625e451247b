// What the benchmarks share: running the built command, and printing Markdown tables.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const PARLOR = path.resolve("bin/parlor.cjs");

const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-bench-"));
process.on("exit", () => fs.rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));

export function tempFolder(): string {
  return fs.mkdtempSync(path.join(SCRATCH, "folder-"));
}

/** The yardstick: a script that prints one line. */
export const BARE_NODE = path.join(tempFolder(), "bare.cjs");
fs.writeFileSync(BARE_NODE, 'console.log("ready");\n');

/** Without Node's own variables, some of which slow its start and so would flatter every ratio. */
export function cleanEnvironment(home: string): Record<string, string> {
  const kept = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined || /^(NODE_|NO_COLOR|FORCE_COLOR|CI$|TMUX)/.test(name)
      ? []
      : [[name, value]],
  );
  const terminal = { TERM: "xterm-256color", COLORTERM: "truecolor", LC_ALL: "C.UTF-8" };
  return { ...Object.fromEntries(kept), ...terminal, PARLOR_HOME: home };
}

/**
 * Runs `node ARGS` to its end, and throws if it fails. bash does the timing, because the cost of
 * forking this large process would be added to both sides of a ratio, and flatter it.
 */
export function timeCommand(
  args: readonly string[],
  home: string,
  input = "",
): { ms: number; stdout: string; stderr: string } {
  const timed = ["-c", 'TIMEFORMAT=%3R; time "$@"', "bash", process.execPath, ...args];
  const options = { env: cleanEnvironment(home), input, maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync("bash", timed, { ...options, encoding: "utf8" });
  if (status !== 0) throw new Error(`${args.join(" ")} failed:\n${stderr}`);
  const lines = stderr.trimEnd().split("\n");
  return { ms: Number(lines.pop()) * 1000, stdout, stderr: lines.join("\n") };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median of each measure. They take turns, so that a busy moment slows them all alike. */
export async function medians(
  rounds: number,
  measures: readonly (() => number | Promise<number>)[],
): Promise<number[]> {
  const runs = measures.map((measure) => ({ measure, results: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { measure, results } of runs) results.push(await measure());
  }
  return runs.map(({ results }) => median(results));
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map(
    (row) => `| ${row.join(" | ")} |`,
  );
  console.log(`${lines.join("\n")}\n`);
}
