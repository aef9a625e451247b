import fs from "node:fs";
import { expect, test } from "vitest";
import { openStage } from "../../../test/support/stage.ts";
import { botAgent, findBot } from "../../engine/agents.ts";
import { playOut } from "../../engine/loop.ts";
import { Match } from "../../engine/match.ts";
import { admiralAttack } from "../../games/battleship/bots/coach.ts";
import { Settings } from "../../kit/settings.ts";
import { findGame } from "../catalogue.ts";
import { runLauncher } from "../launcher/launcher.ts";
import { Sitting } from "../playing/sitting.ts";

async function openDaily(options) {
  const screen = openStage(options);
  void runLauncher(screen.visit, screen.stage, true);
  await screen.press("t", "enter");
  await screen.waitFor(/Esc pause|practise/);
  return screen;
}

async function guess(screen, letters) {
  await screen.type(letters);
  await screen.advance(5000);
}

async function wordOf(screen) {
  await guess(screen, "e");
  return screen.visit.saves.list()[0].record.setup.candidates[0];
}

async function winDaily(options) {
  const screen = await openDaily(options);
  const word = await wordOf(screen);
  await guess(screen, word);
  await screen.press("enter");
  await screen.waitFor("Today's Hangman");
  return Object.assign(screen, { word });
}

test("is the same for everyone on a date, and another the next day", async () => {
  const word = await wordOf(await openDaily({ date: "2031-04-09T00:01" }));
  expect(await wordOf(await openDaily({ date: "2031-04-09T23:58" }))).toBe(word);
  expect(await wordOf(await openDaily({ date: "2031-04-10T00:01" }))).not.toBe(word);
});

test("resumes, counts the first attempt and keeps a streak", async () => {
  const stored = new Map();
  for (const date of ["2031-04-09T12:00", "2031-04-10T12:00"]) {
    await wordOf(await openDaily({ stored, date }));
    expect((await winDaily({ stored, date })).visit.saves.list()).toEqual([]);
  }
  const again = await openDaily({ stored, date: "2031-04-10T13:00" });
  expect(again.text()).toContain("Streak: 2 days");
  await again.press("p");
  await again.waitFor("Esc pause");
  await guess(again, "zqxjkvwfybh");
  await again.press("enter");
  await again.waitFor("Found the word");
  const unranked = again.visit.scores.list().map((score) => score.unranked);
  expect(unranked).toEqual([undefined, undefined, "repeat"]);
});

test("C copies a picture, the par and the way to play it, and spoils nothing", async () => {
  const copied = [];
  const screen = await winDaily({ copy: (text) => copied.push(text) && "Copied." });
  await screen.press("c");
  expect(screen.text()).toContain("Copied.");
  expect(copied[0].split("\n")).toEqual([
    "Parlor daily Hangman, 2031-04-09",
    expect.stringMatching(/^[🟩🟥]{4,10}$/u),
    expect.stringMatching(/^Found the word with [45] of 5/),
    expect.stringMatching(
      /^Par \(solver\): \d chances? left\. (Matched|Beaten by \d|Missed by 1)$/,
    ),
    "Streak: 1 day",
    "Play it: parlor daily hangman",
  ]);
  expect(copied[0].toLowerCase()).not.toContain(screen.word);
});

test.each([
  ["is deleted", undefined],
  ["is now another game's", fs.readFileSync("test/fixtures/trek/record-v1.json", "utf8")],
])("if the first attempt's record %s, its score is shared, not the practice", async (_, text) => {
  const screen = await winDaily();
  const [{ record, score }] = screen.visit.scores.list();
  if (text) screen.stored.set(record, text);
  else screen.stored.delete(record);
  await screen.press("p");
  await screen.waitFor("Esc pause");
  await guess(screen, "zqxjkvwfybh");
  await screen.press("enter");
  await screen.waitFor("Today's Hangman");
  expect(screen.text()).toContain(`${score} chances left`);
  expect(screen.text()).not.toMatch(/got away|Par/);
});

test("a game that is finished the next day is its own day's, and today's is next", async () => {
  const stored = new Map();
  const word = await wordOf(await openDaily({ stored, date: "2031-04-09T23:59" }));
  const screen = openStage({ stored, date: "2031-04-10T00:01" });
  void runLauncher(screen.visit, screen.stage, true);
  await screen.press("c", "enter");
  await screen.waitFor("Esc pause");
  await guess(screen, word);
  await screen.press("enter");
  await screen.waitFor(/Hangman, 2031-04-09.*Next: today's Hangman/s);
  await screen.press("enter");
  await screen.waitFor("Esc pause");
  expect(await wordOf(screen)).not.toBe(word);
});

test("where the game has an address, that is the way to play it", async () => {
  const screen = await winDaily({ linkToDaily: ({ name }) => `https://a.test/#daily=${name}` });
  expect(screen.text()).toContain("https://a.test/#daily=hangman");
});

test("Enter goes on to the next game, and leaving that returns to today's list", async () => {
  const screen = await winDaily();
  expect(screen.text()).toContain("Next: today's Snake");
  await screen.press("enter");
  await screen.waitFor("SNAKE");
  await screen.press("escape", "up", "enter");
  await screen.waitFor(/Hangman +✓ Won/);
  await screen.press("escape");
  await screen.waitFor(/Hangman +✓ today[\s\S]*Snake +○ today/);
});

async function playedByBots(name, botName) {
  const game = findGame(name);
  const sitting = await Sitting.open(openStage().visit, game, {
    fromLauncher: true,
    isDaily: true,
  });
  const { match: dealt, players } = await sitting.deal(new Settings(game.daily), "par");
  const match = new Match(dealt.rulebook, dealt.setup, dealt.seed);
  const agents = players.map((_, seat) =>
    botAgent(findBot(match.rulebook, seat === 0 ? botName : "random").create(), match, seat),
  );
  await playOut(match, agents);
  return { match, daily: await game.loadDaily() };
}

test("Trek's par is what the autopilot scores on that galaxy, and its picture is the days", async () => {
  const { match, daily } = await playedByBots("trek", "autopilot");
  const { daysLeft, klingonsAtStart } = match.view(0);
  expect(match.score(0)).toBeGreaterThan(0);
  expect((await daily.par(match)).score).toBe(match.score(0));
  const picture = daily.picture(match);
  expect(picture).toHaveLength(30);
  expect(picture.filter((tile) => tile === "blank")).toHaveLength(daysLeft);
  expect(picture[29 - daysLeft]).toBe("bad");
  expect(daily.summary(match)).toContain(`${klingonsAtStart} of ${klingonsAtStart} Klingons`);
});

test("Battleship's par is what the debrief says that the admiral needs", async () => {
  const { match, daily } = await playedByBots("battleship", "thoughtful");
  const { score } = await daily.par(match);
  const { rules, enemy } = match.view(0);
  expect(score).toBe([...admiralAttack(rules, enemy.ships)].length);
  const picture = daily.picture(match);
  expect(picture).toHaveLength(match.score(0));
  expect(picture.filter((tile) => tile === "star")).toHaveLength(5);
  expect(picture.filter((tile) => tile === "bad")).toHaveLength(12);
});
