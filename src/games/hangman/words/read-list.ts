// Reads a word list as people really have it: numbered, quoted, exported or a whole dictionary.

import { isBareLetter } from "../rules/letters.ts";
import { MAX_WORD_LENGTH } from "../rules/limits.ts";
import { type Flaw, flawOf, tidied } from "./entries.ts";
import { SAMPLE_LENGTH, withoutMarkup } from "./markup.ts";
import { WordSet } from "./word-set.ts";

export interface WordList {
  /** In lower case, once each, in the order found. */
  readonly words: string[];
  /** How many entries could not be played, by reason. */
  readonly skipped: ReadonlyMap<Flaw, number>;
}

const WORD_SEPARATORS = '\\s,;、，；،"';
/** An entry is judged untrimmed beyond this, which keeps every pattern below quick. */
const LONGEST_TRIMMED = 300;

/** `text` has "\n" for line ends. With `phrases`, each line is one entry. */
export function readWordList(text: string, phrases = false): WordList {
  const list = tidied(withoutMarkup(text));
  const trim = phrases ? phraseTrimmer(list) : trimWord;
  const words = new WordSet();
  const skipped = new Map<Flaw, number>();
  let done = 0;
  for (const { 0: found, index } of list.matchAll(untidyEntry(phrases ? "\\n" : WORD_SEPARATORS))) {
    addBareWords(words, list, done, index);
    done = index + found.length;
    const entry = found.length > LONGEST_TRIMMED ? found : trim(found);
    // A number or a bullet that stands alone was never meant as a word.
    if (entry === "") continue;
    const flaw = flawOf(entry);
    if (flaw) skipped.set(flaw, (skipped.get(flaw) ?? 0) + 1);
    else words.add(entry);
  }
  addBareWords(words, list, done, list.length);
  return { words: words.words, skipped };
}

/** Most entries of a long list are ready to play. This finds the others, which need a look. */
function untidyEntry(separators: string): RegExp {
  const inside = `[^${separators}]`;
  const ready = `[a-zα-ωа-я][a-zß-öø-ÿά-ώа-џ]{0,${MAX_WORD_LENGTH - 1}}(?!${inside})`;
  return new RegExp(`(?<!${inside})(?!${ready})${inside}+`, "g");
}

/** From a stretch that holds only separators and words that are ready to play. */
function addBareWords(words: WordSet, list: string, start: number, end: number): void {
  let wordStart = start;
  for (let at = start; at <= end; at++) {
    if (at < end && isBareLetter(list.charCodeAt(at))) continue;
    if (at > wordStart) words.add(list.slice(wordStart, at));
    wordStart = at + 1;
  }
}

/** Takes off a number such as "1." and then any quotes, bullets and punctuation around a word. */
function trimWord(entry: string): string {
  if (!hasLetter(entry)) return "";
  return entry
    .replace(/^\(?\d+[.)]/, "")
    .replace(/^[^\p{L}\p{N}\p{Cc}\ufffd]+/u, "")
    .replace(/(?<=[\p{L}\p{N}\p{M}])[\p{P}\p{S}]+$/u, (marks) =>
      marks.includes("\ufffd") ? marks : "",
    );
}

function hasLetter(entry: string): boolean {
  return !/^\d+$/.test(entry) && /\p{L}/u.test(entry);
}

const LEADING_NUMBER = /^(?:\(?\d+[.):]|\d+ ?[,;\t]|\d+ [-–] )/;
const COUNT_COLUMNS = /(?:[,;\t] ?(?:"[\d.%]*"|[\d.%]*))+$/;
const BULLET = /^[\s,;*•◦‣⁃·▪■□●○►➢✓§>+–—\uf000-\uf0ff-]+/;
const QUOTED = /^(?:["“„«] ?(.*?) ?["”“»]|'(.*)')$/;

/** "Catch 22" is a phrase with digits, unless most lines have a number in the same place. */
function phraseTrimmer(list: string): (line: string) => string {
  const lines = list.slice(0, SAMPLE_LENGTH).match(/.+/g) ?? [];
  const loneNumbers = [/^\s*\d+\s/, /\s\d+\s*$/].filter(
    (pattern) => lines.filter((line) => pattern.test(line)).length > lines.length / 2,
  );
  return (line) => {
    if (!hasLetter(line)) return "";
    const unlisted = line.trim().replace(LEADING_NUMBER, "").replace(COUNT_COLUMNS, "");
    return loneNumbers
      .reduce((phrase, pattern) => phrase.replace(pattern, ""), unlisted)
      .replace(BULLET, "")
      .trim()
      .replace(QUOTED, "$1$2")
      .replaceAll('""', '"')
      .replace(/\s+/g, " ")
      .trim();
  };
}
