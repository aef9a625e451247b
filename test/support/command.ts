// Runs the built command through pipes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const PARLOR = fileURLToPath(new URL("../../bin/parlor.cjs", import.meta.url));

/** Retries `check` until it stops throwing, and returns what it returns. */
export function eventually(check, timeout = 45_000) {
  return vi.waitFor(check, { timeout, interval: 10 });
}

/** A folder that is removed when the test ends. */
export function tempFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "parlor-test-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function tempFile(name, content) {
  const file = path.join(tempFolder(), name);
  fs.writeFileSync(file, content);
  return file;
}

export function environment(home, extra = {}) {
  const {
    NO_COLOR,
    FORCE_COLOR,
    COLORTERM,
    CI,
    TMUX,
    LC_ALL,
    LC_CTYPE,
    NODE_EXTRA_CA_CERTS,
    ...inherited
  } = process.env;
  return { ...inherited, TERM: "xterm-256color", LANG: "C.UTF-8", PARLOR_HOME: home, ...extra };
}

/** Starts `parlor` with its input left open. `stdout` and `stderr` grow as it prints. */
export function start(
  args,
  { home = tempFolder(), env = {}, cwd = undefined, command = [process.execPath, PARLOR] } = {},
) {
  const [program, ...leading] = command;
  const child = spawn(program, [...leading, ...args], { env: environment(home, env), cwd });
  // It must have gone before its folders are removed.
  onTestFinished(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  });
  child.stdin.on("error", () => {});
  const running = {
    child,
    home,
    stdout: "",
    stderr: "",
    send: (text) => child.stdin.write(text),
    waitFor: (expected) =>
      eventually(() => {
        if (!contains(running.stdout, expected)) {
          throw new Error(`No ${expected} in:\n${running.stdout}\n${running.stderr}`);
        }
      }),
    exited: new Promise((resolve) => {
      child.on("close", (status) => {
        resolve({ status, stdout: running.stdout, stderr: running.stderr, home });
      });
    }),
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      running[stream] += text;
    });
  }
  return running;
}

/** Runs `parlor` to its end, and gives `{ status, stdout, stderr, home }`. */
export function run(args, { input = "", ...options } = {}) {
  const running = start(args, options);
  running.child.stdin.end(input);
  return running.exited;
}

export function contains(text, expected) {
  return typeof expected === "string" ? text.includes(expected) : expected.test(text);
}
