// Takes the words and clues from a table's rows, and says how it read them.

import { addCell, cellText } from "../cells.ts";
import type { Findings } from "../findings.ts";
import type { Notes } from "../notes.ts";
import type { ListOptions } from "../options.ts";
import { hasLetter, isCapitalised, isHeading, isShort, mostly } from "../shapes.ts";
import { type Column, describeColumn, type Layout } from "./layout.ts";
import { columnOf, filled, type Row, type Table } from "./table.ts";

const MOST_COLUMNS_NAMED = 6;
const TOTAL = /^(?:grand |sub-?)?totals?:?$|^sum$/i;

export function readTable(
  table: Table,
  layout: Layout,
  options: ListOptions,
  found: Findings,
): void {
  const { headerAt, words, isAllWords } = layout;
  const { notes } = found;
  const header = table.sample[headerAt];
  const isTitle = table.isAllData ? () => false : titleTest(layout);
  explain(layout, header, options, notes);

  let at = -1;
  table.forEachRow((row) => {
    at++;
    // Tables that were pasted together each bring their header.
    if (header?.every((name, place) => name === row[place])) return;
    if (at < headerAt || isTitle(row) || isTotal(row, layout)) {
      notes.leaveOut("line", filled(row).join(" "));
      return;
    }
    const cells = filled(isAllWords ? row : words.map(({ place }) => row[place] ?? ""));
    if (cells.length === 0) notes.leaveOut("wordless", filled(row).join(" "));
    const clue = clueIn(row, layout, table.separator);
    for (const cell of cells) addCell(cell, clue, options.phrases ?? false, found);
  });
}

/** A row with one cell is a title, unless it looks like a word that only lacks its clue. */
function titleTest({ body, words, columns }: Layout): (row: Row) => boolean {
  if (columns.length === 1) return () => false;
  const entries = columnOf(body, words[0]?.place ?? 0);
  const areShort = mostly(entries, isShort);
  const areSmall = mostly(entries, (entry) => !isCapitalised(entry), 0.9);
  return (row) => {
    const [first = ""] = row;
    if (first === "" || row.some((cell, place) => place > 0 && cell !== "")) return false;
    const text = cellText(first);
    const standsOut = areSmall && isCapitalised(text) && row.length === 1;
    return isHeading(text) || standsOut || (areShort && !isShort(text));
  };
}

/** A spreadsheet's sum. In a list of counts, "total" may just as well be one of the words. */
function isTotal(row: Row, { body, clues }: Layout): boolean {
  const [label = ""] = row;
  if (!TOTAL.test(label)) return false;
  const figures = filled(row.slice(1));
  if (figures.length === 0 || figures.some(hasLetter)) return false;
  const standsOut = isCapitalised(label) && !isCapitalised(body[0]?.[0] ?? "");
  return clues !== undefined || standsOut || addsUp(body);
}

/** Whether the last row's last number is the sum of those above it. */
function addsUp(body: readonly Row[]): boolean {
  const numbers = body.map((row) => Number(row.at(-1)));
  const last = numbers.pop();
  return last === numbers.reduce((sum, number) => sum + number, 0);
}

/** A clue in the last column keeps any separators of its own, though they were not in quotes. */
function clueIn(row: Row, { clues, width }: Layout, separator: string | undefined): string {
  if (!clues) return "";
  const isLast = separator !== undefined && clues.place === width - 1;
  const cells = isLast ? filled(row.slice(clues.place)) : [row[clues.place] ?? ""];
  return cellText(cells.join(separator));
}

function explain(
  layout: Layout,
  header: Row | undefined,
  options: ListOptions,
  notes: Notes,
): void {
  const { columns, words, clues, width, body } = layout;
  if (header) notes.tookHeader(filled(header).join(", "));
  if (layout.isAllWords) {
    notes.say("Read every column as words. To play one, use --column, and --clues for its hints.");
    return;
  }
  const isOverflow = ({ place }: Column): boolean => clues?.place === width - 1 && place >= width;
  const unused = columns.filter(
    (column) =>
      column.kind !== "empty" && column !== clues && !words.includes(column) && !isOverflow(column),
  );
  const isGuess = options.column === undefined || (clues && options.clues === undefined);
  const hasText = ({ place }: Column): boolean => columnOf(body, place).some(hasLetter);
  if (isGuess && (clues || unused.some(hasText))) {
    const clued = clues ? ` and the clues from ${inWords([clues])}` : "";
    notes.say(`Took the words from ${inWords(words)}${clued}. --column and --clues choose others.`);
  }
  if (unused.length > 0) notes.say(`Left out ${inWords(unused)}.`);
}

function inWords(columns: readonly Column[]): string {
  const shown = columns.slice(0, MOST_COLUMNS_NAMED).map(describeColumn).join(", ");
  const more = columns.length - MOST_COLUMNS_NAMED;
  return `column${columns.length > 1 ? "s" : ""} ${shown}${more > 0 ? ` and ${more} more` : ""}`;
}
