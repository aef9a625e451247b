// Reads a word list as people really have it: its structure first, and then its words.

import { count } from "../../../ui/text.ts";
import { LONGEST_HINT } from "../words/hint.ts";
import { Findings } from "./findings.ts";
import { readHeadedTerms } from "./headed-terms.ts";
import { itemsOf, readItems } from "./items.ts";
import {
  isHunspell,
  withEntitiesDecoded,
  withoutComments,
  withoutHeaderOfCounts,
  withoutHeadings,
  withoutHunspellFlags,
} from "./markup.ts";
import type { Note } from "./notes.ts";
import { type ListOptions, namesColumns } from "./options.ts";
import { noteSplitPhrases, readPhrases, readWords } from "./plain-list.ts";
import { jsonIn } from "./program.ts";
import { sampleOf } from "./shapes.ts";
import { withGapsMarked } from "./unmarked.ts";

export interface WordList {
  /** In lower case, once each, in the order found. */
  readonly words: string[];
  /** By word, as the list has them. */
  readonly clues: ReadonlyMap<string, string>;
  readonly notes: Note[];
  /** What to tell the player if there are no words. */
  readonly whyEmpty: string;
}

/** Every table has a mark besides these. */
const TABLE_MARK = /[\t!-&(-,./:-@\\^|~–—→，：；]|--| - /;

/**
 * `file` has "\n" for line ends. Throws a `UsageProblem` for options that do not fit it, and a
 * `Problem` that completes "Cannot read the list: …" for a structure that is broken.
 */
export async function readWordList(file: string, options: ListOptions = {}): Promise<WordList> {
  const text = await withEntitiesDecoded(file);
  const found = new Findings();
  // Headings look like comments, so they are looked at first.
  const mayBeHeaded = !options.phrases && !namesColumns(options);
  if (!(mayBeHeaded && readHeadedTerms(text, found))) {
    await read(withoutComments(text, found.notes), options, found);
  }
  const { words, clues, notes } = found;
  let long = 0;
  for (const clue of clues.values()) if (clue.length > LONGEST_HINT) long++;
  if (long > 0) notes.say(`A hint shows only the start of ${count(long, "long clue")}.`);
  return { words, clues, notes: notes.all(), whyEmpty: notes.whyEmpty() };
}

async function read(text: string, options: ListOptions, found: Findings): Promise<void> {
  const { notes } = found;
  const sample = sampleOf(text.trimStart());
  const json = jsonIn(text, sample, notes);
  if (json !== undefined) {
    const { readJson } = await import("./tables/json-table.ts");
    if (await readJson(json, options, found)) return;
    notes.say("This is not whole JSON, so it was read as plain words.");
    readWords(text, found);
  } else if (isHunspell(sample) && !namesColumns(options)) {
    notes.say("Took this for a Hunspell dictionary, and left out its affixes.");
    (options.phrases ? readPhrases : readWords)(withoutHunspellFlags(text), found);
  } else {
    // A tab at the very start is an empty cell.
    await readText(text.replace(/^\n+/, ""), options, found);
  }
}

async function readText(text: string, options: ListOptions, found: Findings): Promise<void> {
  const { notes } = found;
  const items = itemsOf(text, notes);
  const keepsLines = options.phrases && !namesColumns(options);
  const list = keepsLines ? (items ?? text) : withGapsMarked(items ?? text);
  if (namesColumns(options) || (!keepsLines && TABLE_MARK.test(sampleOf(list)))) {
    const { readTextTable } = await import("./tables/text-table.ts");
    const noHeader = options.noHeader || items !== undefined;
    if (readTextTable(list, { ...options, noHeader }, found)) return;
  }
  if (options.phrases) {
    readPhrases(options.noHeader ? list : withoutHeaderOfCounts(list, notes), found);
  } else if (items !== undefined) {
    readItems(items, found);
  } else {
    const words = options.noHeader ? text : withoutHeadings(text, notes);
    noteSplitPhrases(words, notes);
    readWords(words, found);
  }
}
