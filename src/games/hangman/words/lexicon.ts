// The words of one sitting, and the games that can be made of them.

import { Problem } from "../../../engine/problem.ts";
import type { Random } from "../../../engine/random.ts";
import { letterCount } from "../rules/letters.ts";
import {
  DEFAULT_MIN_LENGTH,
  LEVELS,
  type Level,
  MAX_CANDIDATES,
  MAX_SOURCE_LENGTH,
  type Topic,
} from "../rules/limits.ts";
import { patternOf } from "../rules/patterns.ts";
import type { Setup } from "../rules/types.ts";
import { Alphabets } from "./alphabets.ts";
import { topicWords } from "./meanings.ts";

export interface NamedList {
  /** Such as "easy words", or a file's name. */
  readonly name: string;
  readonly words: readonly string[];
  readonly topic?: Topic;
  /** By word, for those that the list gives one. */
  readonly clues?: ReadonlyMap<string, string>;
  /** Set if the words have no marks and are sorted by length, so that none need be sifted. */
  readonly shortestFirst?: boolean;
}

export async function bundledList(level?: Level, topic?: Topic): Promise<NamedList> {
  if (topic) return topicList(topic, level);
  const { WORDS, LEVEL_INITIALS } = await import("./data/words.generated.ts");
  const all = WORDS.split(" ");
  const words = level ? all.filter((_, n) => LEVEL_INITIALS[n] === level[0]) : all;
  return { name: `${level ?? "common"} words`, words, shortestFirst: true };
}

async function topicList(topic: Topic, level?: Level): Promise<NamedList> {
  const all = await topicWords(topic);
  if (!level) return { name: `topic: ${topic}`, words: all, topic };
  const words = all.filter(
    (_, n) => LEVELS[Math.floor((n * LEVELS.length) / all.length)] === level,
  );
  return { name: `topic: ${topic}, ${level}`, words, topic };
}

export class Lexicon {
  /** All the words of the list. */
  readonly listed: readonly string[];
  /** Those of the list that are long enough. Never empty. */
  readonly words: readonly string[];
  readonly source: string;
  readonly #topic: Topic | undefined;
  readonly #alphabets: Alphabets;
  readonly #clues: NamedList["clues"];

  constructor({ name, words, topic, clues, shortestFirst }: NamedList, minLength: number) {
    this.listed = words;
    const isLongEnough = (word: string) => letterCount(word) >= minLength;
    const first = shortestFirst ? words.findIndex(isLongEnough) : -1;
    this.words = first >= 0 ? words.slice(first) : words.filter(isLongEnough);
    if (this.words.length === 0) {
      const longest = words.reduce((most, word) => Math.max(most, letterCount(word)), 0);
      throw new Problem(
        `No word has ${minLength} letters or more: the longest in ${name} has ${longest}. ` +
          `Use -s ${longest} or less.`,
      );
    }
    const length = minLength === DEFAULT_MIN_LENGTH ? "" : `, ${minLength}+ letters`;
    this.source = name.slice(0, MAX_SOURCE_LENGTH - length.length) + length;
    this.#alphabets = new Alphabets(words);
    this.#topic = topic;
    this.#clues = clues;
  }

  clueOf(word: string): string | undefined {
    return this.#clues?.get(word);
  }

  fairSetup(word: string, chances: number): Setup {
    const alphabet = this.#alphabets.for(word);
    const setup = { candidates: [word], alphabet, chances, evil: false, source: this.source };
    return this.#topic ? { ...setup, topic: this.#topic } : setup;
  }

  /** A game with all the words in `pool` that look like `word` before the first guess. */
  evilSetup(word: string, pool: readonly string[], chances: number, random: Random): Setup {
    const fair = this.fairSetup(word, chances);
    const letters = new Set(fair.alphabet);
    const blank = patternOf(word, letters);
    const length = letterCount(word);
    const alike = pool.filter(
      (other) => letterCount(other) === length && patternOf(other, letters) === blank,
    );
    const candidates =
      alike.length > MAX_CANDIDATES ? random.shuffled(alike).slice(0, MAX_CANDIDATES) : alike;
    return { ...fair, candidates, evil: true };
  }
}
