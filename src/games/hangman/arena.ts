import * as v from "valibot";
import type { Arena } from "../../engine/arena/contest.ts";
import { hangmanRulebook } from "./rulebook.ts";
import { BLANK, baseOf } from "./rules/letters.ts";
import {
  DEFAULT_CHANCES,
  DEFAULT_MIN_LENGTH,
  LEVELS,
  MAX_WORD_LENGTH,
  TOPICS,
} from "./rules/limits.ts";
import { chancesSchema, wordSchema } from "./rules/schemas.ts";
import type { Hangman } from "./rules/types.ts";
import { flawOf } from "./words/entries.ts";
import { bundledList, Lexicon } from "./words/lexicon.ts";

export const playableWord = v.pipe(
  wordSchema,
  v.check((word) => !flawOf(word), "a word has a letter to guess, and no digit"),
);

export const viewSchema = v.object({
  pattern: v.string(),
  alphabet: v.string(),
  guessed: v.string(),
  wrong: v.string(),
  chances: chancesSchema,
  chancesLeft: v.union([v.literal(0), chancesSchema]),
  canHint: v.boolean(),
  hint: v.nullable(v.string()),
  word: v.nullable(v.string()),
  evil: v.boolean(),
  candidateCount: v.number(),
  source: v.string(),
  topic: v.optional(v.picklist(TOPICS)),
});

const optionsSchema = v.object({
  /** In place of the bundled list. */
  words: v.optional(v.pipe(v.array(playableWord), v.minLength(1))),
  topic: v.optional(v.picklist(TOPICS)),
  level: v.optional(v.picklist(LEVELS)),
  minLength: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  chances: v.optional(chancesSchema),
  evil: v.optional(v.boolean()),
  /** Plays each word of the list once, in place of a random sample. */
  everyWord: v.optional(v.boolean()),
});

export type HangmanArenaOptions = v.InferOutput<typeof optionsSchema>;

export const hangmanArena: Arena<Hangman, HangmanArenaOptions> = {
  rulebook: hangmanRulebook,
  measure: "wrong guesses",
  progress: "of the word found",
  defaultGames: 1000,
  exampleMove: "e",
  optionsSchema,
  briefingSchema: v.object({ words: v.array(v.string()) }),
  viewSchema,

  async contest(options) {
    const { chances = DEFAULT_CHANCES, evil = false, everyWord } = options;
    const list = options.words
      ? { name: "your words", words: [...new Set(options.words)] }
      : await bundledList(options.level, options.topic);
    const lexicon = new Lexicon(list, options.minLength ?? DEFAULT_MIN_LENGTH);
    const { words, source } = lexicon;
    return {
      description: hangmanRulebook.scoring.category({
        candidates: [],
        alphabet: "",
        source,
        chances,
        evil,
      }),
      briefing: { words },
      ...(everyWord && { games: words.length }),
      seats: 1,
      // Every move finds a letter or costs a chance, so the rules end a game before this does.
      maxMoves: MAX_WORD_LENGTH + chances,
      setup(gameIndex, random) {
        const word = (everyWord ? words[gameIndex] : undefined) ?? random.pick(words);
        return evil
          ? lexicon.evilSetup(word, words, chances, random)
          : lexicon.fairSetup(word, chances);
      },
      measure: (match) => [...match.view(0).wrong].length,
      penalty: chances + 1,
      forfeitScore: 0,
      progress(match) {
        const places = [...match.view(0).pattern].filter(
          (place) => place === BLANK || baseOf(place),
        );
        return places.filter((place) => place !== BLANK).length / places.length;
      },
    };
  },
};
