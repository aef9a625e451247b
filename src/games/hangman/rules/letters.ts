// What counts as a letter, and which letters are the same guess.

import { MAX_WORD_LENGTH } from "./limits.ts";

export const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** Stands for a hidden letter in a pattern such as `h_ll_`. No word contains it. */
export const BLANK = "_";

/** Forms that a script treats as one letter, though Unicode does not. */
const SAME_LETTER: Readonly<Record<string, string>> = {
  ς: "σ",
  ё: "е",
  ך: "כ",
  ם: "מ",
  ן: "נ",
  ף: "פ",
  ץ: "צ",
};

/** Turkish ı. Its capital is I, so a player has no way to keep it apart from i. */
const DOTLESS_I = "ı";

/** Accents are only decoration on Latin and Greek letters: Russian й is not a kind of и. */
const DECORATED = /^[a-z\u0370-\u03ff]/;

/** A long list asks about the same few characters millions of times. */
const knownLetters = new Map<string, string | undefined>();

/** Most words are ASCII, and can skip the Unicode tables, which are slow to load. */
export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** A small Latin, Greek or Cyrillic letter, by its code. Most words are made of nothing else. */
export function isBareLetter(code: number): boolean {
  if (code < 0xdf) return code >= 0x61 && code <= 0x7a; // a to z
  if (code <= 0xff) return code !== 0xf7; // ß to ÿ, without ÷
  return (code >= 0x3ac && code <= 0x3ce) || (code >= 0x430 && code <= 0x45f); // ά to ώ, а to џ
}

function isBareWord(word: string): boolean {
  for (let at = 0; at < word.length; at++) if (!isBareLetter(word.charCodeAt(at))) return false;
  return true;
}

/** Splits a word into its places: each is one character with any accents that sit on it. */
export function placesOf(word: string): string[] {
  return isBareWord(word) || isAscii(word) ? word.split("") : (word.match(/\P{M}\p{M}*/gu) ?? []);
}

/** Gives the guess that finds a place, or undefined if the place is not one letter. */
export type Lettering = (place: string) => string | undefined;

/** An alphabet that lists ı keeps it apart from i. None of Parlor's own does. */
export function letteringOf(alphabet: string): Lettering {
  return alphabet.includes(DOTLESS_I) ? baseOf : letterOf;
}

/** The guess that a character stands for: "e" for "É", and "i" for any of i, I, ı and İ. */
export function letterOf(place: string): string | undefined {
  const base = baseOf(place);
  return base === DOTLESS_I ? "i" : base;
}

/** A letter without its case or accents: "e" for "É". Undefined if it is not one letter. */
export function baseOf(place: string): string | undefined {
  if (place.length === 1 && place >= "a" && place <= "z") return place;
  if (place.length > 1) return folded(place);
  if (!knownLetters.has(place)) knownLetters.set(place, folded(place));
  return knownLetters.get(place);
}

function folded(place: string): string | undefined {
  const lower = place.toLowerCase();
  if (lower.length === 1 && lower <= "~") return lower >= "a" && lower <= "z" ? lower : undefined;
  if (!/^\p{L}\p{M}*$/u.test(lower)) return undefined;
  // Normalising sorts the accents, in quadratic time, and no word has more than these.
  const letter = lower.slice(0, 2 * MAX_WORD_LENGTH);
  const decomposed = letter.normalize("NFD");
  const [base = ""] = DECORATED.test(decomposed) ? decomposed : letter.normalize("NFC");
  return SAME_LETTER[base] ?? base;
}

/** The letters of a text, in order, as guesses. */
export function lettersOf(text: string, lettering: Lettering = letterOf): string[] {
  return placesOf(text)
    .map(lettering)
    .filter((letter) => letter !== undefined);
}

export function letterCount(word: string): number {
  return isBareWord(word) ? word.length : lettersOf(word).length;
}
