import { expect, test } from "vitest";
import { hangmanRun, MISSES, playRun } from "../../../../test/support/hangman-run.ts";
import { openStage } from "../../../../test/support/stage.ts";
import { resumeNewest } from "../../../app/playing/resume.ts";

const WORDS = ["cat", "dog", "owl"];
const ENDING_MS = 2000;

async function finish(screen, keys) {
  await screen.type(keys + MISSES);
  await screen.advance(ENDING_MS);
  await screen.advance(ENDING_MS);
}

test("each miss is seen to cost a life and some of the word's points", async () => {
  const screen = await playRun(WORDS);
  expect(screen.text()).toContain("Word 1/3 · worth 200");
  expect(screen.text()).toContain("These lives must last");
  await screen.type("z");
  expect(screen.text()).toContain("worth 180");
  expect(screen.text()).toMatch(/Lives +(♥ ){11}· +11/);
  await screen.press("tab");
  expect(screen.text()).toContain("worth 100");
  expect(screen.text()).toContain("Hint: a small beast");
});

test("a found word waits with its meaning and points, and letters typed late cost nothing", async () => {
  const screen = await playRun(WORDS);
  await screen.type("zcatxq");
  for (const words of ["FOUND!", "all about the cat", "+180 points", "+1 life", "Score 180"]) {
    expect(screen.text()).toContain(words);
  }
  await screen.clickOn("FOUND!");
  expect(screen.text()).toContain("Word 2/3 · worth 250");
  expect(screen.text()).toMatch(/(♥ ){12} 12/);
});

test("Enter twice on the last letter does not skip the pause, nor guess in the next word", async () => {
  const screen = await playRun(WORDS);
  await screen.press("c", "t", "left", "enter", "enter");
  expect(screen.text()).toContain("FLAWLESS!");
  await screen.advance(500);
  await screen.press("enter", "enter");
  expect(screen.text()).toContain("Word 2/3 · worth 250");
});

test("a run ends on its score and its place, and sets the score to beat", async () => {
  const screen = await playRun(WORDS);
  await finish(screen, "cat\n");
  expect(screen.text()).toMatch(/200 POINTS.*all about the dog.*1 word found.*first score/s);
  expect(screen.text()).not.toContain("DEFEAT");

  await screen.press("enter");
  await screen.waitFor("Score 0  Best 200");
  await finish(screen, "zcat\n");
  expect(screen.text()).toContain("Your second best, 20 short");

  await screen.press("enter");
  await screen.waitFor("Score 0  Best 200");
  await screen.type("cat\ndog");
  expect(screen.text()).toContain("Score 450  ★ New best");
  await finish(screen, "\n");
  expect(screen.text()).toContain("Your best, by 250");
  expect(hangmanRun.progress(screen.visit.scores.list())).toBe("450 points to beat");
});

test("a run that was left between words is taken up there", async () => {
  const first = await playRun(WORDS);
  await first.type("cat");
  await first.press("escape", "up", "enter");
  await first.left;
  const second = openStage({ stored: first.stored });
  void resumeNewest(second.visit, () => true, { fromLauncher: false });
  await second.waitFor("all about the cat");
  await second.press("enter");
  expect(second.text()).toContain("Word 2/3");
});

test("the launcher's line leaves out runs that set no records", () => {
  const seeded = { score: 900, unranked: "seeded" };
  expect(hangmanRun.progress([seeded])).toBe("No score to beat yet");
  expect(hangmanRun.progress([seeded, { score: 0 }, { score: 400 }])).toBe("400 points to beat");
});
