// Splits text into rows of cells, with CSV's rules for quotes.

import Papa from "papaparse";
import { Problem } from "../../../../engine/problem.ts";
import { grouped } from "../../../../ui/text.ts";
import { LONGEST_ROW } from "../shapes.ts";
import type { Row } from "./table.ts";

/** Spreadsheets write these, and put quotes round a cell that holds one. */
const CSV_SEPARATORS = [",", ";", "\t", "|"];
const PIECE_LENGTH = 65_536;
/** In one piece. Beyond this many, its quotes are not CSV's, and are left as text. */
const MOST_LINES_MENDED = 2000;

type Visit = (row: Row) => void;

/** Cells are trimmed, and rows with nothing in them are passed over. */
export function splitRows(text: string, separator: string, visit: Visit): void {
  const visitCells = (cells: Row): void => {
    const row = cells.map((cell) => cell.trim());
    if (row.some((cell) => cell !== "")) visit(row);
  };
  if (CSV_SEPARATORS.includes(separator) && text.includes('"')) {
    splitCsv(text, separator, visitCells);
  } else {
    for (const line of linesIn(text)) visitCells(line.split(separator));
  }
}

function splitCsv(typed: string, delimiter: string, visit: Visit): void {
  for (const piece of piecesBetweenRows(typed)) {
    parseCsv(tightened(piece, delimiter), delimiter, visit);
  }
}

/** The parser keeps every fault of a row, and stray quotes could make one row of the whole file. */
function* piecesBetweenRows(text: string): Generator<string> {
  let start = 0;
  let isInQuotes = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '"') isInQuotes = !isInQuotes;
    if (text[at] !== "\n" || at - start < PIECE_LENGTH + (isInQuotes ? LONGEST_ROW : 0)) continue;
    yield text.slice(start, at);
    start = at;
    isInQuotes = false;
  }
  yield text.slice(start);
}

function parseCsv(text: string, delimiter: string, visit: Visit): void {
  let rowStart = 0;
  let linesMended = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta }) {
      const source = text.slice(rowStart, meta.cursor);
      rowStart = meta.cursor;
      if (errors.length === 0) {
        visit(data);
        return;
      }
      // A stray quote has taken the rows after it into one cell, so each is read by itself.
      for (const line of linesIn(source)) {
        const mayBeCsv = line.includes('"') && linesMended++ < MOST_LINES_MENDED;
        visit((mayBeCsv && csvCells(line, delimiter)) || line.split(delimiter));
      }
    },
  });
}

function csvCells(line: string, delimiter: string): Row | undefined {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: "\n" });
  return errors.length === 0 ? data[0] : undefined;
}

/** People type a space after a comma, which in CSV would make the quote part of the cell. */
function tightened(lines: string, delimiter: string): string {
  const opening = new RegExp(`(?<=[${delimiter}]) +(?="[^"\\s${delimiter}])`, "g");
  return Array.from(linesIn(lines), (line) => `${line.replace(opening, "")}\n`).join("");
}

function* linesIn(text: string): Generator<string> {
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (line.length > LONGEST_ROW) {
      throw new Problem(`a row of its table has over ${grouped(LONGEST_ROW)} characters`);
    }
    yield line;
  }
}
