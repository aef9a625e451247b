// Takes the numbers, bullets and quotes off an entry.

import { hasLetter, linesOf, mostly } from "./shapes.ts";

const LEADING_NUMBER = /^(?:\(?\d+[.):]|\d+ ?[,;\t]|\d+ [-–] )/;
const COUNT_COLUMNS = /(?:[,;\t] ?(?:"[\d.%]*"|[\d.%]*))+$/;
const BULLET = /^[\s,;*•◦‣⁃·▪■□●○►➢✓§>+–—\uf000-\uf0ff-]+/;
const QUOTED = /^(?:["“„«] ?(.*?) ?["”“»]|'(.*)')$/;

/** Takes off a number such as "1." and then any quotes, bullets and punctuation around a word. */
export function trimWord(entry: string): string {
  if (!hasLetter(entry)) return "";
  return entry
    .replace(/^\(?\d+[.)]/, "")
    .replace(/^[^\p{L}\p{N}\p{Cc}\ufffd]+/u, "")
    .replace(/(?<=[\p{L}\p{N}\p{M}])[\p{P}\p{S}]+$/u, (marks) =>
      marks.includes("\ufffd") ? marks : "",
    );
}

/** A phrase keeps its punctuation. */
export function trimPhrase(phrase: string): string {
  return phrase
    .replace(BULLET, "")
    .trim()
    .replace(QUOTED, "$1$2")
    .replaceAll('""', '"')
    .replace(/\s+/g, " ")
    .trim();
}

/** "Catch 22" is a phrase with digits, unless most lines have a number in the same place. */
export function lineTrimmer(sample: string): (line: string) => string {
  const lines = linesOf(sample);
  const loneNumbers = [/^\s*\d+\s/, /\s\d+\s*$/].filter((pattern) =>
    mostly(lines, (line) => pattern.test(line)),
  );
  return (line) => {
    if (!hasLetter(line)) return "";
    const unlisted = line.trim().replace(LEADING_NUMBER, "").replace(COUNT_COLUMNS, "");
    return trimPhrase(loneNumbers.reduce((rest, pattern) => rest.replace(pattern, ""), unlisted));
  };
}
