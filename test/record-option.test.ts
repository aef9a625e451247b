// What --record may write over, in a game and in the arena.

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { run, tempFile, tempFolder } from "./support/command.ts";
import { contentsOf, readJson, savePaths, scoresIn } from "./support/data.ts";

const onPosix = test.skipIf(process.platform === "win32");
const hangman = () => ["hangman", "-w", tempFile("words.txt", "cat")];
const record = (file, options = {}) =>
  run([...hangman(), "--record", file], { input: "z\n", ...options });
const playedHome = async () => (await run(hangman(), { input: "cat\nc\n" })).home;

describe("a game's --record", () => {
  test("is refused all that the data folder keeps, even where nothing is yet", async () => {
    const home = await playedHome();
    const before = contentsOf(home);
    const [{ record: finished }] = await scoresIn(home);
    const fresh = ["saves/new.json", "settings/snake.json", "files/week.txt"].map((name) =>
      path.join(home, name),
    );
    for (const file of [...savePaths(home), finished, path.join(home, "scores.jsonl"), ...fresh]) {
      const { status, stderr } = await record(file, { home });
      expect([status, stderr]).toEqual([1, expect.stringContaining("keeps its own data")]);
    }
    expect(contentsOf(home)).toEqual(before);
  });

  test("may use the rest of that folder", async () => {
    const home = tempFolder();
    await record("game.json", { home, cwd: home });
    expect(readJson(path.join(home, "game.json")).moves).toBe("z");
  });

  test("is refused a save from any data folder", async () => {
    const [save] = savePaths(await playedHome());
    expect((await record(save)).stderr).toContain("is a saved game");
    expect(readJson(save).moves).toBe("c");
  });

  onPosix("writes through a symbolic link, whether or not its file is there yet", async () => {
    const [here, there] = [tempFolder(), tempFolder()];
    const link = path.join(here, "link.json");
    fs.symlinkSync(path.relative(here, path.join(there, "game.json")), link);
    for (const letter of ["x", "y"]) {
      await record(link, { input: `${letter}\n` });
      expect(readJson(path.join(there, "game.json")).moves).toBe(letter);
      expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    }
  });

  onPosix("is refused a link to the data folder's own files, or to itself", async () => {
    const [home, cwd] = [await playedHome(), tempFolder()];
    fs.symlinkSync(path.join(home, "saves"), path.join(cwd, "saves"));
    fs.symlinkSync((await scoresIn(home))[0].record, path.join(cwd, "finished"));
    fs.symlinkSync("circle", path.join(cwd, "circle"));
    fs.symlinkSync("missing/../detour", path.join(cwd, "detour"));
    for (const name of ["saves/new.json", "finished", "circle", "detour"]) {
      const { status, stderr } = await record(name, { home, cwd });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/own data|circle|no such/)]);
    }
  });
});

describe("the arena's --record", () => {
  const arena = (folder, flags, options = {}) =>
    run(["arena", "battleship", "--games", "2", "--record", folder, ...flags.split(" ")], options);
  const botsIn = (folder) =>
    Object.entries(contentsOf(folder))
      .map(([file, text]) => `${path.basename(file)} ${JSON.parse(text).players[0].name}`)
      .sort();

  test("keeps another bot's games under another name, and says so", async () => {
    const folder = tempFolder();
    await arena(folder, "--bot random");
    const { stderr } = await arena(folder, "--bot thoughtful");
    expect(stderr).toMatch(/^Kept 2 earlier games .*battleship-NUMBER\.BOT\.json\.\n$/);
    expect(botsIn(folder)).toEqual([
      "battleship-1.json thoughtful",
      "battleship-1.random.json random",
      "battleship-2.json thoughtful",
      "battleship-2.random.json random",
    ]);
  });

  test("replaces a bot's earlier try at the same games, but not at others", async () => {
    const folder = tempFolder();
    await arena(folder, "--bot random");
    expect((await arena(folder, "--bot random")).stderr).toBe("");
    expect(botsIn(folder)).toHaveLength(2);
    await arena(folder, "--bot random --seed other");
    await arena(folder, "--bot random --seed other --size 8x8");
    expect(botsIn(folder)).toHaveLength(6);
    expect(botsIn(folder)).toContain("battleship-1.random-2.json random");
  });

  test("is refused the folder of saves", async () => {
    const home = await playedHome();
    const { status } = await arena(path.join(home, "saves"), "--bot random", { home });
    expect([status, savePaths(home).length]).toEqual([1, 1]);
  });

  test("keeps a forfeit that can be read back, however long the illegal move", async () => {
    const bot = tempFile("bot.cjs", 'console.log(JSON.stringify({ move: "z".repeat(60000) }));');
    const folder = tempFolder();
    const exec = `"${process.execPath}" "${bot}"`;
    await run(["arena", "trek", "--exec", exec, "--games", "1", "--record", folder]);
    expect((await run(["replay", path.join(folder, "trek-1.json"), "--verify"])).status).toBe(0);
  });
});

test("drafts and spares that a kill left are cleared, wherever Parlor writes", async () => {
  const [home, folder] = [await playedHome(), tempFolder()];
  const file = path.join(folder, "game.json");
  await record(file, { input: "cat\nc\n" });
  const arena = ["arena", "battleship", "--bot", "random", "--games", "1", "--record", folder];
  await run(arena);
  const files = [
    ...savePaths(home),
    (await scoresIn(home))[0].record,
    ...Object.keys(contentsOf(folder)),
  ];
  // No system gives a process so high a number.
  const left = files.flatMap((each) => [`${each}.old~`, `${each}.99999999~`]);
  const foreign = path.join(folder, "essay.txt.99999999~");
  for (const each of [...left, foreign]) fs.writeFileSync(each, "left\n");

  await record(file, { home, input: "" });
  await run(arena);
  expect([...left, foreign].filter((each) => fs.existsSync(each))).toEqual([foreign]);
});
