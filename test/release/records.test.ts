import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { readRecord, recordOf, replay } from "parlor-games";
import { describe, expect, test } from "vitest";
import { eventually, run, tempFolder } from "../support/command.ts";
import { readJson, savePaths, scoresIn } from "../support/data.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { expectAsReleased, FIXTURES, gameIn, RULEBOOKS, released } from "./support.ts";

const SUMS = fs.readFileSync(released("SHA256SUMS"), "utf8").trim().split("\n");
const FILES = SUMS.map((line) => line.split("  ")[1]);

test("no fixture of version 1 has been edited", () => {
  const sumOf = (file) =>
    createHash("sha256")
      .update(fs.readFileSync(path.join(FIXTURES, file)))
      .digest("hex");
  expect(FILES.map((file) => `${sumOf(file)}  ${file}`)).toEqual(SUMS);
});

const RECORDS = FILES.filter((file) => /record-v1|\/(records|saves)\//.test(file));

test.each(RECORDS)("%s replays as it did", (file) => {
  const text = fs.readFileSync(path.join(FIXTURES, file), "utf8");
  const record = readRecord(text);
  const match = replay(RULEBOOKS[record.game], record);
  expectAsReleased("replays", file, {
    moves: match.moves.length,
    outcome: match.outcome() ?? null,
    ending: match.ending ?? null,
    toMove: match.outcome() ? null : match.toMove(),
    scores: record.players.map((_, seat) => match.score(seat)),
    category: match.rulebook.scoring.category(match.setup),
    events: match.events,
    views: record.players.map((_, seat) => match.view(seat)),
  });
  const { save, check, ...written } = JSON.parse(text);
  expect(recordOf(match, record.players)).toMatchObject(written);
});

test.each([
  ["battleship-network", /Won by Ada/],
  ["battleship-resigned", /Won by Bob.*resign/],
  ["battleship-both-resigned", /both resigned/],
  ["battleship-forfeit", /Won by random.*forfeit/],
  ["hangman-forfeit", /Lost.*forfeit/],
  ["hangman-turkish", /Won/],
])("replay --verify accepts %s", async (name, verdict) => {
  expect(await run(["replay", released("records", `${name}.json`), "--verify"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(verdict),
  });
});

describe("a save goes on as it would have, under rules 1", () => {
  const ROWS = [..."ABCDEFGHIJ"];
  const everyCell = ROWS.flatMap((row) => ROWS.map((_, column) => `${row}${column + 1}\n`));

  /** Between two people's turns, Enter hides the seas, and Enter shows them again. */
  const inTurns = (cells) => `\n\n${cells.replaceAll(" ", "\n\n\n")}\n\n\n`;

  function homeWith(file) {
    const home = tempFolder();
    const saved = path.join(home, "saves", path.basename(file));
    fs.cpSync(path.join(FIXTURES, file), saved);
    return home;
  }

  async function expectFinishedAsReleased(file, home) {
    const [{ record, won, score, category, ranked }] = await scoresIn(home);
    const finished = readJson(record);
    expect(finished.rules).toBe(1);
    expectAsReleased("resumes", file, { won, score, category, ranked, ...gameIn(finished) });
  }

  // The first input leaves the game unfinished, so that it is saved again before it ends.
  test.each([
    ["data-v1/saves/hangman-oom0aym58jy6urhp.json", "qz\n", "ualifcton\n"],
    ["data-v1/saves/battleship-x4r9ahgm50kmqojd.json", "C3\nD4\n", everyCell.join("")],
    [
      "data-v1/saves/trek-pj0m5u4mnf196ki2.json",
      "s\nl\n",
      `${"t 90\nw 0 8\nw 180 8\n".repeat(15)}y\n`,
    ],
    ["release-1/saves/battleship-hot-seat.json", inTurns("A2"), inTurns("D2 A3 D3 C1 E4 C2 E5")],
    ["release-1/saves/battleship-salvo.json", "B1 B2\n", everyCell.join("")],
    ["release-1/saves/hangman-evil.json", "o\n", "iutsrnlcdbgh\n"],
    ["release-1/saves/hangman-turkish.json", "ıI\n", "İirmz\n"],
    ["release-1/saves/hangman-greek.json", "Σ\n", "βόμς\n"],
    ["release-1/saves/hangman-cyrillic.json", "и\n", "ЁЙлны\n"],
  ])("%s", async (file, first, rest) => {
    const home = homeWith(file);
    const before = readJson(path.join(FIXTURES, file));
    expect((await run(["resume"], { home, input: first })).status).toBe(0);
    const [saved, ...others] = savePaths(home).map(readJson);
    expect([saved.rules, saved.save.id, others]).toEqual([1, before.save.id, []]);
    expect(saved.moves.length).toBeGreaterThan(before.moves.length);
    await run(["resume"], { home, input: rest });
    await expectFinishedAsReleased(file, home);
  });

  test("release-1/saves/snake.json", async () => {
    const home = homeWith("release-1/saves/snake.json");
    const terminal = openTerminal(["resume"], { home });
    await terminal.waitFor("Paused");
    terminal.send(KEYS.up);
    await eventually(() => expect(fs.statSync(path.join(home, "scores.jsonl")).size).not.toBe(0));
    await expectFinishedAsReleased("release-1/saves/snake.json", home);
  });
});

test("scores --json gives a released data folder's games, and then a new one", async () => {
  const home = tempFolder();
  fs.cpSync(path.join(FIXTURES, "data-v1"), home, { recursive: true });
  await run(["hangman", "-w", released("files", "cat.txt")], { home, input: "zcat\n" });
  const scores = (await scoresIn(home)).map((score) => ({
    ...score,
    record: path.relative(home, score.record).replaceAll(path.sep, "/"),
  }));
  const isNew = ({ category }) => category.startsWith("cat.txt");
  expectAsReleased("resumes", "scores", { scores: scores.filter((score) => !isNew(score)) });
  expect(scores.filter(isNew)).toMatchObject([
    {
      game: "hangman",
      won: true,
      score: 4,
      finishedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
      category: "cat.txt, 5 chances",
      record: expect.stringMatching(/^records\/hangman\/.+\.json$/),
      ranked: false,
      daily: null,
    },
  ]);
});
