import { expect, test } from "vitest";
import { directionOf } from "./keys.ts";

test("steering follows a key's place, unless its letter is a command", () => {
  const onColemak = { name: "r", text: "r", place: "s" };
  expect([directionOf(onColemak), directionOf(onColemak, ["r"])]).toEqual(["down", undefined]);
});
