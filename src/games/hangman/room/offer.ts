// The words of a race, from what the table's opener sent.

import * as v from "valibot";
import { checked, wholeNumber } from "../../../engine/json.ts";
import type { Offer } from "../../../net/room/game.ts";
import { count, printable } from "../../../ui/text.ts";
import { playableWord } from "../arena.ts";
import {
  DEFAULT_CHANCES,
  DEFAULT_MIN_LENGTH,
  LEVELS,
  MAX_HINT_LENGTH,
  MAX_SOURCE_LENGTH,
  TOPICS,
} from "../rules/limits.ts";
import { chancesSchema, text } from "../rules/schemas.ts";
import type { Hangman, Setup } from "../rules/types.ts";
import { Deck } from "../words/deck.ts";
import { tidied } from "../words/entries.ts";
import { bundledList, Lexicon, type NamedList } from "../words/lexicon.ts";
import { withHint } from "../words/with-hint.ts";

export const USUAL_LEGS = 5;
export const MAX_LEGS = 20;
export const MAX_LISTED_WORDS = 1000;

const entrySchema = v.object({
  word: v.pipe(text(MAX_HINT_LENGTH), v.transform(tidied), playableWord),
  clue: v.optional(text(MAX_HINT_LENGTH)),
});

const listSchema = v.object({
  name: text(MAX_SOURCE_LENGTH),
  // Counted before any is looked at, so that too many are refused quickly.
  entries: v.pipe(
    v.array(v.unknown()),
    v.minLength(1, "a list has at least one word"),
    v.maxLength(MAX_LISTED_WORDS, `a list has at most ${MAX_LISTED_WORDS} words`),
    v.array(entrySchema),
  ),
});

const optionsSchema = v.strictObject({
  legs: v.optional(wholeNumber(1, MAX_LEGS), USUAL_LEGS),
  chances: v.optional(chancesSchema, DEFAULT_CHANCES),
  topic: v.optional(v.picklist(TOPICS)),
  level: v.optional(v.picklist(LEVELS)),
  /** In place of the bundled words. */
  list: v.optional(listSchema),
});

export type RaceList = v.InferOutput<typeof listSchema>;
export type RaceOptions = v.InferOutput<typeof optionsSchema>;

/** Sifting the bundled words takes milliseconds, and every table can share the result. */
const bundled = new Map<string, Lexicon>();

export async function offerRace(given: unknown = {}): Promise<Offer<Hangman>> {
  const options = checked(optionsSchema, given, "This Hangman race");
  const { chances } = options;
  const list = options.list && namedList(options.list);
  const lexicon = list ? new Lexicon(list, 1) : await bundledLexicon(options);
  const source = list?.name ?? lexicon.source;
  const setupOf = (word: string): Promise<Setup> =>
    withHint({ ...lexicon.fairSetup(word, chances), source }, lexicon.clueOf(word));
  const legs = Math.min(options.legs, lexicon.words.length);
  return {
    description: `${count(legs, "word")}, ${count(chances, "chance")}, ${source}`,
    deal(random) {
      const deck = new Deck(lexicon.words);
      return Promise.all(Array.from({ length: legs }, () => setupOf(deck.draw(random))));
    },
  };
}

export async function bundledLexicon({
  level,
  topic,
}: Pick<RaceOptions, "level" | "topic">): Promise<Lexicon> {
  const key = `${level} ${topic}`;
  const lexicon =
    bundled.get(key) ?? new Lexicon(await bundledList(level, topic), DEFAULT_MIN_LENGTH);
  bundled.set(key, lexicon);
  return lexicon;
}

function namedList({ name, entries }: RaceList): NamedList {
  return {
    name: printable(name).slice(0, MAX_SOURCE_LENGTH).trim() || "a list of words",
    words: [...new Set(entries.map(({ word }) => word))],
    clues: new Map(entries.flatMap(({ word, clue }) => (clue ? [[word, clue]] : []))),
  };
}
