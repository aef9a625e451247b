// Does what the tutorial says: plugs the game into a copy of the source, builds that, and plays.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { run, tempFolder } from "../support/command.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";

const TUTORIAL = fs.readFileSync("docs/connect-four.md", "utf8");
const blocks = (language) =>
  [...TUTORIAL.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"))].map(
    ([, code]) => code,
  );
const [TRIAL, PLUG] = blocks("js");
const PARTS = ["src", "scripts", "bin", "examples", "LICENSE", "package.json"];
const DRAWN_GAME = "121212212121343434434343565656656565777777";

const clone = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-tutorial-"));
const command = [process.execPath, path.join(clone, "bin", "parlor.cjs")];
const tsx = (file) =>
  execFileSync(process.execPath, ["--import", "tsx", file], { cwd: clone, encoding: "utf8" });

beforeAll(() => {
  for (const part of [...PARTS, "tsconfig.json", "tsconfig.library.json"])
    fs.cpSync(part, path.join(clone, part), { recursive: true });
  fs.symlinkSync(path.resolve("node_modules"), path.join(clone, "node_modules"), "junction");
  fs.appendFileSync(path.join(clone, "src", "games", "index.ts"), PLUG);
  tsx("scripts/build/main.ts");
});

afterAll(() => fs.rmSync(clone, { recursive: true, force: true }));

test("the tutorial quotes the example as it is, and its first trial runs", () => {
  const squeezed = (text) => text.replace(/\s+/g, " ").trim();
  const folder = path.join("examples", "connect-four");
  const files = fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name)));
  expect(blocks("ts").length).toBeGreaterThan(5);
  for (const quote of blocks("ts")) expect(squeezed(files.join())).toContain(squeezed(quote));
  fs.writeFileSync(path.join(clone, "try.ts"), TRIAL);
  expect(tsx("try.ts")).toContain("four in a line");
});

test("is not among the games until it is plugged in", async () => {
  expect((await run(["connect-four"])).status).toBe(2);
});

test("is played to a win, across a quit and a resume, and replays", async () => {
  const home = tempFolder();
  const first = openTerminal(["connect-four", "--vs", "human"], { command, home });
  await first.waitFor("You to move");
  first.send("11223");
  await first.waitFor("Guest to move");
  first.send("9");
  await first.waitFor("A move is a column, 1 to 7.");
  first.send(KEYS.ctrlC);
  await first.exited;
  const second = openTerminal(["resume"], { command, home });
  await second.waitFor("Guest to move");
  second.send("34");
  await second.waitFor(/VICTORY!.*won: four in a line/s);
  const { stdout } = await run(["replay", "connect-four", "--verify"], { command, home });
  expect(stdout).toMatch(/all legal\. Won by \w+: four in a line/s);
});

test("is played to a draw", async () => {
  const terminal = openTerminal(["connect-four", "--vs", "human"], { command });
  await terminal.waitFor("You to move");
  terminal.send(DRAWN_GAME);
  await terminal.waitFor(/DRAW!.*Nobody won: a full board/s);
});

test("has an arena, in which its bot wins and loses against itself", async () => {
  const args = ["arena", "connect-four", "--bot", "blocker", "--swap", "--games", "40", "--json"];
  const { stdout, stderr } = await run(args, { command });
  const { wins, forfeits } = JSON.parse(stdout || stderr);
  expect(forfeits).toBe(0);
  expect(wins).toBeGreaterThan(5);
  expect(wins).toBeLessThan(35);
});
