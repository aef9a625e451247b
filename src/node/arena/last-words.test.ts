import { expect, test } from "vitest";
import { lastWordsIn } from "./last-words.ts";

test.each([
  ['Traceback:\r\n  File "bot.py", line 2\r\nKeyError: 7\r\n', "KeyError: 7"],
  ["TypeError: no\n    at choose (bot.mjs:2:1)\n\nNode.js v22.1.0\n", "TypeError: no"],
  [
    'Exception in thread "main" Oops\n\tat Bot.main(Bot.java:2)\n',
    'Exception in thread "main" Oops',
  ],
  ["panic: no\n\ngoroutine 1:\nmain.main()\n\tbot.go:2\nexit status 2\n", "panic: no"],
  ["ValueError: one that it caught\nGiving up.\n", "Giving up."],
  ["x".repeat(300), `${"x".repeat(199)}…`],
  ["\n", ""],
])("the last words in %j", (errors, words) => expect(lastWordsIn(errors)).toBe(words));
