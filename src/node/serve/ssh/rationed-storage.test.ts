import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../test/support/command.ts";
import { RationedStorage } from "./rationed-storage.ts";

const KIB = 1024;
const open = (root, maxBytes) => new RationedStorage(root, maxBytes, () => {});

test("a full folder takes no more until something is deleted, and loses nothing", () => {
  const root = tempFolder();
  for (const name of ["a", "b"]) fs.writeFileSync(path.join(root, name), "x".repeat(8 * KIB));
  const storage = open(root, 16 * KIB);
  expect(() => storage.write("c", "y\n")).toThrow("your share of this server is full");
  expect(() => storage.appendLine("scores", "y")).toThrow("is full");
  expect(() => storage.write("a", "y".repeat(9 * KIB))).toThrow("is full");
  expect(storage.read("a")).toBe("x".repeat(8 * KIB));
  storage.remove("b");
  storage.write("c", "y\n");
  expect(storage.read("c")).toBe("y\n");
});

test("a save can still be replaced in a full folder", () => {
  const storage = open(tempFolder(), 4 * KIB);
  for (const text of ["one\n", "two\n", "three\n"]) storage.write("saves/a.json", text);
  expect(storage.read("saves/a.json")).toBe("three\n");
});

test("no name and no error says where the folder is", () => {
  const root = tempFolder();
  fs.writeFileSync(path.join(root, "saves"), "in the way");
  const storage = open(root, 64 * KIB);
  expect(storage.locate("saves/a.json")).toBe("saves/a.json");
  expect(() => storage.write("saves/a.json", "x")).toThrow(/^part of its path is not a folder$/);
});
