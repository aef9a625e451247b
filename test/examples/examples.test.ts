import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { run } from "../support/command.ts";

const RUNNERS = { ".py": "python3", ".ts": "npx tsx", ".mjs": "node" };
const QUICK = { snake: ["--size", "10x8"] };
const examples = fs.readdirSync("examples");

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
