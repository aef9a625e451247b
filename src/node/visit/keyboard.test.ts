import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { eventually } from "../../../test/support/command.ts";
import { listenToKeys } from "./keyboard.ts";

test.each([
  ["arrows in both cursor modes", "\x1b[A\x1bOB\x1b[1;5C", "up down right"],
  ["Caps Lock", "Wa", "w a"],
  ["Esc alone", "\x1b", "escape"],
  ["a quick Esc and letter", "\x1bq\x1b?", "escape q escape ?"],
  ["a quick Esc and arrow", "\x1b\x1b[D", "escape left"],
  ["two quick Escs and Enter", "\x1b\x1b\r", "escape escape enter"],
  ["a paste with Windows line ends", "é 1\r\nb\n", "é space 1 enter b enter"],
  ["editing keys", "\x7f\x1b[3~\t\x1b[Z\x03", "backspace delete tab shift+tab ctrl+c"],
  ["a function key", "\x1b[15~x", "x"],
])("%s", async (_name, bytes, expected) => {
  const input = new PassThrough();
  const names = [];
  listenToKeys(input, (key) => names.push(key.name));
  input.write(bytes);
  await eventually(() => expect(names.join(" ")).toBe(expected));
});
