import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { backupText } from "../src/app/backup/format.ts";
import { restore } from "../src/app/backup/restore.ts";
import { run, tempFile, tempFolder } from "./support/command.ts";
import { contentsOf, readJson, savePaths, scoresIn } from "./support/data.ts";
import { openStage } from "./support/stage.ts";
import { openTerminal } from "./support/terminal.ts";

const FIXTURE = path.resolve("test/fixtures/backup-v1.json");
const { files: FILES } = readJson(FIXTURE);
const HELD = "4 saves, 4 records, 4 scores, 1 settings file, 1 game file, 1 remembered file";

const backupWith = (files) => JSON.stringify({ kind: "parlor-backup", format: 1, files });
const restoreFiles = (files, home) =>
  run(["restore", tempFile("b.json", backupWith(files))], { home });
const listFile = (words) => ({ "files/week.txt": Buffer.from(words).toString("base64url") });

async function backUp(home) {
  const file = path.join(tempFolder(), "backup.json");
  expect(await run(["backup", file], { home })).toMatchObject({ status: 0, stderr: "" });
  return file;
}

async function copy(from, to) {
  return run(["restore", await backUp(from)], { home: to });
}

/** A data folder with a game of `words` from a remembered list, in which `letters` were guessed. */
async function begun(words, letters) {
  const { home } = await restoreFiles(listFile(words));
  await run(["hangman", "-w", "week.txt"], { home, input: `${letters}\n` });
  return home;
}

const guess = (home, letters) => run(["resume"], { home, input: `${letters}\n` });
const movesIn = (home) =>
  savePaths(home)
    .map((file) => readJson(file).moves)
    .sort();

test("version 1 restores whole, changes nothing the second time, and backs up the same", async () => {
  const { home, stdout, stderr } = await run(["restore", FIXTURE]);
  expect({ stdout, stderr }).toEqual({ stdout: `Restored ${HELD}.\n`, stderr: "" });
  const before = contentsOf(home);
  expect((await run(["restore", FIXTURE], { home })).stdout).toContain("Nothing new");
  expect(contentsOf(home)).toEqual(before);
  expect(readJson(await backUp(home)).files).toEqual(FILES);
});

test.each(["hungry, exec:ls", "http://localhost:8000"])(
  "a backup does not put %s into a form",
  async (vs) => {
    const text = JSON.stringify({ format: 1, settings: { vs, speed: "7" } });
    const { home } = await restoreFiles({ "settings/snakepit.json": text });
    expect(readJson(path.join(home, "settings/snakepit.json")).settings).toEqual({ speed: "7" });
  },
);

test("the launcher makes a backup, and restores one", async () => {
  const file = path.join(tempFolder(), "b.json");
  const terminal = openTerminal([]);
  await terminal.waitFor("Backup");
  terminal.send("u");
  await terminal.waitFor("Make a backup");
  terminal.send(`j\r${FIXTURE}\r`);
  await terminal.waitFor("Restored 4 saves");
  terminal.send(`\rk\r\x15${file}\r`);
  await terminal.waitFor("The backup is");
  expect(readJson(file).files).toEqual(FILES);
});

