// Numbered and bulleted lists, where an item is one entry and the other lines are not words.

import { changeLines } from "../words/pieces.ts";
import { addCell, cellText } from "./cells.ts";
import type { Findings } from "./findings.ts";
import type { Notes } from "./notes.ts";
import { hasLetter, isShort, LONGEST_ROW, linesOf, mostly, sampleOf } from "./shapes.ts";

const NUMBER = String.raw`\(?\d{1,9}[.)](?!\d)|\(?(?:[a-z]|[ivx]{1,6})[.)](?=[ \t])`;
/** Word writes its bullets as private characters, or as an "o" and a tab. */
const BULLET = String.raw`[•◦‣⁃·▪■□☐●○►➢✓\uf000-\uf0ff]|[-+–—](?![-+–—])|\*(?=[ \t])|o(?=\t)`;
const ITEM = new RegExp(
  String.raw`^([ \t]*)(?:(${NUMBER})|${BULLET})[ \t]*(?:\[[ x]\] )?(\S.*)`,
  "i",
);
/** The next item on the same line, as in a worksheet's "1. cloud   6. crown". */
const NEXT_ITEM = /[\s,;]\d{1,3}[.)][ \t]+(?=\S)|\s•\s/;
const BEFORE_CLUE = /\s[-–—=]\s|:\s|\t/;

interface Item {
  /** Tells the items of the list from the instructions or definitions around them. */
  readonly style: string;
  readonly text: string;
}

/** The items without their marks, one to a line. Undefined if this is not such a list. */
export function itemsOf(text: string, notes: Notes): string | undefined {
  const lines = linesOf(sampleOf(text));
  const items = lines.flatMap((line) => itemOf(line) ?? []);
  if (!isItemised(lines, items)) return undefined;
  const asides = stylesOfAsides(items);
  const unmarked = (line: string): string => {
    const item = itemOf(line);
    if (item && !asides.has(item.style)) return item.text.split(NEXT_ITEM).join("\n");
    if (hasLetter(line)) notes.leaveOut("line", line);
    return "";
  };
  return changeLines(text, (piece) => piece.replace(/.+/g, unmarked));
}

/** For items that make no table, though a few may have a clue after them. */
export function readItems(items: string, found: Findings): void {
  for (const [line] of items.matchAll(/.+/g)) {
    const item = line.trim();
    const gap = item.search(BEFORE_CLUE);
    const [entry, rest] = gap < 0 ? [item, ""] : [item.slice(0, gap), item.slice(gap)];
    const [, word = entry, tally] = /^(\S+) (\d+)$/.exec(entry) ?? [];
    if (tally) found.notes.leaveOut("number", tally);
    addCell(word, hasLetter(rest) ? cellText(rest.replace(BEFORE_CLUE, "")) : "", false, found);
  }
}

function itemOf(line: string): Item | undefined {
  const [, indent, number, text] = (line.length <= LONGEST_ROW && ITEM.exec(line)) || [];
  if (text === undefined) return undefined;
  return { style: `${indent ? "inner" : "outer"} ${number ? "number" : "bullet"}`, text };
}

/** A few marked lines among bare words, such as "-ing", do not make a list of items. */
function isItemised(lines: readonly string[], items: readonly Item[]): boolean {
  if (items.length === 0) return false;
  const others = lines.filter((line) => hasLetter(line) && !itemOf(line));
  if (items.length > others.length) return true;
  const areSentences = mostly(others, (line) => /\S \S/.test(line) && !/[,;\t]\S/.test(line), 0.4);
  return items.length > 1 && others.length <= 4 * items.length && areSentences;
}

/** Where items of one style are short, those of a style that holds prose are not entries. */
function stylesOfAsides(items: readonly Item[]): Set<string> {
  const styles = [...new Set(items.map(({ style }) => style))];
  const isProse = (style: string): boolean =>
    mostly(
      items.filter((item) => item.style === style),
      ({ text }) => !isShort(text.split(BEFORE_CLUE)[0] ?? ""),
    );
  const prose = styles.filter(isProse);
  const entries = items.filter(({ style }) => !prose.includes(style));
  return new Set(entries.length > 1 && entries.length >= items.length / 4 ? prose : []);
}
