import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { run, tempFile } from "./support/command.ts";

test("scores past 64 MiB are all read, with a letter split between pieces and an endless line", async () => {
  const { home } = await run(["hangman", "-w", tempFile("w.txt", "cat")], { input: "cat\n" });
  const file = path.join(home, "scores.jsonl");
  const score = JSON.parse(fs.readFileSync(file, "utf8"));
  const line = (id) =>
    `${JSON.stringify({ ...score, id: `${id}${"я".repeat(50_001)}`, category: "яблоки" })}\n`;
  const lines = Array.from({ length: 700 }, (_, id) => line(id));
  fs.writeFileSync(file, lines.toSpliced(1, 0, `${"x".repeat(5_000_000)}\n`).join(""));
  expect(fs.statSync(file).size).toBeGreaterThan(64 * 1024 * 1024);
  const { stdout, stderr } = await run(["scores"], { home });
  expect(stdout).toMatch(/яблоки +700 +700/);
  expect(stderr).toContain("only line 2,");
});
