// Finds the row that names a table's columns.

import type { ListOptions } from "../options.ts";
import { hasLetter, isCapitalised, isShort, mostly, wordCount } from "../shapes.ts";
import { kindOf } from "./kinds.ts";
import { roleOf } from "./names.ts";
import { columnOf, filled, type Row, usualWidth } from "./table.ts";

const MOST_ROWS_ABOVE = 10;
const MOST_WORDS_IN_NAME = 4;
const FEWEST_TO_SHOW_PROSE = 3;

/** Its place among the rows, or -1. Only titles and the like come before it. */
export function findHeader(rows: readonly Row[], { column, clues }: ListOptions): number {
  const top = rows.slice(0, MOST_ROWS_ABOVE);
  const asked = [column, clues].filter((name) => typeof name === "string");
  const named = top.findIndex((row) => asked.some((name) => placeOfName(row, name) >= 0));
  if (named >= 0) return named;

  const width = usualWidth(rows);
  const first = Math.max(
    0,
    top.findIndex((row) => filled(row).length > 1),
  );
  const [row = [], next = []] = rows.slice(first);
  // The upper of two rows of names only groups the columns.
  if (namesWordsAndClues(next) && !namesWordsAndClues(row)) return first + 1;
  if (isHeader(row, rows.slice(first + 1))) return first;
  // A title may have a second cell, such as a date, but then it is narrower than the header.
  const full = top.findIndex((each) => filled(each).length >= width);
  return full > first && hasKnownNames(rows[full] ?? []) ? full : -1;
}

export function placeOfName(names: Row, name: string): number {
  return names.findIndex((each) => each.toLowerCase() === name.toLowerCase());
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const names = filled(row);
  if (below.length === 0) return namesWordsAndClues(row) && mostly(names, isKnownName, 0.7);
  if (!names.some(hasLetter)) return false;
  if (hasKnownNames(row)) return true;
  const wide = below.map(filled).filter((other) => other.length > 1);
  if (mostly(wide, (other) => other.length > row.length)) return false;
  return standsOutByCapitals(names, below) || differsInKind(row, below);
}

/** One name may be chance, as in "word: a unit of language" or "sentence, comma, verb". */
function hasKnownNames(row: Row): boolean {
  const names = filled(row);
  const known = names.filter(isKnownName);
  if (known.length > 1 && known.length >= names.length / 2) return true;
  const namesWords = names.some((name) => roleOf(name) === "word");
  return namesWords && (known.length > 1 || (names.length <= 2 && names.every(isShort)));
}

/** Surer than `hasKnownNames`, for a row whose place does not suggest a header. */
function namesWordsAndClues(row: Row): boolean {
  const roles = filled(row).map(roleOf);
  return roles.includes("word") && roles.includes("clue") && mostly(filled(row), isKnownName);
}

function isKnownName(name: string): boolean {
  return roleOf(name) !== undefined && !/^(?:an?|the) /i.test(name);
}

function standsOutByCapitals(names: Row, below: readonly Row[]): boolean {
  const isAllCapitalised = (row: Row): boolean => row.filter(hasLetter).every(isCapitalised);
  const isName = (name: string): boolean =>
    hasLetter(name) && wordCount(name) <= MOST_WORDS_IN_NAME && !/\S \S.*[.!?]$/.test(name);
  const wide = below.filter((row) => filled(row).length >= Math.min(2, names.length));
  return (
    names.every(isName) &&
    isAllCapitalised(names) &&
    mostly(wide, (row) => !isAllCapitalised(row), 0.7)
  );
}

/** A word above a column of numbers, or above one that has nothing but prose. */
function differsInKind(row: Row, below: readonly Row[]): boolean {
  if (!filled(row).every((name) => hasLetter(name) || name === "#")) return false;
  return row.some((name, column) => {
    const cells = columnOf(below, column);
    if (!hasLetter(name) || cells.length <= below.length / 2) return false;
    if (mostly(cells, (cell) => !hasLetter(cell))) return true;
    const isAllProse = kindOf(cells) === "prose" && !cells.some(isShort);
    return isAllProse && cells.length >= FEWEST_TO_SHOW_PROSE && wordCount(name) === 1;
  });
}
