import fs from "node:fs";
import { expect, test } from "vitest";
import { openStage } from "../../../test/support/stage.ts";
import { parseBackup } from "../backup/format.ts";
import { continuePage } from "./pages.ts";
import { replayPage } from "./replay-page.ts";

async function open(page) {
  const stored = new Map(parseBackup(fs.readFileSync("test/fixtures/backup-v1.json", "utf8")));
  const screen = openStage({ stored });
  screen.visit.files.download = () => {};
  void page(screen.visit, screen.stage);
  await screen.press("down", "down");
  const cursor = () => screen.lines().find((line) => line.includes("▸"));
  return Object.assign(screen, { cursor });
}

test("the cursor stays after a watch, a download or a refused delete", async () => {
  const screen = await open(replayPage);
  const row = screen.cursor();
  await screen.press("enter");
  await screen.waitFor("←→ step");
  for (const keys of [["escape"], ["f"], ["x", "enter"], ["x", "escape"]]) {
    await screen.press(...keys);
    expect(screen.cursor()).toBe(row);
  }
});

test("a record that will not open leaves the list as it was", async () => {
  const screen = await open(replayPage);
  const row = screen.cursor();
  for (const { record } of screen.visit.scores.list()) screen.stored.set(record, "{");
  await screen.press("enter");
  await screen.waitFor("Cannot open");
  await screen.press("enter");
  expect(screen.cursor()).toBe(row);
});

test.each([
  ["Replays", replayPage],
  ["Continue", continuePage],
])("%s names what it would delete, and deletes only that", async (_, page) => {
  const screen = await open(page);
  const row = screen.cursor();
  const [, title, time] = /▸ (\w+) +(\S+ \S+)/.exec(row);
  const before = [...screen.stored.keys()];
  await screen.press("x", "enter");
  expect(screen.cursor()).toBe(row);
  await screen.press("x");
  expect(screen.text()).toContain(`${title}, ${time}: `);
  await screen.press("down", "enter");
  const gone = before.filter((path) => !screen.stored.has(path));
  expect(gone).toEqual([expect.stringContaining(title.toLowerCase())]);
});
