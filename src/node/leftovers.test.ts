import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../test/support/command.ts";
import { clearLeftovers } from "./leftovers.ts";

const [DEAD, LIVE] = [99_999_999, process.ppid];

test.each([
  ["a dead process's draft", { [`a.${DEAD}~`]: "" }, []],
  ["a draft from an earlier process with our number", { [`a.${process.pid}~`]: "" }, []],
  ["the spare of a whole file", { a: "new\n", "a.old~": "old\n" }, ["a"]],
])("%s is cleared", (_name, files, expected) => {
  expect(afterClearing(files)).toEqual(expected);
});

test.each([
  ["a live process's draft, and its spare", { a: "old\n", [`a.${LIVE}~`]: "", "a.old~": "old\n" }],
  ["the spare of an emptied file", { a: "", "a.old~": "old\n" }],
  ["the spare of a file that is cut short", { a: "ne", "a.old~": "old\n" }],
  ["the spare of a file with a hole in it", { a: "\0\0\n", "a.old~": "old\n" }],
  ["a spare that is the only copy", { "a.old~": "old\n" }],
  ["an editor's backup", { [`a.${DEAD}`]: "", [`a.${DEAD}~`]: "" }],
])("%s stays", (_name, files) => {
  expect(afterClearing(files)).toEqual(Object.keys(files).sort());
});

function afterClearing(files) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  clearLeftovers(folder);
  return fs.readdirSync(folder).sort();
}
