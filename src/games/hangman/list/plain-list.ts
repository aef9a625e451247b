// Reads a list that has no structure: words, or one phrase to a line.

import { isBareLetter } from "../rules/letters.ts";
import { MAX_WORD_LENGTH } from "../rules/limits.ts";
import { tidied } from "../words/entries.ts";
import type { Findings } from "./findings.ts";
import { type Notes, quoted } from "./notes.ts";
import { hasLetter, isSentence, isShort, linesOf, mostly, sampleOf, wordCount } from "./shapes.ts";
import { lineTrimmer, trimWord } from "./trim.ts";

const WORD_SEPARATORS = '\\s,;、，；،"';
/** An entry is judged untrimmed beyond this, which keeps the trimming quick. */
const LONGEST_TRIMMED = 300;

export function readWords(text: string, found: Findings): void {
  readEntries(tidied(text), WORD_SEPARATORS, trimWord, found);
}

export function readPhrases(text: string, found: Findings): void {
  readEntries(tidied(text), "\\n", lineTrimmer(sampleOf(text)), found);
}

/** `readWords` splits at every space, which may not be what the list's writer meant. */
export function noteSplitPhrases(text: string, notes: Notes): void {
  const lines = linesOf(sampleOf(text));
  const isPhrase = (entry: string): boolean => wordCount(entry) > 1;
  const listed = lines.map((line) => line.split(/[,;\t]/).filter(hasLetter));
  const sideBySide = listed.filter((entries) => entries.length > 1).flat();
  const [amongOthers, alone] = [sideBySide.find(isPhrase), lines.find(isPhrase)];
  const split = (phrase: string, remedy: string): void =>
    notes.say(`Read ${quoted(phrase)} as separate words. To keep phrases whole, ${remedy}.`);
  if (amongOthers && mostly(sideBySide, isShort)) {
    split(amongOthers, "put one entry on each line and use --phrases");
  } else if (mostly(lines, isSentence, 0.3)) {
    notes.say("Read sentences as separate words. To keep each line whole, use --phrases.");
  } else if (alone && sideBySide.length === 0 && mostly(lines, (line) => !isPhrase(line))) {
    split(alone, "use --phrases");
  }
}

function readEntries(
  list: string,
  separators: string,
  trim: (entry: string) => string,
  found: Findings,
): void {
  let done = 0;
  for (const { 0: untidy, index } of list.matchAll(untidyEntry(separators))) {
    addBareWords(found, list, done, index);
    done = index + untidy.length;
    const entry = untidy.length > LONGEST_TRIMMED ? untidy : trim(untidy);
    if (entry !== "") found.add(entry);
    else if (untidy.trim() !== "") found.notes.leaveOut("number", untidy);
  }
  addBareWords(found, list, done, list.length);
}

/** Most entries of a long list are ready to play. This finds the others, which need a look. */
function untidyEntry(separators: string): RegExp {
  const inside = `[^${separators}]`;
  const ready = `[a-zα-ωа-я][a-zß-öø-ÿά-ώа-џ]{0,${MAX_WORD_LENGTH - 1}}(?!${inside})`;
  return new RegExp(`(?<!${inside})(?!${ready})${inside}+`, "g");
}

/** From a stretch that holds only separators and words that are ready to play. */
function addBareWords(found: Findings, list: string, start: number, end: number): void {
  let wordStart = start;
  for (let at = start; at <= end; at++) {
    if (at < end && isBareLetter(list.charCodeAt(at))) continue;
    if (at > wordStart) found.addPlayable(list.slice(wordStart, at));
    wordStart = at + 1;
  }
}
