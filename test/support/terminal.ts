// Runs the built command in a real pseudo-terminal, and reads its screen as a terminal would.

import fs from "node:fs";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { contains, environment, eventually, PARLOR, tempFolder } from "./command.ts";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  ctrlC: "\x03",
  ctrlD: "\x04",
  ctrlZ: "\x1a",
};

export function openTerminal(
  args,
  {
    home = tempFolder(),
    env = {},
    cols = 80,
    rows = 24,
    cwd = undefined,
    command = [process.execPath, PARLOR],
  } = {},
) {
  const [program, ...leading] = command;
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = pty.spawn(program, [...leading, ...args], {
    cols,
    rows,
    cwd,
    env: environment(home, env),
    encoding: null,
  });
  let isRunning = true;
  onTestFinished(async () => {
    if (isRunning) child.kill("SIGKILL");
    await terminal.exited;
  });

  const terminal = {
    home,
    emulator,
    pid: child.pid,
    /** Every byte written so far. */
    output: "",
    send: (keys) => child.write(keys),
    /** As when its window is closed: the master side goes, and then SIGHUP comes. */
    close: () => child.destroy(),
    lines() {
      const { active } = emulator.buffer;
      return Array.from({ length: emulator.rows }, (_, row) =>
        active
          .getLine(active.viewportY + row)
          .translateToString(true)
          .trimEnd(),
      );
    },
    text: () => terminal.lines().join("\n"),
    waitFor: (expected) => waitUntil(expected, true),
    waitUntilGone: (expected) => waitUntil(expected, false),
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
    /** Gives the exit status, once everything written has reached the screen. */
    exited: new Promise((resolve) => {
      child.onExit(({ exitCode, signal }) => {
        isRunning = false;
        emulator.write("", () => resolve(signal ? 128 + signal : exitCode));
      });
    }),
  };
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  child.onData((bytes) => {
    const text = decoder.decode(Buffer.concat([bytes, ...unread(child.fd)]), { stream: true });
    terminal.output += text;
    emulator.write(text);
  });

  function waitUntil(expected, shows) {
    return eventually(() => {
      if (contains(terminal.text(), expected) === shows) return;
      throw new Error(`${shows ? "No" : "Still"} ${expected} on the screen:\n${terminal.text()}`);
    });
  }
  return terminal;
}

/**
 * A pseudo-terminal gives 4 KiB at a time. Node would leave the rest of a frame for later, and would
 * drop it if the program had ended meanwhile.
 */
function* unread(fd) {
  for (;;) {
    const bytes = Buffer.alloc(4096);
    try {
      const length = fs.readSync(fd, bytes);
      if (length === 0) return;
      yield bytes.subarray(0, length);
    } catch (error) {
      if (["EAGAIN", "EIO"].includes(error.code)) return;
      throw error;
    }
  }
}
