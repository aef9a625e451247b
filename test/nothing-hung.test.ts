// Surroundings that have gone wrong: a closed window, a full disk, a deleted folder, a stray pipe.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, PARLOR, run, start, tempFile, tempFolder } from "./support/command.ts";
import { readJson, savePaths, scoresIn } from "./support/data.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const onPosix = describe.skipIf(process.platform === "win32");
const hangman = () => ["hangman", "-w", tempFile("words.txt", "cat")];
/** A command that runs `script` in a shell, where "$@" is Parlor. */
const through = (script) => ["sh", "-c", script, "sh", process.execPath, PARLOR];
const playedHome = async () => (await run(hangman(), { input: "cat\nc\n" })).home;

onPosix("closing the terminal's window gives 129 and no trace", () => {
  async function closeWindow(args, play, remarks = "") {
    const errors = tempFile("errors.txt", "");
    const terminal = openTerminal(args, { command: through(`exec "$@" 2>"${errors}"`) });
    await play(terminal);
    terminal.close();
    expect([await terminal.exited, fs.readFileSync(errors, "utf8")]).toEqual([129, remarks]);
    return savePaths(terminal.home).map((file) => readJson(file).moves);
  }

  test("in Snake, whose latest steps are saved", async () => {
    const saved = await closeWindow(["snake", "--wrap", "--ascii"], async (terminal) => {
      await terminal.waitFor("oo@");
      terminal.send(KEYS.up);
      await terminal.waitUntilGone("oo@");
    });
    expect(saved).toEqual([expect.stringMatching(/^U/)]);
  });

  test("in plain mode", async () => {
    const saved = await closeWindow(
      [...hangman(), "--plain"],
      async (terminal) => {
        await terminal.waitFor("___");
        terminal.send("c\r");
        await terminal.waitFor("c__");
      },
      expect.stringMatching(/^Type letters.*\n$/),
    );
    expect(saved).toEqual(["c"]);
  });

  test("in the launcher", () => closeWindow([], (terminal) => terminal.waitFor("? help")));

  test("while serving the site", () =>
    closeWindow(["web", "--port", "0"], (terminal) => terminal.waitFor("Ctrl-C")));
});

describe.skipIf(!fs.existsSync("/dev/full"))("output that cannot be written gives 1", () => {
  test.each([
    "scores",
    "scores --json",
    "replay --verify",
    "resume",
    "arena battleship --bot random --games 1",
    "hangman solve c__",
    "web --export site",
    "--help",
    "--version",
  ])("parlor %s", async (words) => {
    const command = through('exec "$@" >/dev/full');
    const options = { command, home: await playedHome(), cwd: tempFolder() };
    expect(await run(words.split(" "), options)).toMatchObject({
      status: 1,
      stderr: "parlor: Cannot write to standard output: the disk is full.\n",
    });
  });

  test("even if the first part fits", async () => {
    const command = through('ulimit -f 1; exec "$@" >help.txt');
    expect(await run(["hangman", "--help"], { command, cwd: tempFolder() })).toMatchObject({
      status: 1,
      stderr: "parlor: Cannot write to standard output: the file would be too large.\n",
    });
  });
});

onPosix("in a working folder that has been deleted", () => {
  const runThere = (args, env = {}) =>
    run(args, { command: through('rmdir "$PWD"; exec "$@"'), cwd: tempFolder(), env });

  test("a game needs no folder", async () => {
    expect(await runThere(hangman())).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    ["scores", { PARLOR_HOME: "data" }, /working folder has been deleted/],
    ["hangman --record game.json", {}, /no such file or folder/],
    ["hangman -w words.txt", {}, /no such file or folder/],
  ])("parlor %s with %j fails in one line", async (words, env, reason) => {
    const { status, stderr } = await runThere(words.split(" "), env);
    expect([status, stderr.split("\n")]).toEqual([1, [expect.stringMatching(reason), ""]]);
  });

  // Whether a thread can start there depends on the version of Node.
  test("the arena runs, or says why not", async () => {
    const { stderr } = await runThere(["arena", "battleship", "--bot", "random", "--games", "1"]);
    expect(stderr).toMatch(/^(parlor: The working folder has been deleted.*\n)?$/);
  });
});

onPosix.each([
  ["a named pipe", (file) => execFileSync("mkfifo", [file])],
  ["a device", (file) => fs.symlinkSync("/dev/zero", file)],
])("%s in the data folder is named and passed over", (_kind, make) => {
  const SKIPPED = "it is not an ordinary file";
  function plant(home, name) {
    const file = path.resolve(home, name);
    fs.rmSync(file, { force: true });
    fs.mkdirSync(path.dirname(file), { recursive: true });
    make(file);
    return home;
  }

  test("among the saves", async () => {
    const home = plant(await playedHome(), "saves/odd.json");
    const { stdout, stderr } = await run(["resume"], { home, input: "at\n" });
    expect(stdout).toContain("VICTORY!");
    expect(stderr).toContain(`odd.json: ${SKIPPED}`);
  });

  test("as the scores", async () => {
    const home = plant(tempFolder(), "scores.jsonl");
    const { stdout, stderr } = await run(hangman(), { home, input: "cat\n" });
    expect(stdout).toContain("VICTORY!");
    expect(stderr).toContain(SKIPPED);
    expect(await scoresIn(home)).toEqual([]);
  });

  test("as a record", async () => {
    const home = await playedHome();
    plant(home, (await scoresIn(home))[0].record);
    expect((await run(["replay", "--verify"], { home })).stderr).toContain(SKIPPED);
  });

  test("as the spare of a torn save", async () => {
    const home = await playedHome();
    const [save] = savePaths(home);
    fs.writeFileSync(save, "");
    expect((await run(["resume"], { home: plant(home, `${save}.old~`) })).stderr).toContain(
      SKIPPED,
    );
  });

  test("as a map", async () => {
    const home = plant(tempFolder(), "games/snake/odd.txt");
    const terminal = openTerminal(["snake", "--map", "odd"], { home });
    await terminal.exited;
    expect(terminal.output).toContain(SKIPPED);
  });

  test("as the settings", async () => {
    const terminal = openTerminal([], { home: plant(tempFolder(), "settings/hangman.json") });
    await terminal.waitFor("? help");
    terminal.send(KEYS.enter + KEYS.enter);
    await terminal.waitFor("Skipped");
    terminal.send(KEYS.ctrlD);
    expect(await terminal.exited).toBe(0);
  });
});

onPosix("Ctrl-C", () => {
  test("ends an arena whose program has been given up on", async () => {
    const arena = start(["arena", "battleship", "--exec", "exit 1", "--games", "10000000"]);
    await eventually(() => expect(arena.stderr).toContain("crashed with status 1"));
    arena.child.kill("SIGINT");
    expect(await arena.exited).toMatchObject({ status: 130, stdout: "" });
  });
});

test("Ctrl-Break on a pretended Windows gives 149", async () => {
  const pretend = tempFile(
    "windows.cjs",
    `process.stdout; process.stdin;
    Object.defineProperty(process, "platform", { value: "win32" });
    process.stdin.once("readable", () => process.emit("SIGBREAK", "SIGBREAK"));`,
  );
  const command = [process.execPath, "-r", pretend, PARLOR];
  expect((await run(["trek"], { command, input: "s\n" })).status).toBe(149);
});
