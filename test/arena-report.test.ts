// What the arena's report says to a bot that has little to show.

import { expect, test } from "vitest";
import { NODE } from "./support/arena.ts";
import { run, tempFile } from "./support/command.ts";

/** The report on a program that gives the same reply to every turn. */
async function reportOn(reply, ...options) {
  const bot = tempFile(
    "bot.cjs",
    `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      if (JSON.parse(line).type === "turn") console.log(${JSON.stringify(reply)});
    });`,
  );
  const args = ["arena", "snake", "--size", "8x6", "--exec", `${NODE} "${bot}"`, "--jobs", "1"];
  return (await run([...args, "--timeout", "60000", ...options])).stdout;
}

test("one lost game is given no margin of error, and the reason that it has no mean", async () => {
  const report = await reportOn('{"move": "right"}', "--only", "1");
  expect(report).toContain("none: steps are counted only in a win");
  expect(report).not.toContain("±");
});

test("a bot that never makes a move is given no times", async () => {
  const report = await reportOn("hello", "--games", "4");
  expect(report).toContain("none: it forfeited every game");
  expect(report).toContain("1 lost: forfeited by earlier failures");
  expect(report).toMatch(/Per move +none was timed/);
});

test.each([
  ['{"move": null}', 'replied {"move": null}, which has no move'],
  ["{}", "replied {}, which has no move"],
  ['{"move": [1, 2]}', "whose move is text"],
  ["{'move': 'up'}", "a reply is JSON"],
  ['{"x": 1}', "Print anything else on standard error"],
])("the reply %s gets advice that fits it", async (reply, advice) => {
  expect(await reportOn(reply, "--games", "1")).toContain(advice);
});
