// Reads a map file in any of its three forms: a picture, an array of 0 and 1, or an nsnake level.

import { Problem } from "../../../engine/problem.ts";
import type { SnakeMap } from "../grid.ts";
import { Grid, START, WALL } from "../grid.ts";
import { MAX_NAME_LENGTH, MAX_SIDE } from "../limits.ts";
import { NO_ROOM } from "../maps.ts";
import { findStart } from "../start.ts";
import { readArray } from "./array-form.ts";
import { readNsnake, readPicture } from "./picture-forms.ts";
import { Sheet } from "./sheet.ts";

/** Enough for the largest map with each cell written out as a long decimal. */
const MAX_CHARACTERS = 32 * MAX_SIDE * MAX_SIDE;
const SAMPLE_LENGTH = 10_000;

/** Throws a `Problem` that gives the file, line and column of the first thing wrong. */
export function readMap(fileText: string, fileName: string): SnakeMap {
  if (fileText.length > MAX_CHARACTERS) {
    throw new Problem(`${fileName} is too long to be a map, which is at most ${MAX_SIDE} a side.`);
  }
  const text = fileText
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^"?sep=."?$/m, "")
    .replaceAll("\u00a0", " ");
  const sheet = new Sheet(fileName);
  let title: string | undefined;
  if (/^[ \t]*start[ \t]*(;.*)?$/im.test(text)) title = readNsnake(text, sheet);
  else if (looksLikeArray(text)) readArray(text, sheet);
  else readPicture(text, sheet);

  const rows = sheet.rows();
  if (!findStart(new Grid(rows))) sheet.fail(sheet.origin, NO_ROOM);
  const name = title || fileName.replace(/^.*[/\\]/, "").replace(/(?<=.)\.\w+$/, "");
  return { name: name.slice(0, MAX_NAME_LENGTH), rows };
}

/** By majority, so that one stray character is reported as the mistake that it is. */
function looksLikeArray(text: string): boolean {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const count = (symbols: string): number =>
    [...sample].filter((char) => symbols.includes(char)).length;
  return count("01") > count(`${WALL}${START}.`);
}
