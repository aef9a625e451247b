// Installs the package in each way that the README names, outside the checkout, and plays it.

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
const repository = path.join(scratch, "parlor");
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

function succeed(command, cwd, input = "") {
  const { status, stdout, stderr } = shell(command, cwd, input);
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

function project() {
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, "package.json"), '{ "private": true }');
  return folder;
}

function expectToPlay(command, cwd) {
  expect(succeed(`${command} hangman --chances 26`, cwd, "abcdefghijklmnopqrstuvwxyz\n")).toContain(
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
  succeed(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test",
    repository,
  );
  const name = succeed(`npm pack --silent --pack-destination "${scratch}"`, ROOT).trim();
  sources.tarball = path.join(scratch, name);
});

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

test("a fresh clone plays with npm start alone", () => {
  const folder = tempFolder();
  succeed(`git clone -q "${repository}" .`, folder);
  expectToPlay("npm start --", folder);
  expect(succeed("git status --porcelain", folder)).toBe("");
});

test.each(["tarball", "git"])("from the %s, it plays as a dependency and through npx", (source) => {
  const folder = project();
  succeed(`npm install --no-audit "${sources[source]}"`, folder);
  expectToPlay("npx --no parlor", folder);
  expectToPlay(`npx --yes --package "${sources[source]}" parlor`, tempFolder());
});

test("installed globally from the tarball, every game, the arena and the site work", async () => {
  const prefix = tempFolder();
  succeed(`npm install --global --prefix "${prefix}" "${sources.tarball}"`, prefix);
  const options = { command: [path.join(prefix, "bin", "parlor")], cwd: prefix };
  for (const { name } of GAMES) await openTerminal([name], options).waitFor("? help");
  expect(
    (await run(["arena", "hangman", "--bot", "greedy", "--games", "3"], options)).stdout,
  ).toContain("of 3 games");
  expect((await run(["web", "--export", "site"], options)).status).toBe(0);
  const notices = fs.readFileSync(path.join(prefix, "site", "NOTICES.txt"), "utf8");
  for (const owner of ["Princeton", "Kevin Atkinson", "xterm.js"]) expect(notices).toContain(owner);
});

test("a global install from git fails loudly, and the command that it names works", () => {
  const prefix = tempFolder();
  const { status, stderr } = shell(
    `npm install --global --prefix "${prefix}" "${sources.git}"`,
    prefix,
  );
  expect(status).not.toBe(0);
  const [advice] = /npm install --global --install-links \S+/.exec(stderr) ?? [stderr];
  succeed(`${advice} --prefix "${prefix}"`, prefix);
  expectToPlay(`"${path.join(prefix, "bin", "parlor")}"`, prefix);
});

test("the library compiles in a strict project of its own, and runs", async () => {
  const folder = project();
  succeed(`npm install --no-audit "${sources.tarball}"`, folder);
  fs.copyFileSync(
    path.join(import.meta.dirname, "consumer.mts"),
    path.join(folder, "consumer.mts"),
  );
  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  succeed(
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
  expect(JSON.parse(succeed("node consumer.mjs", folder))).toEqual({
    exports:
      "Match Problem Refused battleship findBot hangman readRecord recordOf replay runArena seededRandom snake trek".split(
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
    mean: JSON.parse(stdout).mean,
  });
});
