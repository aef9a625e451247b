// Removes what belongs to a word list's file and not to any of its entries.

import { changeLines } from "../words/pieces.ts";
import type { Notes } from "./notes.ts";
import { isHeading, isShort, linesOf, mostly, sampleOf } from "./shapes.ts";

/** Comments, and the fences that come along when a list is copied from a chat. */
const COMMENT = /^[ \t]*(?:"?#|\/\/|```).*/gm;
const EXCEL_SEPARATOR_LINE = /^"?sep=."?\n/;
/** A header whose "#" heads a column of numbers, and so starts no comment. */
const NUMBER_SIGN_HEADER = /^"?#"?(?=([,;\t]).*\n"?\d+"?\1)/;
const ENTITY = /&#?\w{2,32};/g;
const ROWS_ABOVE_COUNTS = 10;

export function withoutComments(text: string, notes: Notes): string {
  const list = text.replace(EXCEL_SEPARATOR_LINE, "").replace(NUMBER_SIGN_HEADER, "No.");
  if (!["#", "//", "```"].some((mark) => list.includes(mark))) return list;
  const leaveOut = (comment: string): string => {
    notes.leaveOut("comment", comment);
    return "";
  };
  return changeLines(list, (lines) => lines.replace(COMMENT, leaveOut));
}

/** As in "caf&eacute;". Those for ASCII marks, which could split a row, wait for `cellText`. */
export async function withEntitiesDecoded(text: string): Promise<string> {
  if (text.search(ENTITY) < 0) return text;
  const { decodeHTMLStrict } = await import("entities");
  const decoded = (entity: string): string => {
    const char = decodeHTMLStrict(entity);
    return /^\p{ASCII}/u.test(char) ? entity : char;
  };
  return changeLines(text, (lines) => lines.replace(ENTITY, decoded));
}

/** A count, then lines such as "apple/SM po:noun". */
export function isHunspell(sample: string): boolean {
  return /^\s*\d+[ \t]*\n/.test(sample) && /\S\/\S/.test(sample);
}

export function withoutHunspellFlags(text: string): string {
  // `replace` would leave each piece as a chain of tiny strings, at ten times the memory.
  return changeLines(text, (lines) => lines.split(/[/\t].*| [a-z]{2}:.*/).join(""));
}

/** Only where the other lines are plainly a list, since a story is all words too. */
export function withoutHeadings(text: string, notes: Notes): string {
  const sample = sampleOf(text);
  if (!/[ :[]/.test(sample)) return text;
  const lines = linesOf(sample);
  const others = lines.filter((line) => !isHeading(line));
  const isListed = (line: string): boolean => line.split(/[,;\t]/).every(isShort);
  const hasHeadings = others.length < lines.length && others.length >= lines.length / 2;
  if (!hasHeadings || !mostly(others, isListed, 0.8)) return text;
  const leaveOut = (line: string): string => {
    if (!isHeading(line)) return line;
    notes.leaveOut("line", line);
    return "";
  };
  return changeLines(text, (piece) => piece.replace(/.+/g, leaveOut));
}

/** For lines that are read whole: takes off "phrase,count" above "at last,12", and any title. */
export function withoutHeaderOfCounts(text: string, notes: Notes): string {
  const rows = [...sampleOf(text).matchAll(/.+/g)]
    .filter(([line]) => /[^\s,;]/.test(line))
    .slice(0, ROWS_ABOVE_COUNTS)
    .map(({ 0: line, index }) => ({ line, cells: line.split(/[,;\t]/), end: index + line.length }));
  const isNumber = (cell = ""): boolean => /^[\s"]*\p{N}[\p{N}.\s"%]*$/u.test(cell);
  const headerAt = rows.findIndex(({ cells }, at) => {
    const headsNumbers = (label: string, column: number): boolean =>
      /\p{L}/u.test(label) && mostly(rows.slice(at + 1), (row) => isNumber(row.cells[column]));
    const mayBeHeader = at === 0 || cells.some((cell) => /^[\s"]*words?[\s"]*$/i.test(cell));
    return mayBeHeader && cells.length > 1 && !cells.some(isNumber) && cells.some(headsNumbers);
  });
  const header = rows[headerAt];
  if (!header) return text;
  for (const { line } of rows.slice(0, headerAt)) notes.leaveOut("line", line);
  notes.tookHeader(header.line);
  return text.slice(header.end);
}
