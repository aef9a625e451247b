// The two forms in which a map is drawn with characters: our picture, and nsnake's level.

import { EMPTY, START, WALL } from "../grid.ts";
import { legendOf } from "./legend.ts";
import type { Sheet } from "./sheet.ts";

const SEPARATORS = [",", ";", "\t"];

/** A cell's character, and the column of the file where it stands. */
type Mark = readonly [char: string, column: number];

export function readPicture(text: string, sheet: Sheet): void {
  const lines = text.split("\n").map(withoutEmptyFields);
  const separator = SEPARATORS.find((candidate) => isSpreadsheet(lines, candidate));
  const legend = legendOf(text);
  for (const [index, line] of lines.entries()) {
    for (const [char, column] of separator ? fieldMarks(line, separator) : plainMarks(line)) {
      const place = { line: index + 1, column };
      const symbol = legend.symbolOf(char);
      if (!symbol) sheet.fail(place, `${JSON.stringify(char)} is unknown; ${legend.description}`);
      sheet.add(symbol, place);
    }
    sheet.endRow();
  }
}

/** Drops what a spreadsheet or an editor leaves at the end of a line. */
function withoutEmptyFields(line: string): string {
  let end = line.length;
  while (end > 0) {
    if (" ,;\t".includes(line.charAt(end - 1))) end--;
    else if (line.endsWith('""', end)) end -= 2;
    else break;
  }
  return line.slice(0, end);
}

/** Whether the picture was drawn with one character to each cell of a spreadsheet. */
function isSpreadsheet(lines: readonly string[], separator: string): boolean {
  const firstLine = lines.find((line) => line !== "") ?? "";
  const fields = firstLine.split(separator);
  return fields.length > 1 && fields.every((field) => contentOf(field).length <= 1);
}

function contentOf(field: string): string {
  return field.replaceAll('"', "").trim();
}

function* fieldMarks(line: string, separator: string): Generator<Mark> {
  if (line === "") return;
  let column = 1;
  for (const field of line.split(separator)) {
    yield [contentOf(field).slice(0, 20) || " ", column];
    column += field.length + 1;
  }
}

/** A spreadsheet that holds each row in one cell may have put it in quotes. */
function* plainMarks(line: string): Generator<Mark> {
  const isQuoted = line.startsWith('"') && line.endsWith('"');
  let column = isQuoted ? 2 : 1;
  for (const char of isQuoted ? line.slice(1, -1).trimEnd() : line) yield [char, column++];
}

/** Returns the level's name, if it gives one. */
export function readNsnake(text: string, sheet: Sheet): string | undefined {
  let name: string | undefined;
  let startLine: number | undefined;
  for (const [index, whole] of text.split("\n").entries()) {
    const line = whole.replace(/;.*/, "").trimEnd();
    const word = line.trim().toLowerCase();
    if (startLine === undefined) {
      name = /^\s*name\s*=(.*)/i.exec(line)?.[1]?.trim() ?? name;
      if (word === "start") startLine = index + 1;
    } else if (word === "end") {
      return name;
    } else if (word !== "" || !whole.includes(";")) {
      let column = 1;
      for (const char of line) {
        const symbol = char === WALL || char === START ? char : EMPTY;
        sheet.add(symbol, { line: index + 1, column: column++ });
      }
      sheet.endRow();
    }
  }
  return sheet.fail({ line: startLine ?? 1, column: 1 }, 'this "start" has no "end" line after it');
}
