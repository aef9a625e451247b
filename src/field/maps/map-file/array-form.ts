// A map as rows of 0 and 1: packed, as a spreadsheet saves them, or as a C or JSON array.

import { EMPTY, WALL } from "../grid.ts";
import type { Place, Sheet } from "./sheet.ts";

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** Such as `int map[3][5] =` or `{"map":`, before the array's opening bracket. */
const DECLARATION = /^[^=:]{1,500}[=:](?=\s*[[{])/;
/** A digit written as a decimal, a packed row in quotes, packed digits, or any other character. */
const TOKEN = /[01](?:\.0+)?e\+00|[01]\.0+|[01]{2,1000}["']?|[\s\S]/giu;
const ROWS_IN_BRACKETS = /^\s*[[{]\s*[[{]/;
const SEPARATORS = [",", ";", "\t"];
const IGNORED = [" ", "\n", '"', "'", "[", "{"];

export function readArray(source: string, sheet: Sheet): void {
  const text = source.replace(COMMENT, blanked).replace(DECLARATION, blanked);
  const rowEnds = ROWS_IN_BRACKETS.test(text) ? ["]", "}"] : ["]", "}", "\n"];
  const table = new Table(sheet);
  for (const [token, place] of tokensOf(`${text}\n]`)) {
    if (/^[01]/.test(token)) table.addDigits(token, place);
    else if (rowEnds.includes(token)) table.endRow(place);
    else if (SEPARATORS.includes(token)) table.separate(token, place);
    else if (!IGNORED.includes(token)) unknown(sheet, token, place);
  }
}

/** Unlike a picture, an array has no reason to be ragged, so a missing value is a mistake. */
class Table {
  readonly #sheet: Sheet;
  #width: number | undefined;
  #cells = 0;
  #lastSeparator: string | undefined;
  #emptyField: Place | undefined;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  addDigits(token: string, { line, column }: Place): void {
    const sheet = this.#sheet;
    const digits = token.replace(/[^01].*/, "");
    if (this.#emptyField) sheet.fail(this.#emptyField, "a value is missing; write 0 for empty");
    if (digits.length > 1 && this.#lastSeparator) unknown(sheet, digits, { line, column });
    for (const [offset, digit] of [...digits].entries()) {
      const place = { line, column: column + offset };
      if (this.#cells++ === this.#width) {
        sheet.fail(place, `this row is longer than the first, which has ${this.#width} cells`);
      }
      sheet.add(digit === "1" ? WALL : EMPTY, place);
    }
    this.#lastSeparator = undefined;
    if (/["']$/.test(token)) this.endRow({ line, column: column + digits.length });
  }

  separate(separator: string, place: Place): void {
    if (this.#cells === 0) return;
    if (separator === this.#lastSeparator) this.#emptyField ??= place;
    this.#lastSeparator = separator;
  }

  endRow(place: Place): void {
    if (this.#cells === 0) return;
    this.#width ??= this.#cells;
    if (this.#cells < this.#width) {
      this.#sheet.fail(place, `this row has ${this.#cells} cells and the first ${this.#width}`);
    }
    this.#sheet.endRow();
    this.#cells = 0;
    this.#lastSeparator = undefined;
    this.#emptyField = undefined;
  }
}

function unknown(sheet: Sheet, token: string, place: Place): never {
  const quoted = JSON.stringify(token.slice(0, 20));
  return sheet.fail(place, `${quoted} is unknown; an array has 0 for empty and 1 for a wall`);
}

/** Spaces in place of the text, so that what follows keeps its line and column. */
function blanked(text: string): string {
  return text.replace(/.+/g, (line) => " ".repeat(line.length));
}

function* tokensOf(text: string): Generator<[string, Place]> {
  let line = 1;
  let lineStart = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    yield [token, { line, column: index - lineStart + 1 }];
    if (token !== "\n") continue;
    line++;
    lineStart = index + 1;
  }
}
