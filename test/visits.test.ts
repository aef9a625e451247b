// Several players in one process, each over a pair of streams.

import fs from "node:fs";
import { PassThrough } from "node:stream";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test } from "vitest";
import { findGame } from "../src/app/catalogue.ts";
import { runLauncher } from "../src/app/launcher/launcher.ts";
import { Sitting } from "../src/app/playing/sitting.ts";
import { Settings } from "../src/kit/settings.ts";
import { streamVisit } from "../src/node/visit/stream-visit.ts";
import { contains, eventually, run, start, tempFile, tempFolder } from "./support/command.ts";
import { readJson, savePaths } from "./support/data.ts";
import { KEYS } from "./support/terminal.ts";

const FAULT = new Error("planted fault");

function visitor(task, { plain = false } = {}) {
  const emulator = new xterm.Terminal({
    cols: 80,
    rows: 24,
    allowProposedApi: true,
    convertEol: plain,
  });
  const [input, output] = [new PassThrough(), new PassThrough()];
  output.on("data", (bytes) => emulator.write(bytes));
  const home = tempFolder();
  const visit = streamVisit({
    streams: { input, output, writeAside: (text) => output.write(text) },
    dataFolder: home,
    screen: plain ? undefined : { colorDepth: 24, usesMouse: true },
    piped: false,
  });
  onTestFinished(() => visit.lifetime.end({ why: "left" }));
  const text = () =>
    Array.from({ length: emulator.rows }, (_, row) =>
      emulator.buffer.active.getLine(row).translateToString(true),
    ).join("\n");
  return {
    ...{ visit, home, input, output, emulator, text },
    ended: visit.lifetime.run(() => task(visit)),
    send: (keys) => input.write(keys),
    waitFor: (expected) => eventually(() => expect(contains(text(), expected), text()).toBe(true)),
  };
}

function playing(game, given = {}) {
  return async (visit) => {
    const sitting = await Sitting.open(visit, game, { fromLauncher: false, seed: "visit" });
    await sitting.playOn(new Settings(given));
  };
}

/** Hangman, with a screen that goes wrong in some way when `!` is pressed. */
function faultyHangman(goWrong) {
  const game = findGame("hangman");
  async function load() {
    const play = await game.load();
    function screen(session) {
      const real = play.screen(session);
      const key = real.key.bind(real);
      real.key = (pressed) => (pressed.name === "!" ? goWrong(session.scene, real) : key(pressed));
      return real;
    }
    return { ...play, screen };
  }
  return { ...game, load };
}

function fail() {
  throw FAULT;
}

test.each([
  ["a key", fail],
  ["drawing", (_scene, screen) => Object.assign(screen, { draw: fail })],
  ["a timer", (scene) => scene.after(1, fail)],
  ["a task", (scene) => scene.run(Promise.reject(FAULT))],
  ["opening a dialog", (scene) => scene.show(fail)],
])("of three visits, one throws in %s, and the others play on", async (_name, goWrong) => {
  const faulty = visitor(playing(faultyHangman(goWrong)));
  const snake = visitor(playing(findGame("snake"), { wrap: "on", speed: "10" }));
  const plain = visitor(playing(findGame("hangman"), { chances: "26" }), { plain: true });
  await Promise.all([
    faulty.waitFor("? help"),
    snake.waitFor("? help"),
    plain.waitFor("chances 26"),
  ]);
  snake.send(KEYS.up);
  faulty.send("e!");

  expect(await faulty.ended).toEqual({ why: "fault", error: FAULT });
  await eventually(() => expect(faulty.emulator.buffer.active.type).toBe("normal"));
  expect(savePaths(faulty.home).map((file) => readJson(file).moves)).toEqual(["e"]);

  plain.send("abcdefghijklmnopqrstuvwxyz\n");
  await plain.waitFor("VICTORY!");
  const before = snake.text();
  await eventually(() => expect(snake.text()).not.toBe(before));
  snake.send(KEYS.ctrlC);
  plain.input.end();
  expect(await Promise.all([snake.ended, plain.ended])).toEqual([
    { why: "interrupted" },
    { why: "left" },
  ]);

  const kept = ({ visit }) => [
    visit.saves.list().map(({ record }) => record.game),
    visit.scores.list().map(({ game }) => game),
  ];
  expect([faulty, snake, plain].map(kept)).toEqual([
    [["hangman"], []],
    [["snake"], []],
    [[], ["hangman"]],
  ]);
});

