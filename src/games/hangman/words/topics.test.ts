import { describe, expect, test } from "vitest";
import { isFitToPlay, isFitToRead } from "../../../../scripts/words/screening.ts";
import { LEVELS, TOPICS } from "../rules/limits.ts";
import { bundledList } from "./lexicon.ts";
import { meaningOf } from "./meanings.ts";

describe.each(TOPICS)("the topic %s", (topic) => {
  test("has 100 screened words or more, each with a hint that does not name it", async () => {
    const { words } = await bundledList(undefined, topic);
    expect(new Set(words).size).toBe(words.length);
    expect(words.length).toBeGreaterThanOrEqual(100);
    for (const word of words) {
      const { definition, hint } = await meaningOf(word, topic);
      expect(isFitToPlay(word) && isFitToRead(definition) && word.length >= 3, word).toBe(true);
      expect(hint).toMatch(/[a-z]/);
      expect(hint.toLowerCase()).not.toContain(word);
    }
  });

  test("explains no word by its Latin name, or by a gap that needs explaining", async () => {
    for (const word of (await bundledList(undefined, topic)).words) {
      const { definition, hint } = await meaningOf(word, topic);
      expect(hint, word).not.toContain("___ means");
      expect(definition, word).not.toMatch(/\b(?:genus|genera|family) [A-Z]/);
    }
  });

  test("is shared evenly among the levels", async () => {
    const { words } = await bundledList(undefined, topic);
    const thirds = await Promise.all(LEVELS.map((level) => bundledList(level, topic)));
    expect(thirds.flatMap((third) => third.words)).toEqual(words);
    for (const third of thirds) expect(third.words.length).toBeGreaterThan(words.length / 3 - 1);
  });
});

test.each([
  ["bat", "animals", "nocturnal"],
  ["bat", "sports", "hitting a ball"],
  ["elephant", "animals", "trunk"],
  ["tuna", "food", "flesh"],
  ["cricket", "animals", "insect"],
  ["cricket", "sports", "a game"],
  ["calf", "body", "shank"],
  ["palm", "plants", "trunk"],
  ["organ", "music", "wind instrument"],
  ["dolphin", "animals", "whales"],
  ["hammer", "tools", "hand tool"],
  ["bank", "places", "building"],
])("%s, in %s, means something with %j", async (word, topic, phrase) => {
  expect((await meaningOf(word, topic)).definition).toContain(phrase);
});
