import * as v from "valibot";
import { BLANK, baseOf, isAscii, type Lettering } from "./letters.ts";
import {
  MAX_CANDIDATES,
  MAX_CHANCES,
  MAX_HINT_LENGTH,
  MAX_SOURCE_LENGTH,
  MAX_WORD_LENGTH,
  TOPICS,
} from "./limits.ts";
import { familiesOf } from "./patterns.ts";
import type { Setup } from "./types.ts";

/** Room for every letter that Unicode has. */
const MAX_ALPHABET_LENGTH = 400_000;

export const text = (limit: number) => v.pipe(v.string(), v.maxLength(limit));

export const chancesSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(MAX_CHANCES),
);

export const wordSchema = v.pipe(
  v.string(),
  v.check(isWord, `a word has 1 to ${MAX_WORD_LENGTH} printable characters, and no "${BLANK}"`),
);

export function setupSchema(
  letteringOf: (alphabet: string) => Lettering,
): v.GenericSchema<unknown, Setup> {
  return v.pipe(
    v.object({
      candidates: v.pipe(v.array(wordSchema), v.minLength(1), v.maxLength(MAX_CANDIDATES)),
      alphabet: v.pipe(
        text(MAX_ALPHABET_LENGTH),
        v.check(isAlphabet, "an alphabet is small letters without accents, once each"),
      ),
      chances: chancesSchema,
      evil: v.boolean(),
      source: text(MAX_SOURCE_LENGTH),
      topic: v.optional(v.picklist(TOPICS)),
      hint: v.optional(text(MAX_HINT_LENGTH)),
      clue: v.optional(text(MAX_HINT_LENGTH)),
    }),
    v.check(({ evil, candidates }) => evil || candidates.length === 1, "a fair game has one word"),
    v.check(
      ({ candidates, alphabet }) => lookAlike(candidates, alphabet, letteringOf(alphabet)),
      "the words must differ, look alike while blank, and have a letter to guess",
    ),
  );
}

function isWord(word: string): boolean {
  if (word === "" || word.length > 2 * MAX_WORD_LENGTH || word.includes(BLANK)) return false;
  if (isAscii(word)) return word.length <= MAX_WORD_LENGTH;
  return [...word].length <= MAX_WORD_LENGTH && !/^\p{M}|[\p{Cc}\p{Cs}]/u.test(word);
}

function isAlphabet(alphabet: string): boolean {
  const letters = [...alphabet];
  return (
    new Set(letters).size === letters.length && letters.every((letter) => baseOf(letter) === letter)
  );
}

function lookAlike(candidates: readonly string[], alphabet: string, lettering: Lettering): boolean {
  const [pattern = "", ...others] = familiesOf(candidates, new Set(alphabet), lettering).keys();
  const allDiffer = new Set(candidates).size === candidates.length;
  return allDiffer && others.length === 0 && pattern.includes(BLANK);
}
