import fc from "fast-check";
import { expect, test } from "vitest";
import { orProblem, Problem } from "../../../engine/problem.ts";
import { printable } from "../../../ui/text.ts";
import { foldedName, plainText, tidyName } from "./text.ts";

test.each([
  ["case", "Ada", "aDA"],
  ["spaces", "Ada L", " AdaL "],
  ["Cyrillic", "Ada", "Аdа"],
  ["Greek", "TOM", "ΤΟΜ"],
  ["digits", "Bob", "B0b"],
  ["strokes", "Bill", "BI1l"],
  ["accents", "José", "Jose"],
  ["full width", "Ada", "Ａｄａ"],
  ["mathematical letters", "Ada", "𝐀𝐝𝐚"],
  ["invisible characters", "Ada", "A\u200bd\u00ada\u3164\ufe0f\u2800"],
])("names that differ by %s are the same", (_, name, other) => {
  expect(foldedName(other)).toBe(foldedName(name));
});

test("names that look different are different", () => {
  const names = ["Ada", "Ada2", "Adam", "Анна", "Anna", "राम", "रमा", "李明", "李朋", "🐍", "🐢"];
  expect(new Set(names.map(foldedName)).size).toBe(names.length);
  expect(names.map(tidyName)).toEqual(names);
});

test.each([
  ["\x1b[2JAda", "control characters"],
  ["Ada\x9b", "control characters"],
  ["\ud800", "control characters"],
  ["   ", "needs a letter"],
  ["\u3164\u200b", "needs a letter"],
  ["...", "needs a letter"],
  ["(removed)", "not a name"],
  ["Y0u", '"You"'],
  ["\u0958".repeat(20), "1 to 20 characters"],
])("%j cannot be a name", (name, reason) => {
  expect(() => tidyName(name)).toThrow(reason);
});

test.each([
  ["one\r\ntwo\tthree\u2028four", "one two three four"],
  ["\x1b]0;title\x07", "\ufffd]0;title\ufffd"],
  ["\u202eevil", "evil"],
  ["<b>=1+1</b>", "<b>=1+1</b>"],
  [`a${"\u0301".repeat(100)}`, `a${"\u0301".repeat(4)}`],
])("%j is passed on as %j", (text, plain) => {
  expect(plainText(text)).toBe(plain);
});

test("any text becomes one that a terminal need not spell out, and a tidy name stays as it is", () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom(..."a \n\x1b\x85\u200d\u0301\u202e\ufeff", "\ud83d", "\ude00"),
  );
  const check = (text) => {
    expect(printable(plainText(text))).toBe(plainText(text));
    const name = orProblem(() => tidyName(text));
    if (!(name instanceof Problem)) expect(tidyName(name)).toBe(name);
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 12 }), check), { seed: 1, numRuns: 2000 });
});
