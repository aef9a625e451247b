import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, run, start, tempFolder } from "../support/command.ts";
import { readJson } from "../support/data.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { expectAsReleased, gameIn, released } from "./support.ts";

const cwd = released("files");
const argsOf = (words) => words.split(" ").filter(Boolean);
const recordFile = () => path.join(tempFolder(), "game.json");
const lines = (text) => `${text.replaceAll(",", "\n")}\n`;

// Help proves only that a flag is listed. The tests below it, and those of the arena and the
// network, run the flags.
test.each(Object.entries(readJson(released("flags.json"))))(
  "parlor %s has its flags and choices",
  async (command, flags) => {
    const { status, stdout } = await run([...argsOf(command), "-h"]);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`parlor ${command}`.trim())]);
    for (const [flag, choices] of Object.entries(flags)) {
      const [, placeholder = ""] = new RegExp(`^ +${flag}(?: <(\\S+)>)?(?: |$)`, "m").exec(
        stdout,
      ) ?? [expect.fail(`No ${flag} in:\n${stdout}`)];
      expect(placeholder !== "", `whether ${flag} takes a value`).toBe(choices !== null);
      for (const choice of choices ?? []) expect(stdout).toContain(choice);
    }
  },
);

describe("a seed and the flags give the same game", () => {
  test.each([
    ["hangman", "etaoinshrdlu"],
    ["hangman --level easy --chances 8 --plain --ascii", "eta"],
    ["hangman --level normal -s 9", "eta"],
    ["hangman --level hard --min-length 6", "eta"],
    ["hangman --evil -w animals.txt", "aoe"],
    ["hangman --words phrases-1251.txt --phrases --encoding windows-1251", "о"],
    ["hangman --two-players", "ice cream,ez"],
    ["battleship", "auto,A1,B2,C3,D4,E5,F6"],
    ["battleship --vs admiral --no-touch --plain --ascii", "auto,A1,C3,E5"],
    ["battleship --vs thoughtful --salvo --size 7x6 --fleet 4,2", "auto,A1 B2,C3 D4,E5 F6"],
    ["battleship --vs random", "auto,A1,B2,C3"],
    ["battleship --vs human --size 5x5 --fleet 2", "A1 h,,,B1 v,,,B1,,,A1,,,C1,,,A2"],
    ["trek", "s,l,w 278 25,s,l,t 45"],
    ["trek --difficult --movement root --plain --ascii", "l,w 30 12,y,s"],
    ["trek --first-mission --movement exact", "s,l"],
    ["trek --autopilot", ""],
  ])("%s", async (words, input) => {
    const file = recordFile();
    const args = [...argsOf(words), "--seed", "pin", "--record", file];
    const { status, stderr } = await run(args, { cwd, input: lines(input) });
    expect(status, stderr).toBe(0);
    expectAsReleased("games", words, gameIn(readJson(file)));
  });

  test.each([
    "snake --map yard.txt --speed 10 --ascii",
    "snake --size 9x7 --wrap --autopilot",
    "snake --size fit --speed 1",
  ])("%s", async (words) => {
    const file = recordFile();
    const terminal = openTerminal([...argsOf(words), "--seed", "pin", "--record", file], { cwd });
    await terminal.waitFor("help");
    terminal.send(KEYS.up);
    const { setup, seed } = await eventually(() => readJson(file));
    // What fits depends on how the screen is drawn.
    const { rows, name, ...rest } = setup;
    expectAsReleased("games", words, { seed, setup: words.includes("fit") ? rest : setup });
  });
});

test.each([
  ["hangman --seed monday", "etaoinshrdlu,etaoinshrdlu,aeiou"],
  ["hangman --plain -w cat.txt", "zc,c,1 ?,AT,qwxyz"],
  [
    "hangman -w animals.txt --seed pin --chances 26",
    Array(9).fill("abcdefghijklmnopqrstuvwxyz").join(),
  ],
  ["hangman -w animals.txt --seed pin --evil --chances 2", "a,o,e,i"],
])("%s prints exactly what it did", async (words, input) => {
  const { status, stdout } = await run(argsOf(words), { cwd, input: lines(input) });
  expectAsReleased("output", words, { status, lines: stdout.split("\n") });
});

test.each([
  "hangman solve h_ll_ --wrong az",
  "hangman solve .o. -w animals.txt --chances 2",
  "hangman solve cat --words cat.txt",
  "hangman solve ___ --words phrases-1251.txt --phrases --encoding windows-1251",
])("%s --json gives the same answer", async (words) => {
  const { stdout } = await run([...argsOf(words), "--json"], { cwd });
  expectAsReleased("output", words, JSON.parse(stdout));
});

test.each([
  [0, ""],
  [0, "-V"],
  [0, "--version"],
  [0, "--help"],
  [0, "help snake"],
  [0, "scores"],
  [0, "scores trek --plain --ascii"],
  [0, "daily hangman --plain --ascii --record RECORD"],
  [0, "daily battleship"],
  [0, "daily trek"],
  [0, "resume ../saves/hangman-greek.json --plain --ascii --record RECORD"],
  [0, "replay ../saves/snake.json --verify --ascii"],
  [1, "resume"],
  [1, "resume trek"],
  [1, "replay hangman --verify"],
  [1, "replay cat.txt --verify"],
  [1, "hangman -w missing.txt"],
  [2, "no-such-command"],
  [2, "hangman --no-such-flag"],
  [2, "hangman --chances 27"],
  [2, "battleship --size 4x4"],
  [2, "snake"],
  [2, "replay ../records/hangman-greek.json"],
  [2, "arena trek"],
  [2, "bot trek nobody"],
])("status %i: parlor %s", async (expected, words) => {
  const args = argsOf(words).map((word) => (word === "RECORD" ? recordFile() : word));
  const { status, stderr } = await run(args, { cwd });
  expect(status, stderr).toBe(expected);
});

test.each([
  "--ascii",
  "daily snake",
  "snake edit --map pond --ascii",
  "snake edit --size 12x8",
  "hangman assistant --chances 3 -w phrases-1251.txt --phrases --encoding windows-1251 --ascii",
])("parlor %s opens a screen, and Ctrl-C gives 130", async (words) => {
  const terminal = openTerminal(argsOf(words), { cwd });
  await eventually(() => expect(terminal.emulator.buffer.active.type).toBe("alternate"));
  await terminal.waitFor(/\S/);
  terminal.send(KEYS.ctrlC);
  expect(await terminal.exited).toBe(130);
});

test("parlor web exports the site, and serves it until a signal gives 128 + n", async () => {
  const site = path.join(tempFolder(), "site");
  expect((await run(["web", "--export", site])).status).toBe(0);
  const server = start(["web", "--port", "0", "--bind", "127.0.0.1"]);
  const address = /http:\/\/127\.0\.0\.1:\d+\//;
  await server.waitFor(address);
  const page = await fetch(address.exec(server.stdout)[0]);
  expect(await page.text()).toBe(fs.readFileSync(path.join(site, "index.html"), "utf8"));
  server.child.kill("SIGTERM");
  expect((await server.exited).status).toBe(143);
});
