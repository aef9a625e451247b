import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/command.ts";
import { expectAsReleased } from "./support.ts";

const ROOT = path.resolve(import.meta.dirname, "../..");

test("a program written against release 1 compiles strictly, and runs the same", () => {
  const cwd = tempFolder();
  const modules = path.join(cwd, "node_modules");
  fs.mkdirSync(modules);
  fs.symlinkSync(ROOT, path.join(modules, "parlor-games"), "junction");
  fs.symlinkSync(
    path.join(ROOT, "node_modules/valibot"),
    path.join(modules, "valibot"),
    "junction",
  );
  fs.copyFileSync(path.join(import.meta.dirname, "consumer.mts"), path.join(cwd, "consumer.mts"));
  function node(...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }

  const flags =
    "--strict --noUncheckedIndexedAccess --noImplicitOverride --module nodenext --target es2023";
  node(path.join(ROOT, "node_modules/typescript/bin/tsc"), ...flags.split(" "), "consumer.mts");
  expectAsReleased("output", "consumer.mts", JSON.parse(node("consumer.mjs")));
});
