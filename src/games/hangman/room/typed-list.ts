// A race's words as its opener types or pastes them, which is the only way where there are no files.

import { UsageProblem } from "../../../engine/problem.ts";
import { grouped } from "../../../ui/text.ts";
import { FLAWS, flawOf, tidied } from "../words/entries.ts";
import { shortened } from "../words/hint.ts";
import { MAX_LISTED_WORDS, type RaceList } from "./offer.ts";

export const MAX_TYPED_LENGTH = 4000;

const COMMA = /[,;，、]/;
const BULLET = /^\s*(?:\d+[.)]|[-*•])\s*/;

/** Commas separate phrases. Without any, spaces separate words. Throws for what cannot be played. */
export function listFromTyping(typed: string): RaceList {
  if ([...typed].length > MAX_TYPED_LENGTH)
    throw tooLong(`${grouped(MAX_TYPED_LENGTH)} characters`);
  const entries = typed.split(COMMA.test(typed) ? COMMA : /\s/);
  const words = new Set(entries.map((entry) => tidied(entry.trim().replace(/\s+/g, " "))));
  words.delete("");
  if (words.size === 0) throw new UsageProblem("Type some words, with commas between them.");
  if (words.size > MAX_LISTED_WORDS) throw tooLong(`${grouped(MAX_LISTED_WORDS)} words`);
  for (const word of words) {
    const flaw = flawOf(word);
    if (flaw) throw new UsageProblem(`Take out "${shortened(word, 30)}": it has ${FLAWS[flaw]}.`);
  }
  return { name: "the host's words", entries: [...words].map((word) => ({ word })) };
}

/** A column from a document or a spreadsheet, less its numbers, its bullets and any other column. */
export function fromPaste(text: string): string {
  const rows = text.split(/[\r\n]+/).map((row) => row.replace(BULLET, "").trim());
  const filled = rows.filter((row) => row !== "");
  if (filled.length === 1) return filled.join("").replaceAll("\t", ", ");
  return filled.map((row) => row.split("\t", 1).join("")).join(", ");
}

function tooLong(limit: string): UsageProblem {
  return new UsageProblem(`A typed list has at most ${limit}. Take some out.`);
}
