import { describe, test } from "vitest";
import { hangmanGame } from "../../src/games/hangman/descriptor.ts";
import { MISSES, playRun } from "../support/hangman-run.ts";
import { expectFitAtEverySize } from "../support/sizes.ts";
import { playOnStage } from "../support/stage.ts";

const ENDING_MS = 2000;
/** As long as any that the dictionary gives. */
const MEANING = `(adjective) ${"swims in rivers and eats fish, ".repeat(3)}as far as the very end`;
const LONG = { word: "congratelations", hint: MEANING, meaning: MEANING };

describe.each([
  ["keys", {}],
  ["touch", { touch: true }],
  ["ASCII", { ascii: true }],
])("by %s", (_name, options) => {
  test("a run, from its first word to its score", async () => {
    const screen = await playRun([LONG, LONG], { topic: "transport", ...options });
    await expectFitAtEverySize(screen, ["Lives", "Score 0", "transport", "worth 200", "whole"]);
    await screen.press("tab");
    await expectFitAtEverySize(screen, ["Hint:", /\bend\b/, "worth 100", /(_.*){15}/s]);
    await screen.type(LONG.word);
    await expectFitAtEverySize(screen, [
      "FOUND!",
      /\bend\b/,
      "+100 points",
      "+1 life",
      "next word",
    ]);
    await screen.type(`\n${MISSES}`);
    await screen.advance(ENDING_MS);
    await expectFitAtEverySize(screen, ["100 POINTS", /\bend\b/, "1 word found", "score to beat"]);
    await screen.advance(ENDING_MS);
    await screen.press("enter");
    await screen.waitFor("Best 100");
    await expectFitAtEverySize(screen, ["Score 0  Best 100"]);
  });

  test("a single game shows its topic, also beside a hint", async () => {
    const screen = await playOnStage(hangmanGame, { topic: "transport" }, options);
    await screen.press("tab");
    await expectFitAtEverySize(screen, ["Topic: transport", "Hint: ("]);
  });
});

test("a run of 30 words is won", async () => {
  const screen = await playRun(Array(30).fill("a"), { topic: "transport" });
  await screen.type("a\n".repeat(29));
  await expectFitAtEverySize(screen, ["Word 30/30 · transport · worth 1,650"]);
  await screen.type("a");
  await screen.advance(ENDING_MS);
  await expectFitAtEverySize(screen, ["27,750 POINTS", "All 30 words found"]);
});
