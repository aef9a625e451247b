// Where the player stands: in the launcher, on the scores screen and across a backup.

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { findGame } from "../src/app/catalogue.ts";
import { runLauncher } from "../src/app/launcher/launcher.ts";
import { scoresPage } from "../src/app/launcher/pages.ts";
import { playDailyInLines } from "../src/app/launcher/plain-launcher.ts";
import { scoreSentences } from "../src/app/score-sentences.ts";
import { run, tempFolder } from "./support/command.ts";
import { savePaths, scoresIn } from "./support/data.ts";
import { onFixedDay } from "./support/date.ts";
import { cleared } from "./support/snake-campaign.ts";
import { openStage } from "./support/stage.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const score = (game, category, points, more) =>
  cleared(1, points, { id: `${game}/${category}/${points}`, game, category, ...more });
const mission = (rank, more) => score("trek-career", `rank ${rank}, Title`, 900, more);
const hangmanRun = (points, more) =>
  score("hangman-run", "common words", points, { won: false, ...more });
const snakeRun = (food) =>
  score("snake", "pond, speed 5", food, { won: false, unit: "food eaten" });

/** Two golds and a bronze; two ranks; one run. */
const EARNED = [
  cleared(1, 170),
  cleared(2, 230),
  cleared(3, 140),
  mission(1),
  mission(2),
  hangmanRun(1250),
];
const STANDING = [
  "Run: 1,250 points to beat",
  "Campaign: Level 4 of 12, 7 medals",
  "Career: Captain, rank 3 of 5",
];

const textOf = (scores) =>
  scores.map((each) => `${typeof each === "string" ? each : JSON.stringify(each)}\n`).join("");
const stageWith = (scores, options) =>
  openStage({ stored: new Map([["scores.jsonl", textOf(scores)]]), ...options });

async function launcherWith(scores, options) {
  const screen = stageWith(scores, { width: 120, height: 36, ...options });
  void runLauncher(screen.visit, screen.stage, true);
  await screen.waitFor("○ today");
  return screen;
}

describe("the launcher", () => {
  test("shows a campaign, a career and runs in progress, and leads back to them", async () => {
    const screen = await launcherWith(EARNED);
    for (const line of STANDING) expect(screen.text()).toContain(line);
    await screen.resize(80, 24);
    expect(screen.text()).toMatch(/1,250 points.*Level 4 of 12, 7 medals.*Captain, rank 3/s);
    await screen.press("2");
    await screen.waitFor(/▸ +Campaign +Level 4/);
    await screen.press("enter");
    await screen.waitFor(/▸ +4 Orchard/);
  });

  test.each(["seeded", "assisted", "piped", "imported"])(
    "counts nothing that was %s",
    async (unranked) => {
      const more = [cleared(4, 999, { unranked }), mission(3, { unranked })];
      const screen = await launcherWith([...EARNED, ...more, hangmanRun(9000, { unranked })]);
      for (const line of STANDING) expect(screen.text()).toContain(line);
    },
  );

  test("is not cut in the middle of a word on the game's page", async () => {
    const screen = await launcherWith(EARNED);
    await screen.resize(80, 24);
    await screen.press("2");
    await screen.waitFor(/Campaign +Level 4 of 12 +│/);
    expect(screen.text()).toContain("Level 4 of 12, 7 medals");
  });

  test("counts a game that was finished twice as it was first finished", async () => {
    const later = { finishedAt: "2030-01-02T00:00:00.000Z" };
    const first = cleared(4, null, { id: "fork", won: false });
    const screen = await launcherWith([
      cleared(4, 999, { id: "fork", ...later }),
      first,
      ...EARNED,
    ]);
    expect(screen.text()).toContain("Level 4 of 12, 7 medals");
  });

  test("loses only the medals of a damaged line, and no level or rank", async () => {
    const torn = (each) => JSON.stringify(each).slice(0, 40);
    const screen = await launcherWith(EARNED.map((each, at) => (at % 3 ? each : torn(each))));
    expect(screen.text()).toMatch(/Level 4 of 12, 4 medals.*Captain, rank 3/s);
    expect(screen.notices).toEqual([expect.stringContaining("lines 1, 4, which are damaged")]);
  });
});

