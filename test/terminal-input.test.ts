// The mouse, pastes, the keypad and stray sequences, through a real pseudo-terminal.

import path from "node:path";
import { expect, test } from "vitest";
import { eventually, tempFile, tempFolder } from "./support/command.ts";
import { readJson } from "./support/data.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const ESC = "\x1b";
const SAVE = path.join(import.meta.dirname, "fixtures/release-1/saves/hangman-evil.json");

async function openGame(args) {
  const file = path.join(tempFolder(), "game.json");
  const terminal = openTerminal([...args, "--seed", "input", "--record", file]);
  await terminal.waitFor("? help");
  const movesOnce = (isReady) =>
    eventually(() => {
      const { moves } = readJson(file);
      expect(isReady(moves), moves).toBe(true);
      return moves;
    });
  return Object.assign(terminal, { movesOnce });
}

function click(terminal, text) {
  const row = terminal.lines().findIndex((line) => line.includes(text));
  const at = `${terminal.lines()[row].indexOf(text) + 1};${row + 1}`;
  terminal.send(`${ESC}[<0;${at}M${ESC}[<0;${at}m`);
}

test("a click opens what it lands on", async () => {
  const terminal = openTerminal([]);
  await terminal.waitFor("Best scores");
  click(terminal, "Battleship");
  await terminal.waitFor("Opponent");
});

test.each([
  "--no-mouse",
  "trek --no-mouse",
  "snake --no-mouse --ascii",
  "--no-mouse hangman",
  "snake edit --no-mouse",
  "hangman assistant --no-mouse",
  "battleship host --port 0 --bind 127.0.0.1 --no-mouse",
  "daily hangman --no-mouse",
  "scores --no-mouse",
  "resume SAVE --no-mouse",
  "replay SAVE --no-mouse",
])("parlor %s leaves the mouse alone", async (words) => {
  const terminal = openTerminal(words.split(" ").map((word) => (word === "SAVE" ? SAVE : word)));
  await eventually(() => expect(terminal.emulator.modes.bracketedPasteMode).toBe(true));
  terminal.send(KEYS.ctrlC);
  expect(await terminal.exited).toBe(130);
  expect(terminal.output).not.toMatch(/\[\?100\d[hl]/);
});

test.each([
  ["a cursor report", `${ESC}[12;40R`],
  ["Alt with a letter", `${ESC}x`],
  ["a pasted sentence", `${ESC}[200~The quick brown fox jumps over the lazy dog.\r${ESC}[201~`],
])("%s guesses nothing in Hangman", async (_name, input) => {
  const terminal = await openGame(["hangman", "-w", tempFile("one.txt", "mississippi")]);
  terminal.send(`${input}s`);
  expect(await terminal.movesOnce((moves) => moves.includes("s"))).toBe("s");
});

const KEYPAD_MODES = [
  ["numeric", (keys) => keys],
  ["application", (keys) => keys.replace(/[\d\r]/g, (key) => `${ESC}O${"pqrstuvwxy"[key] ?? "M"}`)],
];

test.each(KEYPAD_MODES)("the keypad types in its %s mode", async (_name, onKeypad) => {
  const terminal = await openGame(["trek", "--first-mission"]);
  terminal.send(onKeypad("w 90 1\r"));
  await terminal.movesOnce((moves) => moves.includes("w 90 1"));
});

test.each(KEYPAD_MODES)("the keypad steers in its %s mode", async (_name, onKeypad) => {
  const firstMove = async (key) => {
    const terminal = await openGame(["snake", "--speed", "10"]);
    terminal.send(key);
    return (await terminal.movesOnce((moves) => moves.length > 0))[0];
  };
  expect(await firstMove(onKeypad("2"))).toEqual(await firstMove(KEYS.down));
});
