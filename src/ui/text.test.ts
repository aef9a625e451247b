import { expect, test } from "vitest";
import { count, padded, truncate, wrap } from "./text.ts";

test("text wraps at spaces, and within a word only when it must", () => {
  expect(wrap("one two three\nabcdefghij", 7)).toEqual(["one two", "three", "abcdefg", "hij"]);
  expect(wrap("日本語", 4)).toEqual(["日本", "語"]);
});

test("text is cut and filled by cells, not by characters", () => {
  expect(truncate("日本語です", 6)).toBe("日本…");
  expect(padded("日本語です", 6)).toBe("日本… ");
});

test("counts are grouped and agree with their noun", () => {
  expect([count(1, "day"), count(1_234_567, "day")]).toEqual(["1 day", "1,234,567 days"]);
});