test("a backup carries each mode's progress, records and saves", async () => {
  const [from, to] = [tempFolder(), tempFolder()];
  const modes = ["hangman-run", "snake-campaign", "trek-career"];
  for (const name of modes) {
    const file = path.join(from, "records", name, "a.json");
    fs.cpSync(`test/fixtures/${name}/record-v1.json`, file);
  }
  const scores = EARNED.map((each) => ({ ...each, record: `records/${each.game}/a.json` }));
  fs.writeFileSync(path.join(from, "scores.jsonl"), textOf(scores));
  await run(["hangman", "run"], { home: from, input: "e\n" });

  const file = path.join(tempFolder(), "backup.json");
  await run(["backup", file], { home: from });
  expect(await run(["restore", file], { home: to })).toMatchObject({
    stdout: "Restored 1 save, 3 records, 6 scores.\n",
    stderr: "",
  });
  expect(savePaths(to)).toHaveLength(1);
  expect((await scoresIn(to)).every(({ record }) => fs.existsSync(record))).toBe(true);
  const terminal = openTerminal([], { home: to, cols: 120, rows: 36 });
  for (const line of ["Unfinished run: 1 move", ...STANDING]) await terminal.waitFor(line);
});

describe("the scores", () => {
  async function tableOf(game, scores, size) {
    const screen = stageWith(scores, size);
    void scoresPage(screen.visit, screen.stage, findGame(game));
    await screen.waitFor("Played");
    return screen;
  }

  test("of games that end on a score have no columns of wins, and no defeats", async () => {
    const screen = await tableOf("snake", [snakeRun(12), snakeRun(30)]);
    expect(screen.text()).toMatch(/Settings +Played +Best +│\n.*pond, speed 5 +2 +30 +│/);
    expect(screen.text()).not.toMatch(/Won|Streak|Longest|lost/);
  });

  test("keep a column that any row has a use for, and leave it blank in the others", async () => {
    const screen = await tableOf("snake", [snakeRun(12), cleared(1, 80)]);
    expect(screen.text()).toMatch(/Played +Won +Best +Streak +Longest/);
    expect(screen.text()).toMatch(/campaign, level 1, meadow +1 +1 +80 +1 +1 +│/);
    expect(screen.text()).toMatch(/pond, speed 5 +1 +12 +│/);
  });

  test("keep a best under its heading on a narrow screen", async () => {
    const screen = await tableOf("hangman", [hangmanRun(27_000)], { width: 40, height: 24 });
    const endOf = (text) =>
      screen
        .lines()
        .find((line) => line.includes(text))
        .indexOf(text) + text.length;
    expect(endOf("27,000")).toBe(endOf("Best"));
  });

  test("are spoken of runs without a word of wins", () => {
    expect(scoreSentences([hangmanRun(100), hangmanRun(300)], "2031-04-09")).toEqual([
      "Hangman run, common words: played 2. Best: 300 points.",
    ]);
  });
});

describe("the daily game", () => {
  test("is copied by OSC 52 in a real terminal, and printed once on the way out", async () => {
    const terminal = openTerminal(["daily", "hangman"], onFixedDay());
    const copied = [];
    terminal.emulator.parser.registerOscHandler(52, (data) => copied.push(data) > 0);
    const playOut = async () => {
      await terminal.waitFor("Esc pause");
      terminal.send("abcdefghijklmnopqrstuvwxyz");
      await terminal.waitFor("Enter share");
      // A key that comes while the result is still appearing only hurries it.
      terminal.send(` ${KEYS.enter}`);
      await terminal.waitFor("Press C to copy");
    };
    await playOut();
    expect(copied).toEqual([]);
    terminal.send("c");
    await terminal.waitFor("Copied, if this terminal allows it");
    expect(copied).toEqual([expect.stringMatching(/^c;[A-Za-z0-9+/]+=*$/)]);
    expect(Buffer.from(copied[0].slice(2), "base64").toString()).toMatch(
      /^Parlor daily Hangman, 2031-04-09\n[🟩🟥\n]+\n.*\nPar \(solver\).*\nStreak: 1 day\nPlay it: parlor daily hangman$/u,
    );
    terminal.send("p");
    await playOut();
    terminal.send(KEYS.ctrlD);
    expect(await terminal.exited).toBe(0);
    expect(terminal.text().match(/Parlor daily Hangman/g)).toHaveLength(1);
  });

  test("that moves in real time is refused in lines, with no word of flags", async () => {
    const said = [];
    const lines = { say: (line) => said.push(line) };
    const { visit } = openStage({ terminal: { kind: "plain", lines, spoken: true } });
    await playDailyInLines(visit, findGame("snake"));
    expect(said).toEqual(["Snake moves in real time, so it cannot be played in lines of text."]);
  });
});
