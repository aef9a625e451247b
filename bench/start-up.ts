// Time to the first frame, and what Snake writes and weighs, in a real pseudo-terminal.

import fs from "node:fs";
import path from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import { GAMES } from "../src/app/catalogue.ts";
import { BARE_NODE, cleanEnvironment, medians, PARLOR, table, tempFolder } from "./support.ts";
import { timeToShow } from "./terminal.ts";

const ROUNDS = 101;
const SNAKE_SECONDS = 20;
const TURN_MS = 700;
const CLOCKWISE = ["\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"];

const home = tempFolder();
const commands = [[], ...GAMES.map(({ name }) => [name])];
const [bare = Number.NaN, ...firstFrames] = await medians(ROUNDS, [
  () => timeToShow([BARE_NODE], "ready", home),
  ...commands.map((args) => () => timeToShow([PARLOR, ...args], "help", home)),
]);
table(
  ["First frame", "Time", "Against bare Node"],
  [
    ["bare Node printing a line", `${bare.toFixed(1)} ms`, "1.00"],
    ...firstFrames.map((ms, index) => [
      `\`${["parlor", ...(commands[index] ?? [])].join(" ")}\``,
      `${ms.toFixed(1)} ms`,
      (ms / bare).toFixed(2),
    ]),
  ],
);

const { bytesPerSecond, megabytes } = await watchSnake();
table(
  ["Snake at the default speed, 24-bit colour", "Measured"],
  [
    ["Written each second", `${Math.round(bytesPerSecond)} bytes`],
    ["Peak resident memory", `${megabytes.toFixed(1)} MB`],
  ],
);

/** Steers in a square, so that the snake lives for the whole measurement. */
async function watchSnake(): Promise<{ bytesPerSecond: number; megabytes: number }> {
  const report = path.join(home, "memory.txt");
  const preload = path.join(home, "memory.cjs");
  const write = `require("fs").writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS))`;
  fs.writeFileSync(preload, `process.on("exit", () => ${write});`);
  const args = ["-r", preload, PARLOR, "snake", "--seed", "report"];
  const snake = spawn(process.execPath, args, { cols: 80, rows: 24, env: cleanEnvironment(home) });
  let output = "";
  snake.onData((data) => {
    output += data;
  });
  while (!output.includes("help")) await wait(10);

  output = "";
  const started = performance.now();
  for (let turn = 0; turn * TURN_MS < SNAKE_SECONDS * 1000; turn++) {
    snake.write(CLOCKWISE[turn % CLOCKWISE.length] ?? "");
    await wait(TURN_MS);
  }
  const bytesPerSecond = (Buffer.byteLength(output) * 1000) / (performance.now() - started);
  if (output.includes("SCORE")) throw new Error("The snake died, so the figure would be too low.");
  snake.write("\x04");
  await new Promise((resolve) => snake.onExit(resolve));
  return { bytesPerSecond, megabytes: (Number(fs.readFileSync(report, "utf8")) * 1024) / 1e6 };
}
