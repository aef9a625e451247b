import fs from "node:fs";
import path from "node:path";
import Papa from "papaparse";
import { expect } from "vitest";
import { NODE } from "./arena.ts";
import { run, start, tempFolder } from "./command.ts";

/**
 * Sweeps the sea in an order of its game's seed, and logs each process and game. Its argument names
 * a fault, if any. "gate" waits in its third game for a file of that name.
 */
const BOT = `
const fs = require("node:fs");
const fault = process.argv[2];
const log = (text) => fs.appendFileSync("log.txt", text + "\\n");
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, fault === "gate" ? 20 : Infinity);
let [games, shot, first] = [0, 0, 0];
log("pid " + process.pid);
if (fault === "dead") process.exit(3);
if (fault === "fork") {
  const args = ["-e", "setInterval(() => {}, 1000)"];
  const daemon = require("node:child_process").spawn(process.execPath, args, { detached: true });
  log("pid " + daemon.pid);
}
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, seed, view } = JSON.parse(line);
  if (type === "start") [games, shot, first] = [games + 1, 0, parseInt(seed.slice(0, 4), 16)];
  if (type === "start") log("game");
  if (type !== "turn") return;
  if (fault === "gate" && games === 3 && !fs.existsSync("gate")) log("waiting");
  while (fault === "gate" && games === 3 && !fs.existsSync("gate")) hang();
  if (fault === "hang" && shot === 1) hang();
  if (fault === "crash" && shot === 1) throw new Error("oops");
  if (fault === "flood") return console.log("x".repeat(100000));
  if (fault === "chatter") console.error("chatter ".repeat(1000));
  const cell = view.phase === "placing" ? 0 : (first + shot++) % 25;
  const move = view.phase === "placing" ? "auto" : "ABCDE"[Math.floor(cell / 5)] + (cell % 5 + 1);
  console.log(JSON.stringify({ move, note: "</script><img src=x>" }));
}).on("close", () => process.exit());
`;

export const sweeper = (fault = "") => `exec:${NODE} bot.cjs ${fault}`;

/** A folder with a roster of `bots`, by name, and ways to run its Battleship tournament on a small sea. */
export function classroom(bots) {
  const [folder, home] = [tempFolder(), tempFolder()];
  const file = (name) => path.join(folder, name);
  const room = {
    file,
    home,
    enrol: (rows) => fs.writeFileSync(file("class.csv"), Papa.unparse(Object.entries(rows))),
    args: (...more) => [
      ...["tournament", "battleship", file("class.csv"), "--size", "5x5", "--fleet", "3,2"],
      ...more,
    ],
    start: (...more) => start(room.args(...more), { home }),
    run: (...more) => run(room.args(...more), { home }),
    async json(...more) {
      const { status, stdout, stderr } = await room.run("--json", ...more);
      expect(status, stderr).toBe(0);
      return { report: JSON.parse(stdout), stderr };
    },
    log: () => (fs.existsSync(file("log.txt")) ? room.read("log.txt").split("\n") : []),
    gamesStarted: () => room.log().filter((line) => line === "game").length,
    running: () => room.log().filter((line) => line.startsWith("pid") && isRunning(line.slice(4))),
    read: (name) => fs.readFileSync(file(name), "utf8"),
    rows: (name) => Papa.parse(room.read(name), { header: true, skipEmptyLines: true }).data,
  };
  fs.writeFileSync(file("bot.cjs"), BOT);
  room.enrol(bots);
  return room;
}

/** A process that has ended, but that nobody has yet collected, has no command line. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || fs.readFileSync(`/proc/${pid}/cmdline`).length > 0;
  } catch {
    return false;
  }
}