describe("merging", () => {
  test("keeps the further of two saves of a game, and both if it has forked", async () => {
    const [here, there] = [await begun("planet", "p"), tempFolder()];
    const early = await backUp(here);
    await copy(here, there);
    await guess(there, "l");
    await run(["restore", early], { home: there });
    expect(movesIn(there)).toEqual(["p;l"]);
    await copy(there, here);
    expect(movesIn(here)).toEqual(["p;l"]);
    await Promise.all([guess(here, "a"), guess(there, "n")]);
    await copy(there, here);
    await copy(there, here);
    expect(movesIn(here)).toEqual(["p;l;a", "p;l;n"]);
  });

  test("leaves no save of a game that was finished on either side", async () => {
    const [here, there] = [await begun("cat", "c"), tempFolder()];
    await copy(here, there);
    await guess(there, "at");
    await copy(here, there);
    await copy(there, here);
    expect([movesIn(here), movesIn(there)]).toEqual([[], []]);
    expect(await scoresIn(here)).toMatchObject([{ won: true }]);
  });

  test("leaves none either when a restore that stopped at the records is repeated", async () => {
    const [here, there] = [await begun("cat", "c"), tempFolder()];
    await copy(here, there);
    await guess(there, "at");
    const file = await backUp(there);
    await restoreFiles({ "scores.jsonl": readJson(file).files["scores.jsonl"] }, here);
    expect(movesIn(here)).toEqual(["c"]);
    await run(["restore", file], { home: here });
    expect(movesIn(here)).toEqual([]);
  });

  test("puts older scores before newer ones", async () => {
    const older = await begun("cat", "cat");
    const newer = await begun("cat", "zcat");
    await copy(older, newer);
    expect((await scoresIn(newer)).map(({ score }) => score)).toEqual([5, 4]);
  });

  test("renames a list whose name is taken, and its save follows it", async () => {
    const [there, { home }] = [await begun("cat", "c"), await restoreFiles(listFile("dog"))];
    expect((await copy(there, home)).stderr).toContain("files/week.txt as week-2.txt");
    expect((await copy(there, home)).stdout).toContain("Nothing new");
    await guess(home, "at\ncat");
    expect(await scoresIn(home)).toMatchObject([{ won: true }, { won: true }]);
  });

  test("renames a map whose name is taken, and keeps the settings that are here", async () => {
    const settings = (given) => `${JSON.stringify({ format: 1, settings: given })}\n`;
    const own = { "games/snake/cave.txt": "mine", "settings/trek.json": settings({}) };
    const { home } = await restoreFiles(own);
    const { stderr } = await restoreFiles(
      {
        "games/snake/cave.txt": "theirs",
        "settings/snake.json": settings({ map: "cave" }),
        "settings/trek.json": settings({ difficult: "on" }),
      },
      home,
    );
    expect(stderr).toContain("Skipped settings/trek.json");
    expect(readJson(await backUp(home)).files).toEqual({
      ...own,
      "games/snake/cave-2.txt": "theirs",
      "settings/snake.json": settings({ map: "cave-2" }),
    });
  });

  test("says how far it got when storage is full, and can then be finished", async () => {
    const { visit, stored } = openStage({ files: { b: backupWith(FILES) } });
    const { write } = visit.storage;
    visit.storage.write = (file, text) => {
      if (file.startsWith("records")) throw new Error("the disk is full");
      write(file, text);
    };
    const chosen = { name: "b", files: visit.files };
    await expect(restore(visit, chosen)).rejects.toThrow(/disk is full.\n.*4 saves, 4 scores/);
    visit.storage.write = write;
    expect((await restore(visit, chosen)).summary).toBe("Restored 4 records.");
    expect(Object.fromEntries(stored)).toEqual(FILES);
  });
});

