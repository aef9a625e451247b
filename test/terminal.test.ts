import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "../src/app/catalogue.ts";
import { eventually, PARLOR, tempFile, tempFolder } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const NAMES = GAMES.map(({ name }) => name);
const COLOR = /\[0(;\d+)*;(3\d|9\d)[;m]/;

/** Runs `parlor` under a shell that reports its status, and whether the terminal's modes changed. */
function underShell(args, options = {}) {
  const script = `before=$(stty -g); "$@"; status=$?
    [ "$before" = "$(stty -g)" ] && modes=same || modes=changed
    echo "status $status, modes $modes"; read line`;
  const report = tempFile(
    "report.cjs",
    `${options.preload ?? ""}
    require("node:fs").writeFileSync(process.env.PARLOR_HOME + "/pid", String(process.pid));`,
  );
  const terminal = openTerminal(args, {
    command: ["sh", "-c", script, "sh", process.execPath, "-r", report, PARLOR],
  });
  const signal = (name) =>
    process.kill(Number(fs.readFileSync(path.join(terminal.home, "pid"), "utf8")), name);
  return Object.assign(terminal, { signal });
}

/** Whether the terminal is reporting the mouse, in the long form, and marking pastes. */
function expectInputModes({ emulator, output }, areSet) {
  expect({
    mouse: emulator.modes.mouseTrackingMode !== "none",
    longForm: output.lastIndexOf("\x1b[?1006h") > output.lastIndexOf("\x1b[?1006l"),
    paste: emulator.modes.bracketedPasteMode,
  }).toEqual({ mouse: areSet, longForm: areSet, paste: areSet });
}

async function expectRestored(terminal, status) {
  await terminal.waitFor(`status ${status}, modes same`);
  const { emulator, output } = terminal;
  expect(emulator.buffer.active.type).toBe("normal");
  expect(emulator.modes.wraparoundMode).toBe(true);
  expectInputModes(terminal, false);
  expect(output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(output.lastIndexOf("\x1b[?25l"));
  const row = terminal.lines().findIndex((line) => line.startsWith("status"));
  expect(emulator.buffer.active.getLine(row).getCell(0).isAttributeDefault()).toBe(true);
}

describe.skipIf(process.platform === "win32")("the terminal is restored", () => {
  test.each(NAMES)("after quitting %s from its pause menu", async (name) => {
    const terminal = underShell([name]);
    await terminal.waitFor("? help");
    terminal.send(KEYS.escape);
    await terminal.waitFor("Resume");
    terminal.send(KEYS.up + KEYS.enter);
    await expectRestored(terminal, 0);
  });

  test.each([
    ["Ctrl-C", 130, (terminal) => terminal.send(KEYS.ctrlC)],
    ["Ctrl-D", 0, (terminal) => terminal.send(KEYS.ctrlD)],
    ["SIGINT", 130, (terminal) => terminal.signal("SIGINT")],
    ["SIGTERM", 143, (terminal) => terminal.signal("SIGTERM")],
    ["SIGHUP", 129, (terminal) => terminal.signal("SIGHUP")],
  ])("after %s", async (_name, status, end) => {
    const terminal = underShell(["snake"]);
    await terminal.waitFor("? help");
    expectInputModes(terminal, true);
    end(terminal);
    await expectRestored(terminal, status);
  });

  test("after an exception, which is then readable", async () => {
    const preload = 'process.on("SIGUSR2", () => { throw new Error("planted fault"); });';
    const terminal = underShell(["trek"], { preload });
    await terminal.waitFor("? help");
    terminal.signal("SIGUSR2");
    await expectRestored(terminal, 1);
    expect(terminal.text()).toContain("planted fault");
  });
});

test.skipIf(process.platform === "win32")(
  "Ctrl-Z stops the whole job, and fg comes back paused",
  async () => {
    const terminal = openTerminal([], {
      // With line editing, the shell would turn on paste marks of its own.
      command: ["bash", "--norc", "--noediting", "-i"],
      env: { PS1: "shell> " },
    });
    await terminal.waitFor("shell>");
    // The inner shell stands for `npm start`: a parent that must stop too.
    terminal.send(
      `sh -c '"${process.execPath}" "${PARLOR}" snake --wrap --speed 1; echo "ended $?"'\r`,
    );
    await terminal.waitFor("? help");
    terminal.send(KEYS.up);
    await eventually(() =>
      expect(fs.readdirSync(path.join(terminal.home, "saves"))).not.toEqual([]),
    );
    terminal.send(KEYS.ctrlZ);
    await terminal.waitFor(/Stopped[\s\S]*shell>/);
    expect(terminal.emulator.buffer.active.type).toBe("normal");
    expectInputModes(terminal, false);
    terminal.send("fg\r");
    await terminal.waitFor("Paused");
    expectInputModes(terminal, true);
    terminal.send(KEYS.ctrlD);
    await terminal.waitFor("ended 0");
    expectInputModes(terminal, false);
  },
);

test.skipIf(process.platform === "win32")("a suspended game can be killed", async () => {
  const terminal = openTerminal([], {
    command: ["bash", "--norc", "-ib"],
    env: { PS1: "shell> " },
  });
  await terminal.waitFor("shell>");
  terminal.send(`"${process.execPath}" "${PARLOR}" trek\r`);
  await terminal.waitFor("? help");
  terminal.send(KEYS.ctrlZ);
  await terminal.waitFor(/Stopped[\s\S]*shell>/);
  terminal.send("kill %1\r");
  await terminal.waitFor("Terminated");
});

test.each(NAMES)("%s survives a resize to 20×5 and back", async (name) => {
  const terminal = openTerminal([name, "--seed", "resize"]);
  await terminal.waitFor("? help");
  const [title] = terminal.lines();
  terminal.resize(20, 5);
  await terminal.waitFor(/Needs \d+×\d+/);
  terminal.resize(80, 24);
  await terminal.waitFor("? help");
  expect(terminal.lines()[0]).toBe(title);
});

test("Ctrl-L repairs a spoilt screen", async () => {
  const terminal = openTerminal([]);
  await terminal.waitFor("Best scores");
  terminal.emulator.write("\x1b[2J");
  await terminal.waitUntilGone("Best scores");
  terminal.send("\x0c");
  await terminal.waitFor("Best scores");
});

test.each([
  ["24-bit", { COLORTERM: "truecolor" }, /38;2;/, /38;5;/],
  ["256 colours", {}, /38;5;/, /38;2;/],
  ["16 colours", { TERM: "xterm" }, COLOR, /38;/],
  ["NO_COLOR", { NO_COLOR: "1" }, /\[0;1m/, COLOR],
  ["FORCE_COLOR over NO_COLOR", { NO_COLOR: "1", FORCE_COLOR: "3" }, /38;2;/, /Warning/],
])("colour follows the environment: %s", async (_name, env, present, absent) => {
  const terminal = openTerminal([], { env });
  await terminal.waitFor("? help");
  expect(terminal.output).toMatch(present);
  expect(terminal.output).not.toMatch(absent);
});

test.each([
  ...NAMES.map((name) => [[name, "--ascii"], {}]),
  [["--ascii"], {}],
  [[], { LANG: "en_GB.ISO-8859-1" }],
])("parlor %j with %j draws in ASCII alone", async (args, env) => {
  const terminal = openTerminal(args, { env });
  await terminal.waitFor("? help");
  expect(terminal.output).toMatch(/^\p{ASCII}+$/u);
});

test.each([[[]], ...NAMES.map((name) => [[name]])])(
  "parlor %j on the Linux console draws lines, and only what its font has",
  async (args) => {
    const terminal = openTerminal(args, { env: { TERM: "linux" } });
    await terminal.waitFor("? help");
    terminal.send("?");
    await terminal.waitFor("┌");
    const symbols = terminal.output.replace(/[\p{ASCII}«»·°•←↑→↓─│┌┐└┘├┤┬┴┼═║╔╗╚╝╩█░▒■▲▼]/gu, "");
    expect(symbols).toBe("");
  },
);

test("with TERM=dumb a game is plain, even on a terminal", async () => {
  const terminal = openTerminal(["hangman"], { env: { TERM: "dumb" } });
  await terminal.waitFor("chances 5");
  expect(terminal.output).not.toContain("\x1b");
});

test("an error before the first frame leaves the terminal untouched", async () => {
  const terminal = openTerminal(["hangman", "-w", path.join(tempFolder(), "missing.txt")]);
  expect(await terminal.exited).toBe(1);
  expect(terminal.output).toContain("no such file");
  expect(terminal.output).not.toContain("\x1b");
});
