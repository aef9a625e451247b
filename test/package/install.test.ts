// Installs the package in each way that the docs name, outside the checkout, and plays it.

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { GAMES } from "../../src/app/catalogue.ts";
import { environment, run, tempFolder } from "../support/command.ts";
import { openTerminal } from "../support/terminal.ts";

const ROOT = path.resolve(import.meta.dirname, "../..");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-package-"));
const repository = path.join(scratch, "parlor.git");
const clone = path.join(scratch, "clone");
const sources = { git: `git+${pathToFileURL(repository)}`, tarball: "" };

/** As in a user's own shell: without the variables by which npm describes this test run. */
function shell(command, cwd, input = "") {
  const inherited = Object.entries({ ...process.env, ...environment(path.join(scratch, "home")) });
  const env = Object.fromEntries(
    inherited.filter(([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV)/.test(name)),
  );
  env.PATH = env.PATH.split(path.delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(path.delimiter);
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    cwd,
    env,
    input,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

/** npm may remark on this machine's own settings, but on nothing else. */
function quietly(command, cwd, input = "") {
  const { status, stdout, stderr } = shell(command, cwd, input);
  const warnings = stderr
    .split("\n")
    .filter((line) => /^npm warn (?!Unknown \w+ config)/.test(line));
  expect({ status, warnings }, `${command}\n${stdout}\n${stderr}`).toEqual({
    status: 0,
    warnings: [],
  });
  return stdout;
}

function project() {
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, "package.json"), '{ "private": true }');
  return folder;
}

function expectToPlay(command, cwd) {
  expect(quietly(`${command} hangman --chances 26`, cwd, "abcdefghijklmnopqrstuvwxyz\n")).toContain(
    "VICTORY!",
  );
}

beforeAll(() => {
  // A repository of the files as they are now, committed or not.
  const listed = execFileSync(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { cwd: ROOT },
  );
  for (const file of listed
    .toString()
    .split("\0")
    .filter((name) => name && fs.existsSync(path.join(ROOT, name)))) {
    fs.cpSync(path.join(ROOT, file), path.join(repository, file));
  }
  quietly(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test",
    repository,
  );
  quietly(`git clone -q "${repository}" "${clone}"`, scratch);
  sources.tarball = path.join(clone, quietly("npm pack", clone).trim().split("\n").at(-1));
});

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

test("a fresh clone plays with npm start alone", () => {
  const folder = tempFolder();
  quietly(`git clone -q "${repository}" .`, folder);
  expectToPlay("npm start --", folder);
  expect(quietly("git status --porcelain", folder)).toBe("");
});

test("packing leaves the clone as it was, and the tarball has no script to run at install", () => {
  expect(quietly("git status --porcelain", clone)).toBe("");
  const { scripts } = JSON.parse(
    quietly(`tar -xzOf "${sources.tarball}" package/package.json`, clone),
  );
  expect(
    Object.keys(scripts).filter((name) => /^((pre|post)?install|prepare)$/.test(name)),
  ).toEqual([]);
});

test("from the tarball, it plays as a dependency and through npx", () => {
  const folder = project();
  quietly(`npm install --no-audit "${sources.tarball}"`, folder);
  expectToPlay("npx --no parlor", folder);
  expectToPlay(`npx --yes --package "${sources.tarball}" parlor`, tempFolder());
});

test("from git, it plays as a dependency and through npx", () => {
  const folder = project();
  quietly(`npm pkg set --json "allowScripts[${sources.git}]=true"`, folder);
  quietly(`npm install --no-audit --allow-git=all "${sources.git}"`, folder);
  expectToPlay("npx --no parlor", folder);
  expectToPlay(`npx --yes --allow-git=all --package "${sources.git}" parlor`, tempFolder());
});

test("installed globally from the tarball, every game, the arena and the site work", async () => {
  const prefix = tempFolder();
  quietly(`npm install --global --prefix "${prefix}" "${sources.tarball}"`, prefix);
  const options = { command: [path.join(prefix, "bin", "parlor")], cwd: prefix };
  for (const { name } of GAMES) await openTerminal([name], options).waitFor("? help");
  expect(
    (await run(["arena", "hangman", "--bot", "greedy", "--games", "3"], options)).stdout,
  ).toContain("of 3 games");
  expect((await run(["web", "--export", "site"], options)).status).toBe(0);
  const notices = fs.readFileSync(path.join(prefix, "site", "NOTICES.txt"), "utf8");
  for (const owner of ["Princeton", "Kevin Atkinson", "xterm.js"]) expect(notices).toContain(owner);
});

const globalGitInstall = () =>
  `npm install --global --install-links --allow-git=all --allow-scripts=${sources.git} ${sources.git}`;

test("installed globally from git, it plays", () => {
  const prefix = tempFolder();
  quietly(`${globalGitInstall()} --prefix "${prefix}"`, prefix);
  expectToPlay(`"${path.join(prefix, "bin", "parlor")}"`, prefix);
});

test("without --install-links, that either works or names the command that does", () => {
  const prefix = tempFolder();
  const command = `npm install --global --allow-git=all --prefix "${prefix}" "${sources.git}"`;
  const { status, stderr } = shell(command, prefix);
  if (status === 0) expectToPlay(`"${path.join(prefix, "bin", "parlor")}"`, prefix);
  else expect(stderr.replaceAll(/#[0-9a-f]{40}/g, "")).toContain(globalGitInstall());
});

test("the library compiles in a strict project of its own, and runs", async () => {
  const folder = project();
  quietly(`npm install --no-audit "${sources.tarball}"`, folder);
  fs.copyFileSync(
    path.join(import.meta.dirname, "consumer.mts"),
    path.join(folder, "consumer.mts"),
  );
  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  quietly(
    `node "${tsc}" --strict --noUncheckedIndexedAccess --module nodenext --target es2023 consumer.mts`,
    folder,
  );

  const { stdout } = await run([
    "arena",
    "battleship",
    "--bot",
    "thoughtful",
    "--games",
    "30",
    "--json",
  ]);
  expect(JSON.parse(quietly("node consumer.mjs", folder))).toEqual({
    exports:
      "Match Problem Refused battleship findBot hangman imagine readRecord recordOf replay runArena seededRandom snake snakepit trek trekCareer".split(
        " ",
      ),
    refused: true,
    isMatch: true,
    strayRule: 'Problem: trek has no rule called "hard".',
    badSetupIsAProblem: true,
    replayed: "cab",
    own: 5,
    forfeits: 2,
    cycle: 2,
    trek: 2,
    pit: { movers: [0, 1], turn: 1, games: 2 },
    mean: JSON.parse(stdout).mean,
  });
});
