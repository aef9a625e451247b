import fs from "node:fs";
import { expect, test } from "vitest";
import { Match } from "../src/engine/match.ts";
import { checkRecord, replay } from "../src/engine/record.ts";
import { trekRulebook } from "../src/games/trek/rulebook.ts";
import { run, tempFolder } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const fixture = new URL("fixtures/trek/record-v1.json", import.meta.url);
const record = checkRecord(JSON.parse(fs.readFileSync(fixture, "utf8")));
const WINNING = record.moves.split(";");
const PINNED_GAME = ["trek", "--difficult", "--seed", record.seed];

/** Thirty-one warps. A script is asked about the last, and a person about the one before too. */
const THIRTY_WARPS = Array(15).fill(["w 90 1", "w 270 1"]).flat();
const DAWDLING = [...THIRTY_WARPS, "w 90 1", "y"];
const DAWDLING_BY_HAND = [...THIRTY_WARPS, "y", "w 90 1", "y"];
const QUIET_GAME = ["trek", "--first-mission", "--seed", "quiet"];

const asInput = (lines) => `${lines.join("\n")}\n`;

test("the pinned playthrough still gives the same game", () => {
  const match = replay(trekRulebook, record);
  expect(match.outcome()).toEqual({ winner: 0, reason: "destroyed every Klingon" });
  expect(match.score(0)).toBe(810);
  expect(match.view(0)).toMatchObject({
    daysLeft: 9,
    klingonsAtStart: 18,
    ship: { energy: 3014, casualties: 8 },
  });
});

test("plain mode is played to a win, and the next game asks for its level", async () => {
  const input = asInput([...WINNING, "y", "what?", "n", "r"]);
  const { status, stdout, home } = await run(PINNED_GAME, { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Score +810\nVICTORY!\n/m);
  expect(stdout).toMatch(/(Normal or difficult\? \(n\/d\) ){2}Orders:[\s\S]*Stardate 3200/);
  expect(stdout).not.toContain("\x1b");
  const scores = JSON.parse((await run(["scores", "--json"], { home })).stdout);
  expect(scores).toMatchObject([{ game: "trek", won: true, score: 810 }]);
});

test("plain mode is played to a loss", async () => {
  const { status, stdout } = await run(QUIET_GAME, { input: asInput(DAWDLING) });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Time has run out, with 3 Klingons still at large.\nEach warp takes a day.*\nRoute: 3,3\n0 of 3 destroyed.*\nDEFEAT!\n/,
  );
});

test("plain mode prints the scans, the chart and the report", async () => {
  const { stdout } = await run(["trek", "--seed", "plain"], { input: "g\nSCAN\nl\nr\nq\n" });
  expect(stdout).toMatchInlineSnapshot(`
    "Orders: Destroy 12 Klingons in 30 days. 5 bases can resupply you.
    Helm: Now in quadrant 5,4 sector 6,7.
    Science: Klingon fire! 75 from 1,4, 265 from 5,7: 340 in all.
    Condition red: energy 3660, torpedoes 10, days 30.
    Type ? for the commands, or q to quit.
    Command: Galaxy chart. We are in quadrant 5,4 sector 6,7:
        1   2   3   4   5   6   7   8
    1  ... ... ... ... ... ... ... ...
    2  ... ... ... ... ... ... ... ...
    3  ... ... ... ... ... ... ... ...
    4  ... ... ... ... ... ... ... ...
    5  ... ... ... ... ... ... ... ...
    6  ... ... ... ... ... ... ... ...
    7  ... ... ... ... ... ... ... ...
    8  ... ... ... ... ... ... ... ...
    Digits: Klingons, bases, stars. ... is uncharted.
    Command: Short-range scan from quadrant 5,4 sector 6,7:
       1 2 3 4 5 6 7 8
    1  . . . K . . . .
    2  . . . . . . . .
    3  . . . . . . . *
    4  . . . . . . . .
    5  * . . . * . K .
    6  . . . * . . E .
    7  . * . . . . . .
    8  . . . * . . . .
    E is the Enterprise, K a Klingon, B a base and * a star.
    Command: Long-range scan from quadrant 5,4 sector 6,7:
        3   4   5
    4  003 005 003
    5  007 206 007
    6  003 005 102
    Digits: Klingons, bases, stars. ### is outside the galaxy.
    Command: Stardate 3200, 30 days left. Condition red.
    We are in quadrant 5,4 sector 6,7.
    Energy 3660, torpedoes 10, casualties 0.
    12 Klingons and 5 bases left.
    No damage.
    Command: "
  `);
});

