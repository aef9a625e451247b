// A map as rows of 0 and 1: packed, as a spreadsheet saves them, or as a C or JSON array.

import { EMPTY, WALL } from "../grid.ts";
import type { Place, Sheet } from "./sheet.ts";

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** Such as `int map[3][5] =` or `{"map":`, before the array's opening bracket. */
const DECLARATION = /^[^=:]{1,500}[=:](?=\s*[[{])/;
/** A digit, which a spreadsheet may have written as a decimal, or any one other character. */
const TOKEN = /[01](?:\.0+(?:e\+00)?)?|[\s\S]/giu;
const ROWS_IN_BRACKETS = /^\s*[[{]\s*[[{]/;
const SEPARATORS = ",;\t";
const IGNORED = " \"'[{";

export function readArray(source: string, sheet: Sheet): void {
  const text = source.replace(COMMENT, blanked).replace(DECLARATION, blanked);
  const rowEnds = ROWS_IN_BRACKETS.test(text) ? "]}" : "]}\n";
  let width: number | undefined;
  let cells = 0;
  let lastSeparator = "";
  let emptyField: Place | undefined;

  for (const [token, place] of tokensOf(`${text}\n]`)) {
    if (token.startsWith("0") || token.startsWith("1")) {
      if (emptyField) sheet.fail(emptyField, "a value is missing; write 0 for an empty cell");
      if (cells === width) sheet.fail(place, `this row is longer than the first, of ${width}`);
      sheet.add(token.startsWith("1") ? WALL : EMPTY, place);
      cells++;
      lastSeparator = "";
    } else if (rowEnds.includes(token)) {
      if (cells === 0) continue;
      width ??= cells;
      if (cells < width) sheet.fail(place, `this row has ${cells} cells and the first ${width}`);
      sheet.endRow();
      cells = 0;
      emptyField = undefined;
    } else if (SEPARATORS.includes(token)) {
      if (cells > 0 && token === lastSeparator) emptyField ??= place;
      lastSeparator = token;
    } else if (token === "\n") {
      lastSeparator = "\n";
    } else if (!IGNORED.includes(token)) {
      sheet.fail(
        place,
        `${JSON.stringify(token)} is unknown; an array has 0 for empty, 1 for wall`,
      );
    }
  }
}

/** Spaces in place of the text, so that what follows keeps its line and column. */
function blanked(text: string): string {
  return text.replace(/[^\n]/g, " ");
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
