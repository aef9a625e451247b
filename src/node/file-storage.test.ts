import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { afterEach, expect, test, vi } from "vitest";
import { eventually, tempFolder } from "../../test/support/command.ts";
import { FileStorage } from "./file-storage.ts";

afterEach(() => vi.restoreAllMocks());

/** A data folder on a disk that finishes no flush until the test lets it. */
function slowDisk() {
  const root = tempFolder();
  const failures = [];
  const waiting = [];
  const fsync = vi.spyOn(fs, "fsync").mockImplementation((_handle, done) => waiting.push(done));
  const fsyncSync = vi.spyOn(fs, "fsyncSync");
  syncBuiltinESMExports();
  return {
    root,
    failures,
    waiting,
    fsyncSync,
    storage: new FileStorage(root, ({ message }) => failures.push(message)),
    afterRestart: () => new FileStorage(root, expect.unreachable),
    onDisk: () => fs.readdirSync(root).sort(),
    async catchUp(error = null) {
      await eventually(() => expect(waiting).not.toEqual([]));
      fsync.mockImplementation((_handle, done) => done(error));
      for (const done of waiting.splice(0)) done(error);
    },
  };
}

const onPosix = test.skipIf(process.platform === "win32");

onPosix("no change waits for the disk, and another process sees each at once", async () => {
  const disk = slowDisk();
  for (const text of ["one\n", "two\n", "three\n"]) {
    disk.storage.write("save", text);
    expect(disk.afterRestart().read("save")).toBe(text);
  }
  disk.storage.appendLine("scores", "won");
  await disk.catchUp();
  await eventually(() => expect(disk.onDisk()).toEqual(["save", "scores"]));
  expect(disk.fsyncSync).not.toHaveBeenCalled();
});

onPosix.each(["", "n".repeat(4096), "\0\0\0\n"])(
  "a power cut that tears a file (%#) costs only what was unflushed",
  (torn) => {
    const disk = slowDisk();
    fs.writeFileSync(`${disk.root}/save`, "old\n");
    disk.storage.write("save", "newer\n");
    disk.storage.write("save", "newest\n");
    fs.writeFileSync(`${disk.root}/save`, torn);
    const storage = disk.afterRestart();
    expect(storage.read("save")).toBe("old\n");
    storage.rename("save", "claimed");
    expect(storage.read("claimed")).toBe("old\n");
  },
);

onPosix("a finished game's save stays on the disk until its record is safe", async () => {
  const disk = slowDisk();
  fs.writeFileSync(`${disk.root}/save`, "unfinished\n");
  disk.storage.write("record", "finished\n");
  disk.storage.remove("save");
  expect([disk.storage.list("."), disk.storage.read("save")]).toEqual([["record"], undefined]);
  await eventually(() => expect(disk.waiting).toHaveLength(1));
  expect(disk.onDisk()).toEqual(["record", "save"]);
  await disk.catchUp();
  await eventually(() => expect(disk.onDisk()).toEqual(["record"]));
});

onPosix("a flush that fails is reported, and nothing is removed", async () => {
  const disk = slowDisk();
  fs.writeFileSync(`${disk.root}/save`, "unfinished\n");
  disk.storage.write("record", "finished\n");
  disk.storage.remove("save");
  await disk.catchUp(Object.assign(new Error(), { code: "ENOSPC" }));
  await eventually(() => expect(disk.failures).toEqual([`the disk is full (${disk.root})`]));
  expect(disk.onDisk()).toEqual(["record", "save"]);
});

test("without hard links, new content is flushed before it replaces the old", () => {
  const disk = slowDisk();
  vi.spyOn(fs, "linkSync").mockImplementation(() => {
    throw Object.assign(new Error(), { code: "EPERM" });
  });
  syncBuiltinESMExports();
  disk.storage.write("save", "one\n");
  expect(disk.fsyncSync).toHaveBeenCalledOnce();
});

test("a file that was edited by hand is read as it is, whatever spare was left beside it", () => {
  const disk = slowDisk();
  fs.writeFileSync(`${disk.root}/map.old~`, "old\n");
  fs.writeFileSync(`${disk.root}/map`, "edited");
  expect(disk.storage.read("map")).toBe("edited");
});

onPosix("the lines of a removed file are gone, though it is still on the disk", () => {
  const { storage } = slowDisk();
  storage.appendLine("journal", "old");
  storage.remove("journal");
  expect([...storage.readLines("journal")]).toEqual([]);
  storage.appendLine("journal", "new");
  expect(storage.read("journal")).toBe("new\n");
});
