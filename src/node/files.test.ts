import fs from "node:fs";
import { expect, test } from "vitest";
import { tempFile } from "../../test/support/command.ts";
import { MAX_RECORD_BYTES } from "../engine/record.ts";
import { readStored, writeWhole } from "./files.ts";
import { writeUserFile } from "./write-user-file.ts";

test("a file is written only if it can be read back, counted in bytes", () => {
  const file = tempFile("record.json", "");
  const largest = "é".repeat(MAX_RECORD_BYTES / 2);
  writeWhole(file, largest, { flush: false });
  expect(() => writeWhole(file, `${largest}.`)).toThrow("larger than the limit of 64 MiB");
  expect(readStored(file).length).toBe(largest.length);
});

test("a draft that was left under our own number is no obstacle", () => {
  const file = tempFile("record.json", "old");
  fs.writeFileSync(`${file}.${process.pid}~`, "left");
  writeWhole(file, "new");
  expect(readStored(file)).toBe("new");
});

test("a backup may be larger than any one record, and can be written over again", () => {
  const file = tempFile("backup.json", "");
  writeUserFile(file, "x".repeat(MAX_RECORD_BYTES + 1), () => undefined);
  expect(() => writeUserFile(file, "new", (old) => `it holds ${old.length}`)).toThrow(
    `it holds ${MAX_RECORD_BYTES + 1}`,
  );
});
