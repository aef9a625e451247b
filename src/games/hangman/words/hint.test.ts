import { expect, test } from "vitest";
import { hintOf, LONGEST_HINT } from "./hint.ts";

test.each([
  ["otter", "The Otter's cubs are otters.", "The ___'s cubs are ___."],
  ["café", "A CAFE sells coffee", "A ___ sells coffee"],
  ["cat", "Cats need no education", "___ need no education"],
  ["bake", "Baking, as a baker does", "___, as a ___ does"],
  ["city", "Cities are big", "___ are big"],
  ["gravity", "A gravitational pull", "A ___ pull"],
  ["magnetism", "What a magnet has", "What a ___ has"],
  ["transport", "Transfer by lorry", "Transfer by lorry"],
  ["run", "She is running", "She is ___"],
  ["piece of cake", "An easy piece of work", "An easy ___ of work"],
  ["ılık", "ILIK su", "___ su"],
  ["小猫", "我的小猫很可爱", "我的___很可爱"],
  ["radio", "Radio!", undefined],
])("the hint for %s from %j", (entry, clue, hint) => {
  expect(hintOf(entry, clue)).toBe(hint);
});

test("a long clue is cut between words", () => {
  const hint = hintOf("cat", "purrs ".repeat(100));
  expect(hint.length).toBeLessThanOrEqual(LONGEST_HINT);
  expect(hint).toMatch(/purrs…$/);
});
