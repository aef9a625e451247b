import path from "node:path";
import { expect, test } from "vitest";
import { tempFile } from "../../../test/support/command.ts";
import { isMissingCommand } from "./missing-command.ts";

test.each([
  ["win32", "pyton bot.py", 1, true],
  ["win32", '"no such folder/python" bot.py', 1, true],
  ["win32", "python bot.py", 9009, true],
  ["win32", "python bot.py", 1, false],
  ["win32", '"python.EXE" bot.py', 1, false],
  ["win32", "cd bots && bot", 1, false],
  ["win32", "%PYTHON% bot.py", 1, false],
  ["linux", "pyton bot.py", 127, true],
  ["linux", "pyton bot.py", 1, false],
])("on %s, %s with status %i is missing: %s", (platform, command, status, expected) => {
  const env = { PATH: `nowhere;${path.dirname(tempFile("python.EXE", ""))}`, PATHEXT: ".COM;.EXE" };
  expect(isMissingCommand(command, status, { platform, env })).toBe(expected);
});
