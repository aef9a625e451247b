// Whatever the library shows is a promise, so nothing may join it unnoticed.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "./support/command.ts";

const ROOT = path.resolve(import.meta.dirname, "..");

/** By type, every member that it has. */
const MEMBERS = {
  "typeof parlor": `Match Problem Refused battleship findBot hangman imagine readRecord recordOf
    replay runArena seededRandom snake snakepit trek trekCareer`,
  "parlor.Match<parlor.Snake>": `rulebook setup seed moves events ending movers toMove view outcome
    score play playAs playText end copy legalMoves`,
  "ConstructorParameters<typeof parlor.Match>": "0 1 2",
  "parlor.Rulebook": "name version previous rules setupSchema scoring bots",
  "parlor.JointRulebook": "name version previous rules setupSchema scoring bots",
  'parlor.Rulebook["rules"]': "seats start view outcome parseMove formatMove toMove play",
  'parlor.JointRulebook["rules"]':
    "seats start view outcome parseMove formatMove movers check playJoint",
  "ReturnType<typeof parlor.findBot>": "name summary create",
  "parlor.Random": "below roll fraction pick shuffled",
};

test("the library's types have these members, and no others", () => {
  const cwd = tempFolder();
  fs.mkdirSync(path.join(cwd, "node_modules"));
  fs.symlinkSync(ROOT, path.join(cwd, "node_modules/parlor-games"), "junction");
  const lines = Object.entries(MEMBERS).map(([type, names]) => {
    const members = names.split(/\s+/).map((name) => `${name}: 1`);
    return `({ ${members} }) satisfies Record<KeysOf<${type}>, 1>;`;
  });
  const preamble = `import type * as parlor from "parlor-games";
    type KeysOf<T> = T extends unknown[] ? Exclude<keyof T, keyof []> : keyof T;`;
  fs.writeFileSync(path.join(cwd, "surface.mts"), [preamble, ...lines].join("\n"));

  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  const args = "--strict --noEmit --module nodenext --target es2023 surface.mts".split(" ");
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...args], { cwd, encoding: "utf8" });
  expect([status, stdout]).toEqual([0, ""]);
});
