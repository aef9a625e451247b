// A pattern is a word as the guesser sees it, such as `h_ll_`.

import { BLANK, type Lettering, letterOf, placesOf } from "./letters.ts";

/** The letters of the alphabet that have not been guessed. */
export function untried(alphabet: string, guessed: Iterable<string>): Set<string> {
  const letters = new Set(alphabet);
  for (const letter of guessed) letters.delete(letter);
  return letters;
}

/** Blanks the `hidden` letters. Marks, and letters that no key can guess, always show. */
export function patternOf(
  word: string,
  hidden: ReadonlySet<string>,
  lettering: Lettering = letterOf,
): string {
  let pattern = "";
  for (const place of placesOf(word)) pattern += hidden.has(lettering(place) ?? "") ? BLANK : place;
  return pattern;
}

/** Sorts words into families: those that look the same while the `hidden` letters are blank. */
export function familiesOf(
  words: readonly string[],
  hidden: ReadonlySet<string>,
  lettering: Lettering = letterOf,
): Map<string, string[]> {
  const families = new Map<string, string[]>();
  for (const word of words) {
    const pattern = patternOf(word, hidden, lettering);
    const family = families.get(pattern);
    if (family) family.push(word);
    else families.set(pattern, [word]);
  }
  return families;
}

export function blanksIn(pattern: string): number {
  return pattern.split(BLANK).length - 1;
}
