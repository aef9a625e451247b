// Makes a hint of a list's clue.

import { lettersOf } from "../rules/letters.ts";

/** What the two lines of the screen are sure to hold. */
export const LONGEST_HINT = 130;

const GAP = "___";
const ENDING = /^(?:(.)?(?:ed|er|est|ing)|e?s|d|r|ly|ies|y)$/;
/** Shorter words turn up inside others by chance, as "cat" does in "education". */
const SHORTEST_TELLING = 4;
/** Relatives, such as "anomaly" and "anomalous", start alike for most of the shorter one. */
const SHORTEST_ROOT = 5;
const SHARE_OF_ROOT = 0.7;

/** The clue, with gaps for the entry and its forms. Undefined if nothing else is left. */
export function hintOf(entry: string, clue: string): string | undefined {
  // These load Unicode tables, so they are made here and not at every start.
  const anyWord = /[\p{L}\p{M}]+/gu;
  const isUnspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u.test(
    entry,
  );
  const parts = (entry.match(anyWord) ?? []).map(plain);
  const telling = parts.filter((part) => part.length > 2 && !["the", "and"].includes(part));
  const hidden = telling.length > 0 ? telling : parts;
  // Such scripts put no spaces between words, or join endings to them.
  const text = isUnspaced ? clue.replaceAll(entry, GAP) : clue;
  const hint = text.replace(anyWord, (word) =>
    hidden.some((part) => isFormOf(plain(word), part)) ? GAP : word,
  );
  if (!/[^\s\p{P}]/u.test(hint)) return undefined;
  return shortened(hint, LONGEST_HINT);
}

/** Cut between words, where it can be. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/ \S*$|\p{Cs}$/u, "")}…`;
}

function plain(word: string): string {
  return lettersOf(word).join("");
}

function isFormOf(word: string, base: string): boolean {
  if (word === base || (base.length >= SHORTEST_TELLING && word.includes(base))) return true;
  if (shareRoot(word, base)) return true;
  // As in "baking" and "cities".
  const stems = base.length > 2 ? [base, base.replace(/(?<=...)[ey]$|(?<=..)y$/, "")] : [];
  return stems.some((stem) => word.startsWith(stem) && ENDING.test(word.slice(stem.length)));
}

function shareRoot(word: string, base: string): boolean {
  const shorter = Math.min(word.length, base.length);
  const length = Math.max(SHORTEST_ROOT, Math.ceil(shorter * SHARE_OF_ROOT));
  return shorter >= length && word.startsWith(base.slice(0, length));
}
