// Reads a word list as people really have it: numbered, quoted, exported or a whole dictionary.

import { isBareWord } from "../rules/letters.ts";
import { type Flaw, flawOf, tidied } from "./entries.ts";

export interface WordList {
  /** In lower case, once each, in the order found. */
  readonly words: string[];
  /** How many entries could not be played, by reason. */
  readonly skipped: ReadonlyMap<Flaw, number>;
}

/** A list's layout is judged from this many characters at its start. */
const SAMPLE_LENGTH = 4000;
/** An entry is judged unread beyond this, which keeps every pattern below quick. */
const LONGEST_TRIMMED = 1000;

const WORD_ENTRY = /[^\s,;、，；،"]+/g;
const LINE = /[^\n]+/g;
const COMMENT = /^[^\S\n]*"?#.*/gm;
const EXCEL_SEPARATOR_LINE = /^"?sep=."?\n/;
/** "a) ", "iv. " and the "o" that Word uses as a bullet. Numbers are dealt with by entry. */
const LETTERED_BULLET = /^[^\S\n]*(?:\(?(?:[a-z]|[ivx]{1,6})[.)][^\S\n]|o\t)(?=[^\S\n]*\S)/gm;

/** `text` has "\n" for line ends. With `phrases`, each line is one entry. */
export function readWordList(text: string, phrases = false): WordList {
  const list = withoutFurniture(tidied(fromJson(text) ?? text));
  const trim = phrases ? phraseTrimmer(list) : trimWord;
  const words = new Set<string>();
  const skipped = new Map<Flaw, number>();
  for (const [found] of list.matchAll(phrases ? LINE : WORD_ENTRY)) {
    const entry = isBareWord(found) || found.length > LONGEST_TRIMMED ? found : trim(found);
    // A number or a bullet that stands alone was never meant as a word.
    if (entry === "") continue;
    const flaw = flawOf(entry);
    if (flaw) skipped.set(flaw, (skipped.get(flaw) ?? 0) + 1);
    else words.add(entry);
  }
  return { words: [...words], skipped };
}

/** The strings of a JSON document, one to a line, leaving out its keys. */
function fromJson(text: string): string | undefined {
  if (!/^\s*[[{][\s[{]*"/.test(text.slice(0, SAMPLE_LENGTH))) return undefined;
  const keys: string[] = [];
  const values: string[] = [];
  try {
    // Picking out the strings, unlike parsing the whole, takes no more memory for deep nesting.
    for (const [, string = "", colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")\s*(:)?/g)) {
      (colon ? keys : values).push(JSON.parse(string));
    }
  } catch {
    return undefined;
  }
  // In {"apple": 5123}, the keys are the words.
  return (values.length > 0 ? values : keys).join("\n");
}

/** Removes what belongs to the file and not to any entry. */
function withoutFurniture(text: string): string {
  const list = text.replace(EXCEL_SEPARATOR_LINE, "").replace(COMMENT, "").trimStart();
  const sample = list.slice(0, SAMPLE_LENGTH);
  // A Hunspell dictionary: a count, then lines such as "apple/SM po:noun".
  if (/^\d+[^\S\n]*\n/.test(sample) && /\S\/\S/.test(sample)) {
    return list.replace(/[/\t].*| [a-z]{2}:.*/g, "");
  }
  return (hasHeaderRow(sample) ? list.replace(/.*/, "") : list).replace(LETTERED_BULLET, "");
}

/** As in "word,count" above "apple,5123". Without the numbers, it might be two of the words. */
function hasHeaderRow(sample: string): boolean {
  const [header = [], ...rows] = sample
    .split("\n")
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, 4)
    .map((line) => line.split(/[,;\t]/));
  const isNumber = (cell = ""): boolean => /^[\s"]*\d[\d.\s"%]*$/.test(cell);
  const headsNumbers = (_: string, column: number) => rows.every((row) => isNumber(row[column]));
  return (
    header.length > 1 && rows.length > 0 && !header.some(isNumber) && header.some(headsNumbers)
  );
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
const COUNT_COLUMNS = /(?:[,;\t] ?"?[\d.%]*"?)+$/;
const BULLET = /^[\s,;*•◦‣⁃·▪■□●○►➢✓§>+–—\uf000-\uf0ff-]+/;
const QUOTED = /^(?:["“„«] ?(.*?) ?["”“»]|'(.*)')$/;

/** "Catch 22" is a phrase with digits, unless most lines have a number in the same place. */
function phraseTrimmer(list: string): (line: string) => string {
  const lines = list.slice(0, SAMPLE_LENGTH).match(LINE) ?? [];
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
