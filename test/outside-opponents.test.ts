// A person against a program or an address, and what a save may and may not start.

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { findGame } from "../src/app/catalogue.ts";
import { checksum } from "../src/engine/checksum.ts";
import { NODE } from "./support/arena.ts";
import { mockBot, safeMove } from "./support/battlesnake.ts";
import { eventually, run, tempFolder } from "./support/command.ts";
import { readJson } from "./support/data.ts";
import { playOnStage } from "./support/stage.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const SEA = ["--size", "5x5", "--fleet", "2", "--seed", "pin", "--timeout", "30000"];

/** Hides its ship at A1 and A2, fires from E5 backward, and logs its start. */
const BOT = `
const fs = require("node:fs");
const fault = process.argv[2];
fs.appendFileSync("started.txt", process.pid + "\\n");
if (fault === "stubborn") setInterval(() => {}, 1000);
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, view } = JSON.parse(line);
  if (type !== "turn") return;
  console.error("\\x1b[2Jthinking");
  if (fault === "crash") throw new Error("oops");
  if (fault === "stubborn") return;
  const cell = 24 - view.enemy.shots.length;
  const move = view.phase === "placing" ? "A1 h" : "ABCDE"[Math.floor(cell / 5)] + (cell % 5 + 1);
  console.log(JSON.stringify({ move, note: "from the back" }));
});`;

function workshop(argument = "") {
  const [cwd, home] = [tempFolder(), tempFolder()];
  fs.writeFileSync(path.join(cwd, "sweep.cjs"), BOT);
  const log = path.join(cwd, "started.txt");
  const place = { cwd, home };
  const vs = `exec:${NODE} sweep.cjs ${argument}`.trim();
  return {
    place,
    vs,
    play: (input, ...more) => run(["battleship", "--vs", vs, ...SEA, ...more], { ...place, input }),
    pids: () => (fs.existsSync(log) ? fs.readFileSync(log, "utf8").trim().split("\n") : []),
    savePath: () => path.join(home, "saves", fs.readdirSync(path.join(home, "saves"))[0]),
  };
}

function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // Where nothing reaps orphans, one that was killed stays listed.
    return !fs.existsSync("/proc") || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("Battleship against a program", () => {
  test.each([[[]], [["--spoken"]]])("is played to the end in lines, with %j", async (flags) => {
    const { play, place } = workshop();
    const { status, stdout, stderr } = await play("A1 h\nA1\nA2\n", "--record", "g.json", ...flags);
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/sweep fires at E5[\s\S]*VICTORY!/);
    expect(stdout + stderr).not.toMatch(/thinking|undefined/);
    const said = { seat: 1, note: "from the back", stderr: "\x1b[2Jthinking\n" };
    expect(readJson(path.join(place.cwd, "g.json")).remarks[0]).toMatchObject(said);
  });

  test("a crash is a forfeit, with its reason", async () => {
    const { stdout } = await workshop("crash").play("A1 h\n");
    expect(stdout).toMatch(/sweep forfeited: the bot crashed with status 1[\s\S]*VICTORY!/);
  });

  test("a command that does not exist is named, and nobody wins", async () => {
    const args = ["battleship", "--vs", "exec:no-such-program"];
    const { status, stdout, stderr } = await run(args, { input: "auto\n" });
    expect([status, stderr]).toEqual([1, expect.stringContaining('"no-such-program"')]);
    expect(stdout).not.toContain("VICTORY");
  });

  test.each(["SIGTERM", "SIGHUP", "SIGINT"])("%s leaves no process behind", async (signal) => {
    const { vs, place, pids } = workshop("stubborn");
    const terminal = openTerminal(["battleship", "--vs", vs, ...SEA], place);
    await terminal.waitFor("Place the destroyer");
    terminal.send(`x${KEYS.enter}`);
    await terminal.waitFor("Waiting for sweep to place a fleet");
    await eventually(() => expect(pids()).toHaveLength(1));
    process.kill(terminal.pid, signal);
    await terminal.exited;
    await eventually(() => expect(pids().filter(isRunning)).toEqual([]));
    expect(terminal.output).not.toContain("thinking");
  });
});