describe("what is not to be trusted", () => {
  test("is skipped by name, and the rest is restored", async () => {
    const [score] = FILES["scores.jsonl"].split("\n");
    const [save] = Object.keys(FILES).filter((file) => file.startsWith("saves"));
    const bad = {
      "../outside.json": "{}",
      "files/..": "",
      "files/..\\outside": "",
      "games/snake/../../../outside": "",
      "games/chess/board.txt": "",
      "files/large.txt": "A".repeat(100_000),
      "settings/deep.json": "[".repeat(50),
      "records/trek/torn.json": "{",
      "saves/edited.json": FILES[save].replace('"seed":"', '"seed":"x'),
    };
    const scores = JSON.stringify({ ...JSON.parse(score), record: "../outside.json" });
    const root = tempFolder();
    const { status, stderr, home } = await restoreFiles(
      { ...bad, "scores.jsonl": scores, "saves/\x1b[2J": "", ...listFile("cat") },
      path.join(root, "a", "home"),
    );
    expect(status).toBe(0);
    for (const name of [...Object.keys(bad), "line 1 of scores.jsonl"]) {
      expect(stderr).toContain(`Skipped ${name}: `);
    }
    expect(stderr).not.toContain("\x1b");
    expect(Object.keys(contentsOf(root))).toEqual([path.join(home, "files", "week.txt")]);
  });

  test.each([
    ["a word list", "cat\ndog", "not a Parlor backup"],
    ["a record", fs.readFileSync("test/fixtures/trek/record-v1.json"), "not a Parlor backup"],
    ["half a backup", backupWith(FILES).slice(0, 5000), "cut short"],
    ["a later format", '{"kind":"parlor-backup","format":2}', "a newer Parlor"],
    ["deep nesting", `["parlor-backup",${"[".repeat(100)}`, "nested"],
    ["a million values", `["parlor-backup"${",0".repeat(1e6)}]`, "more files than"],
  ])("%s is refused", async (_, content, reason) => {
    const { status, stderr, home } = await run(["restore", tempFile("b.json", content)]);
    expect(status).toBe(1);
    expect(stderr).toContain(reason);
    expect(contentsOf(home)).toEqual({});
  });
});

test("a backup replaces only an earlier one of the same games, through any link", async () => {
  const home = await begun("cat", "cat");
  const onlySaves = Object.entries(FILES).filter(([file]) => file.startsWith("saves"));
  for (const content of [
    "my essay",
    backupWith(FILES),
    backupWith(Object.fromEntries(onlySaves)),
  ]) {
    const file = tempFile("precious", content);
    expect((await run(["backup", file], { home })).status).toBe(1);
    expect(fs.readFileSync(file, "utf8")).toBe(content);
  }
  const [earlier, link] = [await backUp(home), path.join(tempFolder(), "link")];
  fs.symlinkSync(earlier, link);
  await run(["hangman", "-w", "week.txt"], { home, input: "cat\n" });
  expect((await run(["backup", link], { home })).stdout).toContain("2 scores");
  expect(readJson(earlier).files["scores.jsonl"].trim().split("\n")).toHaveLength(2);
});

test.each([
  ["further", "l"],
  ["to its end", "lanet"],
])(
  "a backup in which a game was played %s is replaced only once it is restored",
  async (_, letters) => {
    const [here, there] = [await begun("planet", "p"), tempFolder()];
    await copy(here, there);
    await guess(there, letters);
    const file = await backUp(there);
    const before = readJson(file);
    expect((await run(["backup", file], { home: here })).stderr).toContain("Restore it first");
    expect(readJson(file)).toEqual(before);
    await run(["restore", file], { home: here });
    expect((await run(["backup", file], { home: here })).status).toBe(0);
  },
);

test("a backup is brought up to date after its games have been played on", async () => {
  const { home } = await run(["restore", FIXTURE]);
  const file = await backUp(home);
  for (const [game, move] of Object.entries({ hangman: "a", battleship: "C3", trek: "w 90 1" })) {
    await run(["resume", game], { home, input: `${move}\n` });
  }
  expect(movesIn(home)).toContain("e;a");
  expect(await run(["backup", file], { home })).toMatchObject({ status: 0, stderr: "" });
});

test("a backup that could not be read back is not made", () => {
  const contents = new Map(Array.from({ length: 500_000 }, (_, n) => [`files/${n}`, ""]));
  expect(() => backupText(contents, new Date())).toThrow("too much for a backup");
});

test("a remembered list stands in for a missing file, but not for one that cannot be read", async () => {
  const { home } = await restoreFiles(listFile("cat"));
  const cwd = tempFolder();
  const words = () => run(["hangman", "words", "week.txt"], { home, cwd });
  expect((await words()).stdout).toContain("cat");
  fs.mkdirSync(path.join(cwd, "week.txt"));
  expect(await words()).toMatchObject({ status: 1, stderr: expect.stringContaining("folder") });
});