test.each([
  ["input ends", ({ input }) => input.end()],
  ["input fails", ({ input }) => input.destroy(new Error("reset"))],
  ["output fails", ({ output }) => output.destroy(new Error("reset"))],
])("a visit whose %s is over, with its game saved", async (_name, cut) => {
  const snake = visitor(playing(findGame("snake"), { wrap: "on", speed: "10" }));
  await snake.waitFor("Press an arrow");
  const row = () =>
    snake
      .text()
      .split("\n")
      .findIndex((line) => /[▲►]/.test(line));
  const firstRow = row();
  snake.send(KEYS.up);
  await eventually(() => expect(row()).not.toBe(firstRow));
  cut(snake);
  expect(await snake.ended).toEqual({ why: "disconnected" });
  expect(readJson(savePaths(snake.home)[0]).moves).toMatch(/^U/);
});

test("a visit that is cut off before its first frame ends", async () => {
  const waiting = visitor(() => new Promise(() => {}));
  waiting.input.destroy();
  expect(await waiting.ended).toEqual({ why: "disconnected" });
});

test("a visit follows its own terminal's size", async () => {
  const launcher = visitor((visit) => runLauncher(visit, visit.terminal.stage, true));
  await launcher.waitFor("Best scores");
  Object.assign(launcher.output, { columns: 30, rows: 8 }).emit("resize");
  await launcher.waitFor("This is 30×8");
});

test("a visit that is lent nothing can read no file and open no socket", async () => {
  const reader = visitor(playing(findGame("hangman"), { words: tempFile("words.txt", "cat") }));
  expect((await reader.ended).error.message).toContain("files cannot be opened from here");

  const battleship = findGame("battleship");
  const host = visitor(async (visit) => {
    const { services } = await Sitting.open(visit, battleship, { fromLauncher: false });
    await battleship.extras[0].run(new Settings({ bind: "127.0.0.1", port: "0" }), services);
  });
  expect((await host.ended).error.message).toContain("Network games need");
});

test("seeds do not come from Math.random", async () => {
  const env = { NODE_OPTIONS: `--require "${tempFile("fixed.cjs", "Math.random = () => 0.5;")}"` };
  const home = tempFolder();
  for (let game = 0; game < 2; game++) await run(["hangman"], { home, env, input: "e\n" });
  const seeds = savePaths(home).map((file) => readJson(file).seed);
  expect(new Set(seeds).size).toBe(2);
  expect(seeds[0]).toMatch(/^[0-9a-f]{32}$/);
});

test.skipIf(process.platform === "win32")(
  "no move waits for a flush, and the exit does",
  async () => {
    const log = tempFile("log.txt", "");
    const stalled = tempFile(
      "stalled.cjs",
      `const fs = require("node:fs");
    fs.fsync = () => {};
    fs.fsyncSync = () => fs.appendFileSync(${JSON.stringify(log)}, "flush\\n");`,
    );
    const record = tempFile("game.json", "");
    const args = ["hangman", "-w", tempFile("words.txt", "cat"), "--record", record];
    const game = start(args, { env: { NODE_OPTIONS: `--require "${stalled}"` } });
    game.send("c\na\nt\nz\n");
    await game.waitFor(/VICTORY![\s\S]*wrong 'z'/);
    expect(fs.readFileSync(log, "utf8")).toBe("");
    game.child.stdin.end();
    await game.exited;
    expect(fs.readFileSync(log, "utf8")).toContain("flush");
    expect(fs.readdirSync(`${game.home}/saves`)).toHaveLength(1);
  },
);
