import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/command.ts";

const RUNNERS = { ".py": "python3", ".ts": "npx tsx", ".mjs": "node" };
const QUICK = { snake: ["--size", "10x8"] };
const examples = fs
  .readdirSync("examples")
  .filter((file) => /-bot\./.test(file) && !/^search/.test(file));

test.each(examples)("%s plays its games to the end", async (file) => {
  const [game] = file.split("-");
  const command = `${RUNNERS[path.extname(file)]} examples/${file}`;
  const args = [
    "arena",
    game,
    "--exec",
    command,
    ...(QUICK[game] ?? []),
    "--games",
    "10",
    "--timeout",
    "60000",
    "--json",
  ];
  const { stdout, stderr } = await run(args);
  expect(JSON.parse(stdout), stderr).toMatchObject({ games: 10, firstForfeits: [] });
});

test("the search bot runs against the built library, and beats chance", () => {
  const output = execFileSync("npx", ["tsx", "examples/search-bot.ts"], { encoding: "utf8" });
  expect(Number(/won (\d+) of 10/.exec(output)[1])).toBeGreaterThanOrEqual(8);
});
