import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { findBot, runArena } from "parlor-games";
import { describe, expect, test } from "vitest";
import { run, tempFolder } from "../support/command.ts";
import { readJson } from "../support/data.ts";
import { expectAsReleased, gameIn, RULEBOOKS, released } from "./support.ts";

const linesOf = (text) => text.trim().split("\n");
const parseAll = (lines) => lines.map((line) => JSON.parse(line));
const digestOf = (texts) => createHash("sha256").update(texts.join("\n")).digest("hex");

async function arena(words, ...more) {
  const folder = tempFolder();
  const args = ["arena", ...words.split(" "), ...more, "--jobs", "1", "--json", "--record", folder];
  const { status, stdout, stderr } = await run(args, { cwd: released("files") });
  expect(status, stderr).toBe(0);
  const names = fs.readdirSync(folder).sort();
  const records = names.map((name) => readJson(path.join(folder, name)));
  return { report: JSON.parse(stdout), names, records };
}

/** As `arena`, with a program that plays `moves`. It also gives what the program heard. */
async function arenaWithProgram(words, moves) {
  const log = path.join(tempFolder(), "heard.jsonl");
  const bot = path.join(import.meta.dirname, "scripted-bot.mjs");
  const command = [process.execPath, bot, log, moves.join(";")].map((word) => `"${word}"`);
  const result = await arena(words, "--timeout", "60000", "--exec", command.join(" "));
  return { ...result, heard: parseAll(linesOf(fs.readFileSync(log, "utf8"))) };
}

describe.each(fs.readdirSync(released("transcripts")))("the transcript %s", (file) => {
  const lines = linesOf(fs.readFileSync(released("transcripts", file), "utf8"));
  const marked = (mark) => lines.filter((line) => line[0] === mark).map((line) => line.slice(2));
  const [[arenaWords], [botWords], sent, replies] = [..."$#><"].map(marked);

  test("is what the arena sends a program", async () => {
    const moves = parseAll(replies).map(({ move }) => move);
    const { heard, report } = await arenaWithProgram(arenaWords, moves);
    // A bot is told to ignore types that it does not know, so more may be added.
    const known = heard.filter(({ type }) => ["hello", "start", "turn", "end"].includes(type));
    expect(known).toMatchObject(parseAll(sent));
    expect(report.forfeits).toBe(0);
  });

  test("is what parlor bot answers", async () => {
    const input = `${sent.join("\n")}\n`;
    const { status, stdout } = await run(["bot", ...botWords.split(" ")], { input });
    expect(parseAll(linesOf(stdout))).toMatchObject(parseAll(replies));
    expect(status).toBe(0);
  });
});

/** Of several losses, the release wrongly called the first the worst. It must still be a loss. */
function withAnyLossAsWorst(expected) {
  return expected.games - expected.wins > 1 ? { ...expected, worst: { won: false } } : expected;
}

test.each([
  "hangman --bot greedy --games 40",
  "hangman --bot solver --games 10 --seed pin --level hard --chances 7 -s 6",
  "hangman --bot greedy --games 3 --evil --min-length 12 --level easy",
  "hangman --bot solver --every-word -w animals.txt --chances 2 --ascii",
  "hangman --bot greedy --every-word --words phrases-1251.txt --phrases --encoding windows-1251",
  "snake --bot cycle --games 3 --size 8x6",
  "snake --bot autopilot --games 3 --seed pin --size 10x8 --wrap",
  "snake --bot autopilot --games 2 --map yard.txt --ascii",
  "battleship --bot random --games 20 --ascii",
  "battleship --bot thoughtful --games 20 --seed pin --no-touch",
  "battleship --bot admiral --games 3",
  "battleship --bot admiral --against thoughtful --games 4 --size 7x6 --fleet 4,3,2 --salvo",
  "battleship --bot thoughtful --against admiral --games 4 --size 6x6 --fleet 3,2",
  "trek --bot autopilot --games 3 --movement exact --ascii",
  "trek --bot autopilot --games 1 --seed pin --difficult --movement root",
])("arena %s gives the same figures and games", async (words) => {
  const { report, names, records } = await arena(words);
  const { moveMs, rules, worst, ...figures } = report;
  const number = expect.any(Number);
  expect({ moveMs, rules }).toMatchObject({
    moveMs: { mean: number, p99: number, max: number },
    rules: expect.any(String),
  });
  const actual = {
    ...figures,
    worst: { ...worst, record: path.basename(worst.record) },
    files: [names[0], names.at(-1)],
    players: records[0].players,
    seedsAndMoves: digestOf(records.map(({ seed, moves }) => `${seed} ${moves}`)),
  };
  expectAsReleased("arena", words, actual, withAnyLossAsWorst);
});

test.each([
  ["an illegal move", "hangman -w cat.txt", ["c", "c"], /illegal move "c"/, null],
  ["an illegal move in a duel", "battleship --against random", ["auto", "Z99"], /illegal.*Z99/, 1],
  ["a crash", "trek", ["s", "l"], /status 3/, null],
  [
    "a cut-off",
    "snake --size 8x6",
    Array(150)
      .fill([..."ULDR"])
      .flat(),
    /576 moves/,
    null,
  ],
])("%s forfeits the game", async (name, words, moves, pattern, winner) => {
  const { report, records } = await arenaWithProgram(`${words} --games 1`, moves);
  const reason = expect.stringMatching(pattern);
  const game = { number: 1, won: false, measure: null, reason };
  expect(report).toMatchObject({
    ...{ games: 1, wins: 0, measured: 0, mean: null, stderr: null, median: null, max: null },
    ...{ histogram: [], worst: game, forfeits: 1, firstForfeits: [game] },
  });
  const { ending, players, ...played } = gameIn(records[0]);
  expect(ending).toMatchObject({ winner, reason });
  expectAsReleased("arena", name, played);
});

test.each([
  ["hangman", "solver", { words: ["cat", "cot", "dog"], everyWord: true, chances: 1 }],
  ["hangman", "greedy", { level: "easy", minLength: 11, evil: true }],
  ["snake", "cycle", { map: { width: 8, height: 6 }, wrap: true }],
  ["battleship", "admiral", { width: 6, height: 5, fleet: [3, 2], against: "random" }],
  ["battleship", "thoughtful", { salvo: true, noTouch: true }],
  ["trek", "autopilot", { difficult: false, movement: "root" }],
])("runArena gives the same figures for %s's %s", async (game, name, rules) => {
  const played = [];
  const report = await runArena(game, findBot(RULEBOOKS[game], name), {
    ...(rules.everyWord ? {} : { games: 2 }),
    seed: "pin",
    rules,
    onRecord: ({ seed, moves }) => played.push(`${seed} ${moves}`),
  });
  const { moveMs, rules: description, ...figures } = report;
  expectAsReleased(
    "arena",
    `${game} ${name}`,
    { ...figures, seedsAndMoves: digestOf(played) },
    withAnyLossAsWorst,
  );
});

test("Snake's levels keep their names and their walls", async () => {
  const names =
    "classic meadow pond portals orchard crossroads slalom hourglass manor citadel comb spiral labyrinth";
  const walls = {};
  for (const map of names.split(" ")) {
    const onRecord = ({ setup }) => Object.assign(walls, { [map]: digestOf(setup.rows) });
    await runArena("snake", () => "up", { games: 1, rules: { map }, onRecord });
  }
  expectAsReleased("arena", "levels", walls);
});
