import { expect } from "vitest";
import { run, tempFile } from "./command.ts";
import { contentsOf } from "./data.ts";

export const NODE = `"${process.execPath}"`;

/** The report, with whatever was printed on standard error. */
export async function arena(args) {
  const { status, stdout, stderr } = await run(["arena", ...args, "--json"]);
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), passedThrough: stderr };
}

/** A Battleship bot whose `turn(message)` is the given code. */
export function program(turn) {
  const code = `
    const reply = (move) => console.log(JSON.stringify({ move }));
    let shot = 0;
    const legal = () => reply("ABCDEFGHIJ"[Math.floor(shot / 10)] + (shot++ % 10 + 1));
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const message = JSON.parse(line);
      if (message.type === "start") shot = 0;
      if (message.type === "turn") { ${turn} }
    });`;
  return `${NODE} "${tempFile("bot.cjs", code)}"`;
}

export function recordsIn(folder) {
  return Object.values(contentsOf(folder)).map((text) => JSON.parse(text));
}