test("in plain mode a person is asked about a useless order, and a script is only told", async () => {
  const warning = "the phasers would hit nothing.";
  const { stdout } = await run(QUIET_GAME, { input: "p 100\nr\n" });
  expect(stdout).toContain(`${warning}\nWeapons: Phasers, 100 energy`);
  expect(stdout).toContain("Stardate 3200");

  const terminal = openTerminal([...QUIET_GAME, "--plain"]);
  await terminal.waitFor("Command:");
  terminal.send(`p 100${KEYS.enter}`);
  await terminal.waitFor("Go ahead? (y/n)");
  terminal.send(`q${KEYS.enter}`);
  expect(await terminal.exited).toBe(0);
});

test.each([
  ["the captain", " ", "You have the helm", /Command:$/],
  ["the autopilot", "", "The autopilot has the helm", /VICTORY!|DEFEAT!/],
])("plain mode resumes with the helm where it was: %s", async (_who, keys, seen, resumed) => {
  const home = tempFolder();
  const terminal = openTerminal(["trek", "--autopilot", "--seed", "helm"], { home });
  await terminal.waitFor("Autopilot:");
  terminal.send(keys);
  await terminal.waitFor(seen);
  terminal.send(KEYS.ctrlD);
  await terminal.exited;
  expect((await run(["resume", "trek"], { home, input: "" })).stdout.trimEnd()).toMatch(resumed);
});

test("a game that is left in mid-combat resumes there", async () => {
  const match = new Match(trekRulebook, record.setup, record.seed);
  while (match.moves.length < 5 || match.view(0).condition !== "red") {
    match.playText(WINNING[match.moves.length]);
  }
  const home = tempFolder();
  await run(PINNED_GAME, { home, input: asInput([...match.moves, "quit"]) });
  const input = asInput(WINNING.slice(match.moves.length));
  const { stdout } = await run(["resume", "trek"], { home, input });
  expect(stdout).toMatch(/^Stardate \d+, \d+ days left. Condition red.[\s\S]*Score +810/m);
});

test.each([
  [["trek", "--movement", "sideways"], "exact, root"],
  [["trek", "--difficult", "--first-mission"], "cannot be used with"],
])("%j is wrong usage", async (args, words) => {
  const { status, stderr } = await run(args);
  expect(status).toBe(2);
  expect(stderr).toContain(words);
});

test("the arena measures days over the games won", async () => {
  const args = ["arena", "trek", "--bot", "autopilot", "--games", "6", "--movement", "root"];
  const report = JSON.parse(
    (await run([...args, "--seed", "test", "--jobs", "1", "--json"])).stdout,
  );
  expect(report).toMatchObject({ game: "trek", games: 6 });
  expect(report.wins).toBeGreaterThan(3);
  expect(report.max).toBeLessThanOrEqual(30);
});

test.each([
  ["a win", PINNED_GAME, WINNING, /VICTORY![\s\S]*Score +810/],
  ["a loss", QUIET_GAME, DAWDLING_BY_HAND, /DEFEAT![\s\S]*Time has run out/],
])("the bridge is played to %s in a terminal", async (_name, args, orders, result) => {
  const terminal = openTerminal(args);
  await terminal.waitFor("Command ›");
  terminal.send(orders.map((order) => order + KEYS.enter).join(""));
  await terminal.waitFor(result);
  terminal.send(KEYS.ctrlD);
  expect(await terminal.exited).toBe(0);
});
