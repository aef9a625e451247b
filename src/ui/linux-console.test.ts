import { expect, test } from "vitest";
import { toLinuxConsole } from "./linux-console.ts";
import { glyphs } from "./text.ts";

test.each([
  ["what the font has", "a│█↑·", "a│█↑·"],
  ["round and heavy lines", "╭─╮┏━┓", "┌─┐╔═╗"],
  ["other symbols", "▸★✓×…", ">*vx."],
  ["letters", "éжe\u0301", "éжé"],
  ["wide characters", "猫🐍", "??"],
])("on the Linux console: %s", (_name, text, shown) => {
  expect(glyphs(text).map(toLinuxConsole).join("")).toBe(shown);
});
