// Decides which of a table's columns are the words, and which their clues.

import { UsageProblem } from "../../../../engine/problem.ts";
import { count } from "../../../../ui/text.ts";
import { cellText } from "../cells.ts";
import { quoted } from "../notes.ts";
import type { ColumnName, ListOptions } from "../options.ts";
import { findHeader, placeOfName } from "./header.ts";
import { type Kind, kindOf } from "./kinds.ts";
import { type Role, rankAsClue, roleOf } from "./names.ts";
import { columnOf, filled, type Row, type Table, usualWidth } from "./table.ts";

export interface Column {
  /** Counted from 0. */
  readonly place: number;
  /** Empty if it has none. */
  readonly name: string;
  readonly role: Role | undefined;
  readonly kind: Kind;
  /** Set if most of its cells are empty. */
  readonly isSparse: boolean;
}

export interface Layout {
  /** The header's place among the rows, or -1. */
  readonly headerAt: number;
  /** The rows of the sample that hold entries. */
  readonly body: readonly Row[];
  /** How many cells a row should have. */
  readonly width: number;
  readonly columns: readonly Column[];
  readonly words: readonly Column[];
  /** Set if the words are in every column, those that the sample does not reach included. */
  readonly isAllWords: boolean;
  readonly clues: Column | undefined;
}

const MOST_COLUMNS_NAMED = 12;

/** Throws a `UsageProblem` if the options name a column that the table lacks. */
export function layoutOf(table: Table, options: ListOptions): Layout {
  const sample = table.sample.map((row) => row.map(cellText));
  const headerAt = headerOf(table, sample, options);
  const names = table.names?.map(cellText) ?? sample[headerAt] ?? [];
  const body = withoutLoneCells(sample.slice(headerAt + 1));
  const columns = columnsOf(names, body);

  const askedClues = asked(columns, "--clues", options.clues);
  const askedWords = asked(columns, "--column", options.column);
  if (askedWords && askedWords === askedClues) {
    throw new UsageProblem("--column and --clues name the same column. Change one.");
  }
  const free = columns.filter((column) => column !== askedClues && column.kind !== "empty");
  const named = askedWords ? [askedWords] : namedWords(free);
  const isAllWords = named.length === 0 && !askedClues && couldAllBeWords(free);
  const words = named.length > 0 ? named : isAllWords ? free : likeliestWords(free);
  // To pick one of several columns of words does not make another its clues.
  const rest =
    askedWords && couldAllBeWords(free) ? [] : free.filter((column) => !words.includes(column));
  const clues = askedClues ?? (words.length === 1 ? likeliestClues(rest) : undefined);
  const width = names.length || usualWidth(body);
  return { headerAt, body, width, columns, words, isAllWords, clues };
}

export function describeColumn({ place, name }: Column): string {
  return name === "" ? `${place + 1}` : `${place + 1} (${quoted(name)})`;
}

function headerOf(table: Table, sample: readonly Row[], options: ListOptions): number {
  if (table.isAllData || options.noHeader) return -1;
  return table.startsWithHeader ? 0 : findHeader(sample, options);
}

/** Titles and the headings of sections would blur what the first column holds. */
function withoutLoneCells(rows: readonly Row[]): readonly Row[] {
  const wide = rows.filter((row) => filled(row).length > 1);
  return wide.length >= rows.length / 2 ? wide : rows;
}

function columnsOf(names: Row, body: readonly Row[]): Column[] {
  const length = Math.max(names.length, ...body.map((row) => row.length));
  return Array.from({ length }, (_, place) => {
    const name = names[place] ?? "";
    const cells = columnOf(body, place);
    const isSparse = cells.length < body.length / 2;
    return { place, name, role: roleOf(name), kind: kindOf(cells), isSparse };
  });
}

function asked(columns: readonly Column[], flag: string, name?: ColumnName): Column | undefined {
  if (name === undefined) return undefined;
  const names = columns.map((column) => column.name);
  const column = columns[typeof name === "number" ? name - 1 : placeOfName(names, name)];
  if (column) return column;
  const known = names.some(Boolean)
    ? `: ${columns.slice(0, MOST_COLUMNS_NAMED).map(describeColumn).join(", ")}`
    : ", and no header";
  throw new UsageProblem(
    `${flag} ${quoted(String(name))} is not in this list, ` +
      `which has ${count(columns.length, "column")}${known}.`,
  );
}

/** There may be several, as under "Word 1" and "Word 2". */
function namedWords(columns: readonly Column[]): Column[] {
  const texts = columns.filter(({ kind }) => kind !== "other");
  const named = texts.filter(({ role }) => role === "word");
  const isLikeFirst = ({ name }: Column): boolean => stem(name) === stem(named[0]?.name ?? "");
  const best = named.find(({ kind }) => kind === "words");
  if (best && !isLikeFirst(best)) return [best];
  if (named.length > 0) return named.filter(isLikeFirst);
  return texts.filter(({ role, kind }) => role === "loose word" && kind === "words").slice(0, 1);
}

function stem(name: string): string {
  return name.toLowerCase().replace(/[\d\s_]/g, "");
}

function couldAllBeWords(columns: readonly Column[]): boolean {
  return (
    columns.length > 1 && columns.every(({ kind, role }) => kind === "words" && !isAbout(role))
  );
}

function likeliestWords(columns: readonly Column[]): Column[] {
  const unnamed = columns.filter(({ role }) => !isAbout(role));
  const first = (among: readonly Column[], wanted: Kind): Column | undefined =>
    among.find(({ kind }) => kind === wanted);
  const column =
    first(unnamed, "words") ??
    first(unnamed, "prose") ??
    first(columns, "words") ??
    first(columns, "labels") ??
    columns[0];
  return column ? [column] : [];
}

function likeliestClues(columns: readonly Column[]): Column | undefined {
  const named = columns
    .filter(({ role, kind }) => role === "clue" || (role === "language" && kind !== "other"))
    .sort((a, b) => rankAsClue(a.name) - rankAsClue(b.name));
  const prose = columns.filter(({ kind, role }) => kind === "prose" && role !== "label");
  const likeliest = [...named, ...prose];
  return likeliest.find(({ isSparse }) => !isSparse) ?? likeliest[0];
}

/** Whether a column with this role tells about the words, and so is not them. */
function isAbout(role: Role | undefined): boolean {
  return role === "clue" || role === "label";
}
