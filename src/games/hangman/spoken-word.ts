// A word, found or not, in sentences.

import { listed, ordinal } from "../../kit/speech.ts";
import { count } from "../../ui/text.ts";
import { BLANK, letterOf, placesOf } from "./rules/letters.ts";
import { capital } from "./screen/word.ts";

/** A screen reader passes over most punctuation in silence, so it is named. */
const MARK_NAMES: Readonly<Record<string, string>> = {
  "-": "hyphen",
  "'": "apostrophe",
  "’": "apostrophe",
  ".": "full stop",
  ",": "comma",
  "!": "exclamation mark",
  "?": "question mark",
  "&": "ampersand",
  "/": "slash",
};

/** "7 letters." or "2 words, of 3 and 5 letters." */
export function lengthSentence(pattern: string): string {
  const lengths = lettersByWord(pattern).map(({ length }) => length);
  if (lengths.length === 1) return `${count(lengths[0] ?? 0, "letter")}.`;
  return `${lengths.length} words, of ${listed(lengths.map(String))} letters.`;
}

/** Where a guess has filled blanks: "the second", or "the first of word 1 and the third of word 2". */
export function placesFound(before: string, after: string): string {
  const old = lettersByWord(before);
  const found = lettersByWord(after).flatMap((letters, word) => {
    const places = letters.flatMap((letter, at) => (letter === old[word]?.[at] ? [] : at + 1));
    if (places.length === 0) return [];
    return `the ${listed(places.map(ordinal))}${old.length > 1 ? ` of word ${word + 1}` : ""}`;
  });
  return found.join(", and ");
}

/** "H, blank, L, L, blank." Several blanks in a row are counted. */
export function spelled(pattern: string): string {
  const words = pattern.split(" ").map((word) =>
    word
      .split(/(_+)/)
      .flatMap((part) => {
        if (!part.startsWith(BLANK)) return placesOf(part).map(nameOf);
        return part === BLANK ? "blank" : `${part.length} blanks`;
      })
      .join(", "),
  );
  return `${words.join(". Next word: ")}.`;
}

export function nameOf(place: string): string {
  return MARK_NAMES[place] ?? capital(place);
}

function lettersByWord(pattern: string): string[][] {
  return pattern
    .split(" ")
    .map((word) => placesOf(word).filter((place) => place === BLANK || letterOf(place)));
}
