// Snake through the real command.

import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { checkRecord, replay } from "../src/engine/record.ts";
import { snakeDaily } from "../src/games/snake/daily.ts";
import { snakePlay } from "../src/games/snake/play.ts";
import { run, tempFile } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const PINNED = fileURLToPath(new URL("fixtures/snake/record-v1.json", import.meta.url));

async function leave(terminal) {
  terminal.send(KEYS.ctrlD);
  expect(await terminal.exited).toBe(0);
  return JSON.parse((await run(["scores", "snake", "--json"], { home: terminal.home })).stdout);
}

test("a player wins by going round a ring until it is full", async () => {
  const terminal = openTerminal([
    "snake",
    "--speed",
    "10",
    "--map",
    tempFile("ring.txt", "....@..\n"),
  ]);
  await terminal.waitFor("Press an arrow key");
  terminal.send(KEYS.right);
  await terminal.waitFor("VICTORY!");
  expect(await leave(terminal)).toMatchObject([{ won: true, score: 3 }]);
});

test("a player loses by hitting the wall", async () => {
  const terminal = openTerminal(["snake", "--size", "8x6", "--ascii"]);
  await terminal.waitFor("o o o @");
  terminal.send(KEYS.up);
  await terminal.waitFor(/SCORE \d[\s\S]*hit a wall/);
  expect(await leave(terminal)).toMatchObject([{ won: false }]);
});

test("the autopilot fills an odd by odd map, and its record verifies", async () => {
  const terminal = openTerminal(["snake", "--size", "11x9", "--autopilot"]);
  await terminal.waitFor("Autopilot");
  terminal.send("+".repeat(9));
  await terminal.waitFor("VICTORY!");
  const [{ score, record }] = await leave(terminal);
  expect(score).toBe(9 * 7 - 4);
  expect((await run(["replay", record, "--verify"])).stdout).toContain("filled the map");
});

test("fair food keeps out of a dead end until the rest is full, and is scored apart", async () => {
  const rows = ["##########", "#....@...#", "#......###", "##########"];
  const flags = ["--map", tempFile("nook.txt", rows.join("\n")), "--fair-food"];
  const terminal = openTerminal(["snake", ...flags, "--autopilot"]);
  await terminal.waitFor("Autopilot");
  terminal.send("+".repeat(9));
  await terminal.waitFor(/hit a wall|ran into itself|filled the map/);
  const [{ category, score }] = await leave(terminal);
  expect(category).toMatch(/^nook #\w+, fair food, speed 5$/);
  expect(score).toBeGreaterThan(12 - 4);

  const { stdout } = await run(["arena", "snake", "--bot", "cycle", ...flags, "--json"]);
  expect(JSON.parse(stdout).rules).toBe("nook, fair food, 14 cells to fill");
});

test("the arena reads a map saved as UTF-16", async () => {
  const text = `\ufeff${["11111111", "10000001", "10000001", "11111111"].join("\r\n")}`;
  const map = tempFile("map.txt", Buffer.from(text, "utf16le"));
  const { stdout } = await run(["arena", "snake", "--bot", "autopilot", "--map", map, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ games: 10, wins: 10 });
});

test.each([
  [[], 2, /needs a terminal/],
  [["--size", "7x6"], 2, /8x6 to 500x500/],
  [["--size", "9x9", "--map", "pond"], 2, /cannot be used with/],
  [["--speed", "11"], 2, /1 to 10/],
])("snake %j is refused", async (flags, status, message) => {
  expect(await run(["snake", ...flags])).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});

test("a bad map is reported with its line and column, and a mistyped level with the levels", async () => {
  for (const [map, message] of [
    [tempFile("bad.txt", "#######\n#..?..#\n"), "line 2, column 4"],
    ["pnod", "meadow"],
  ]) {
    const terminal = openTerminal(["snake", "--map", map], { cols: 300 });
    expect(await terminal.exited).toBe(1);
    expect(terminal.text()).toContain(message);
  }
});

test("the pinned record still replays, and its lines to share spoil nothing", () => {
  const record = checkRecord(JSON.parse(fs.readFileSync(PINNED, "utf8")));
  const match = replay(snakePlay.rulebook, record);
  expect(match.outcome()).toEqual({ winner: 0, reason: "filled the map" });
  expect(match.score(0)).toBe(31);
  expect(snakeDaily.summary(match)).toBe("Ate 31 in 247 steps, and filled 100% of the map");
  expect(snakeDaily.picture(match).slice(29)).toEqual([
    "good",
    ...Array(8).fill("blank"),
    "star",
    "good",
  ]);
});
