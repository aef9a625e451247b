import * as v from "valibot";
import type { TurnRulebook } from "../../../engine/rules.ts";
import { MAX_HINT_LENGTH, MAX_SOURCE_LENGTH, TOPICS } from "../rules/limits.ts";
import { text } from "../rules/schemas.ts";
import { RUN_WORDS, runRules, scoreOf } from "./rules.ts";
import type { HangmanRun } from "./types.ts";

const entrySchema = v.object({
  word: v.pipe(v.string(), v.regex(/^[a-z]{1,24}$/, "a word is 1 to 24 letters from a to z")),
  hint: v.optional(text(MAX_HINT_LENGTH)),
  meaning: v.optional(text(MAX_HINT_LENGTH)),
});

export const runRulebook: TurnRulebook<HangmanRun> = {
  name: "hangman-run",
  version: 1,
  rules: runRules,
  setupSchema: v.object({
    words: v.pipe(v.array(entrySchema), v.minLength(1), v.maxLength(RUN_WORDS)),
    source: text(MAX_SOURCE_LENGTH),
    topic: v.optional(v.picklist(TOPICS)),
  }),
  scoring: { unit: "points", better: "higher", score: scoreOf, category: ({ source }) => source },
  bots: [],
};
