// node scripted-bot.mjs LOG MOVES: plays the moves, which are separated by semicolons, and writes
// what it hears to LOG. With no move left, it exits with status 3.

import fs from "node:fs";
import { createInterface } from "node:readline";

const [log, script] = process.argv.slice(2);
const moves = script.split(";").filter(Boolean);

for await (const line of createInterface(process.stdin)) {
  fs.appendFileSync(log, `${line}\n`);
  if (JSON.parse(line).type !== "turn") continue;
  if (moves.length === 0) process.exit(3);
  console.log(JSON.stringify({ move: moves.shift() }));
}
