// Reads one cell of a table, or one item of a list, which is one entry even if it has spaces.

import { tidied } from "../words/entries.ts";
import type { Findings } from "./findings.ts";
import { hasLetter, LONGEST_CELL } from "./shapes.ts";
import { trimPhrase, trimWord } from "./trim.ts";

/** HTML and sounds, as flash cards have them. */
const TAG = /<\/?(?:b|i|u|em|strong|span|font|a|img)\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const BREAK = /<\/?(?:br|div|p|li|ul|ol)\b[^<>]*>/gi;
/** Only those for ASCII are left by now. */
const ENTITY = /&(?:(amp|quot|apos|lt|gt)|#(\d{2,3}|x[\da-f]{2}));/gi;
const MARKS: Readonly<Record<string, string>> = {
  amp: "&",
  quot: '"',
  apos: "'",
  lt: "<",
  gt: ">",
};
const MARKDOWN_LINK = /\[([^[\]]+)\]\([^()]*\)/g;
const ASIDE = /(?<=\S) ?(?:\([^()]*\)|\[[^[\]]*\])|^\([^()]*\) (?=\S)/g;
const BETWEEN_ALTERNATIVES = / ?[,;、，] ?| \/ /;

/** A cell as it would be shown: on one line, and without HTML or Markdown. */
export function cellText(cell: string): string {
  const text = cell.trim().slice(0, LONGEST_CELL);
  if (!/[<[&*`]|\s\s|[^\S ]/.test(text)) return text;
  return text
    .replace(TAG, "")
    .replace(BREAK, " ")
    .replace(ENTITY, (entity, name = "", code?: string) =>
      code ? String.fromCharCode(Number(`0${code}`)) : (MARKS[name] ?? entity),
    )
    .replace(MARKDOWN_LINK, "$1")
    .replace(/\*\*|`/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** With `whole`, not even "big, large" or "otter (noun)" is taken apart. */
export function addCell(cell: string, clue: string, whole: boolean, found: Findings): void {
  if (/^[a-z]+$/.test(cell)) {
    found.add(cell, clue);
    return;
  }
  const text = tidied(cellText(cell)).replace(/^\(?\d+[.)] /, "");
  for (const entry of whole ? [text] : alternativesIn(withoutAsides(text, found))) {
    const isPhrase = whole || entry.includes(" ");
    if (hasLetter(entry)) found.add(isPhrase ? trimPhrase(entry) : trimWord(entry), clue);
    else if (entry !== "") found.notes.leaveOut("number", entry);
  }
}

function withoutAsides(text: string, found: Findings): string {
  return text.replace(ASIDE, (aside) => {
    found.notes.leaveOut("aside", aside);
    return "";
  });
}

/** "big, large" is two words, but "ready, steady, go!" and "well, I never" are phrases. */
function alternativesIn(text: string): string[] {
  const parts = text.split(BETWEEN_ALTERNATIVES);
  return /[!?]/.test(text) || parts.some((part) => part.includes(" ")) ? [text] : parts;
}