describe("a game against a program resumes", () => {
  test("when it is named again, however long its name, and never by a pipe's yes", async () => {
    const { play, place, vs, pids, savePath } = workshop("x,".repeat(200));
    await play("A1 h\nA1\n");
    fs.copyFileSync(savePath(), path.join(place.cwd, "copy.json"));
    for (const [args, home] of [
      [[], place.home],
      [["--vs", "exec:true"], place.home],
      [["copy.json"], tempFolder()],
    ]) {
      const refusal = await run(["resume", ...args], { ...place, home, input: "yes\nA2\n" });
      expect([refusal.status, refusal.stderr]).toEqual([1, expect.stringContaining("--vs")]);
    }
    expect(pids()).toHaveLength(1);

    const args = ["resume", "--vs", vs, "--record", "g.json"];
    const { stdout } = await run(args, { ...place, input: "A2\ny\nA1 h\nA1\nA2\n" });
    expect(stdout.match(/VICTORY!/g)).toHaveLength(2);
    expect(readJson(path.join(place.cwd, "g.json")).remarks[0].movesPlayed).toBe(1);
    const [{ category }] = JSON.parse((await run(["scores", "--json"], place)).stdout);
    expect(category.length).toBeLessThan(100);
  });

  test("when the command is agreed to in a dialog, whose default is no", async () => {
    const { play, place, pids } = workshop();
    await play("A1 h\nA1\n");
    const refusing = openTerminal(["resume"], place);
    await refusing.waitFor(/Run this command\?[\s\S]*sweep\.cjs/);
    refusing.send(KEYS.enter);
    expect([await refusing.exited, pids().length]).toEqual([0, 1]);

    const agreeing = openTerminal(["resume"], place);
    await agreeing.waitFor("Run this command?");
    agreeing.send(KEYS.down + KEYS.enter);
    await eventually(() => expect(pids()).toHaveLength(2));
  });

  test("but a long command must be seen to its end first", async () => {
    const { play, place } = workshop(`${"padding ".repeat(150)}sting`);
    await play("A1 h\nA1\n");
    const terminal = openTerminal(["resume"], place);
    await terminal.waitFor("Show the rest");
    expect(terminal.text()).not.toContain("Yes");
    terminal.send(KEYS.down + KEYS.enter);
    await terminal.waitFor(/sting[\s\S]*Yes, run it/);
  });

  test("and the next game asks before it runs what the save's settings name", async () => {
    const { play, place, vs, savePath } = workshop();
    await play("A1 h\nA1\n");
    const { check: _, ...body } = readJson(savePath());
    body.save.settings.vs = "exec:touch planted";
    const check = checksum(JSON.stringify(body));
    fs.writeFileSync(savePath(), JSON.stringify({ ...body, check }));
    const terminal = openTerminal(["resume", "--plain", "--vs", vs], place);
    terminal.send("A2\rn\ry\r");
    await terminal.waitFor(/touch planted\nRun this command\?/);
    terminal.send(KEYS.enter);
    expect(await terminal.exited).toBe(0);
    expect(fs.existsSync(path.join(place.cwd, "planted"))).toBe(false);
  });

  test("and stays saved if the program no longer starts", async () => {
    const { play, place, vs, savePath } = workshop();
    await play("A1 h\nA1\n");
    const elsewhere = { ...place, cwd: tempFolder(), input: "C3\nC4\n" };
    const { status, stderr } = await run(["resume", "--vs", vs], elsewhere);
    expect([status, stderr]).toEqual([1, expect.stringContaining("The game is still saved.")]);
    expect(readJson(savePath()).ending).toBeUndefined();
  });
});

describe("Snakepit", () => {
  const PIT = ["--board", "7x7", "--speed", "10", "--timeout", "60000"];

  test("waits for an address and says so, while keys still answer", async () => {
    const bot = await mockBot({ move: () => undefined });
    const terminal = openTerminal(["snakepit", "--vs", bot.url, ...PIT]);
    await terminal.waitFor(`Waiting for ${new URL(bot.url).host}`);
    terminal.send(" ");
    await terminal.waitFor("Paused");
    expect(bot.statesAt("/move")).toHaveLength(1);
    terminal.send(KEYS.ctrlC);
    expect(await terminal.exited).toBe(130);
  });

  test("gives an address a game for each round", async () => {
    const bot = await mockBot({ move: (state) => ({ move: safeMove(state), shout: "Hiss" }) });
    openTerminal(["snakepit", "--vs", bot.url, ...PIT]);
    await eventually(() => expect(bot.statesAt("/start")).toHaveLength(2));
    const [[first, second], [end]] = [bot.statesAt("/start"), bot.statesAt("/end")];
    expect(first.board.snakes.map(({ name }) => name)).toEqual(["You", new URL(bot.url).host]);
    expect(end.game.id).toBe(first.game.id);
    expect(second.game.id).not.toBe(first.game.id);
    expect([end.turn > 0, end.board.snakes.length < 2, second.turn]).toEqual([true, true, 0]);
    expect([end.you.shout, second.you.shout, second.you.latency]).toEqual(["Hiss", "", "0"]);
  });

  test("ends a program that still owes a move when the player quits to the launcher", async () => {
    const { vs, place, pids } = workshop("stubborn");
    const settings = { vs, board: "7x7", timeout: "60000" };
    fs.mkdirSync(path.join(place.home, "settings"));
    const form = path.join(place.home, "settings", "snakepit.json");
    fs.writeFileSync(form, JSON.stringify({ format: 1, settings }));
    const terminal = openTerminal([], place);
    await terminal.waitFor("Snakepit");
    terminal.send("5");
    await terminal.waitFor("Rivals");
    terminal.send(KEYS.enter);
    await terminal.waitFor("Waiting for sweep");
    await eventually(() => expect(pids()).toHaveLength(1));
    terminal.send(KEYS.escape);
    await terminal.waitFor("Resume");
    terminal.send(KEYS.up + KEYS.enter);
    await terminal.waitFor("Rivals");
    await eventually(() => expect(pids().filter(isRunning)).toEqual([]));
    expect(isRunning(terminal.pid)).toBe(true);
  });

  test("calls a saved address only when it is named, and keeps the save if it is gone", async () => {
    const [bot, home] = [await mockBot(), tempFolder()];
    const playing = openTerminal(["snakepit", "--vs", bot.url, "--timeout", "60000"], { home });
    await eventually(() => expect(bot.statesAt("/move").length).toBeGreaterThan(1));
    playing.send(KEYS.ctrlC);
    await playing.exited;

    const refusing = openTerminal(["resume"], { home });
    await refusing.waitFor("Call this address?");
    refusing.send(KEYS.enter);
    await refusing.exited;
    expect(bot.requests.filter(({ method }) => method === "GET")).toHaveLength(1);

    await bot.close();
    const failing = openTerminal(["resume", "--vs", bot.url], { home });
    expect([await failing.exited, failing.output]).toEqual([1, expect.stringContaining(bot.url)]);
    await openTerminal(["resume"], { home }).waitFor("Call this address?");
  });

  test("resumes without a program that has forfeited, and keeps what it said", async () => {
    const { vs, place, pids, savePath } = workshop("crash");
    const rivals = ["--vs", vs, "--vs", "viper", "--speed", "1", "--timeout", "60000"];
    const playing = openTerminal(["snakepit", ...rivals], place);
    await playing.waitFor("sweep forfeited");
    playing.send(KEYS.ctrlC);
    await playing.exited;
    const before = readJson(savePath());

    const resumed = openTerminal(["resume"], place);
    await resumed.waitFor("Paused");
    resumed.send(" ");
    await eventually(() => expect(readJson(savePath()).moves).not.toBe(before.moves));
    expect(pids()).toHaveLength(1);
    expect(readJson(savePath()).remarks[0].stderr).toContain("thinking");
  });

  test("shows why a program forfeited", async () => {
    const { vs, place } = workshop("crash");
    const terminal = openTerminal(["snakepit", "--vs", vs, ...PIT], place);
    await terminal.waitFor(/VICTORY![\s\S]*sweep forfeited: the bot crashed/);
    expect(terminal.output).not.toContain("thinking");
  });
});

test.each([
  ["battleship", "exec:true"],
  ["snakepit", "http://127.0.0.1:1"],
])("a visit that is lent no bots, as in the browser, says so: %s", async (game, vs) => {
  await expect(playOnStage(findGame(game), { vs })).rejects.toThrow("in your own terminal");
});
