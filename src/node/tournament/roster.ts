// Reads the list of bots, as a spreadsheet saves it or as a person types it.

import Papa from "papaparse";
import { type BotChoice, parseBot } from "../../engine/bot-choice.ts";
import { Problem } from "../../engine/problem.ts";
import { count, truncate } from "../../ui/text.ts";

const MAX_BOTS = 200;
const MAX_NAME_LENGTH = 100;
const MAX_ROSTER_LENGTH = 1_000_000;
const SEPARATORS = [",", ";", "\t", "|"];
/** A name, and then the last word, or all from `exec:` on. */
const TYPED_ROW = /^(.*?[^\s:])(?::?\s+|:(?=exec:))(exec:.*|\S+)$/i;

export interface Entry {
  readonly name: string;
  readonly bot: BotChoice;
}

/** The bots that this game can seat. */
export interface Welcome {
  readonly builtIn: readonly string[];
  readonly takesAddress: boolean;
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly hasStrayQuote?: boolean;
}

interface Columns {
  readonly name: number;
  readonly bot: number;
  readonly width: number;
}

/** `file` is how a problem refers to the text. */
export function parseRoster(file: string, text: string, welcome: Welcome): Entry[] {
  if (text.length > MAX_ROSTER_LENGTH) throw tooMany(file);
  const rows = likeliestRows(text, welcome);
  const header = rows.find(isHeader);
  const columns = header ? columnsUnder(header) : columnsWithoutHeader(rows);
  const isEntry = (row: Row): boolean => {
    const hasBot = botIn(row.cells[columns.bot], welcome) !== undefined;
    const isTitle = header ? row.line < header.line : /^sep=/i.test(row.cells[0] ?? "");
    const isComment = /^#(\s|$)/.test(row.cells[0] ?? "");
    const mayBeSkipped = isTitle || row.cells[0]?.startsWith("#");
    return !isHeader(row) && !isComment && (hasBot || !mayBeSkipped);
  };

  const entries: Entry[] = [];
  const faults: { line: number; fault: string }[] = [];
  for (const row of rows.filter(isEntry)) {
    const entry = entryOf(row, columns, welcome, entries);
    if (typeof entry === "string") faults.push({ line: row.line, fault: entry });
    else if (entries.push(entry) > MAX_BOTS) throw tooMany(file);
  }
  const [first, ...others] = faults;
  if (first) {
    const lines = truncate(others.map(({ line }) => line).join(", "), 60);
    const mayBeHeader = !header && first.line === rows[0]?.line;
    const hints = [
      ...(mayBeHeader ? ["If it is a title or a header, the header must be: name,bot."] : []),
      ...(others.length > 0 ? [`Other lines that need mending: ${lines}.`] : []),
    ];
    throw new Problem(`${file}, line ${first.line}: ${first.fault}\n${hints.join(" ")}`.trimEnd());
  }
  if (entries.length >= 2) return entries;
  throw new Problem(
    `${file} names ${count(entries.length, "bot")}, and a tournament needs two. ` +
      "Write a row for each, such as: Ada,exec:python3 ada.py",
  );
}

function tooMany(file: string): Problem {
  return new Problem(`${file} is too long for a roster, which holds up to ${MAX_BOTS} bots.`);
}

/** Commands are full of punctuation, so the separator is whichever finds the most bots. */
function likeliestRows(text: string, welcome: Welcome): Row[] {
  const readings = [...SEPARATORS.map((separator) => csvRows(text, separator)), typedRows(text)];
  const makesSense = (row: Row): boolean =>
    isHeader(row) || (row.cells.length > 1 && row.cells.some((cell) => botIn(cell, welcome)));
  const merit = (rows: Row[]): number =>
    rows.filter(makesSense).length + (rows.some(({ cells }) => cells.length > 1) ? 0.5 : 0);
  const best = readings.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  return best.filter(({ cells }) => cells.some((cell) => cell !== ""));
}

function csvRows(typed: string, delimiter: string): Row[] {
  // People type a space after a comma, which in CSV would make a quote part of the cell.
  const text = typed.replace(new RegExp(`([${delimiter}]) +(?="\\w)`, "g"), "$1");
  const rows: Row[] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }) {
      rows.push({ line, cells: data.map(tidied), hasStrayQuote: errors.length > 0 });
      line += text.slice(start, meta.cursor).split("\n").length - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

function typedRows(text: string): Row[] {
  return text.split("\n").map((typed, index) => {
    const whole = tidied(typed);
    return { line: index + 1, cells: TYPED_ROW.exec(whole)?.slice(1) ?? [whole] };
  });
}

function tidied(cell: string): string {
  return cell.replaceAll("\u00a0", " ").replaceAll("\u200b", "").trim();
}

function columnCalled(word: string, { cells }: Row): number {
  return cells.findIndex((cell) => cell.toLowerCase() === word);
}

function isHeader(row: Row): boolean {
  return columnCalled("name", row) >= 0 && columnCalled("bot", row) >= 0;
}

function columnsUnder(header: Row): Columns {
  const width = header.cells.length;
  return { name: columnCalled("name", header), bot: columnCalled("bot", header), width };
}

/** A sheet's table need not begin in its first column. */
function columnsWithoutHeader(rows: readonly Row[]): Columns {
  const firstUsed = ({ cells }: Row): number => cells.findIndex((cell) => cell !== "");
  const name = rows.reduce((least, row) => Math.min(least, firstUsed(row)), Infinity);
  return { name, bot: name + 1, width: name + 2 };
}

function botIn(cell: string | undefined, welcome: Welcome): BotChoice | undefined {
  const bot = parseBot(cell ?? "");
  if (bot?.kind === "built-in") return welcome.builtIn.includes(bot.name) ? bot : undefined;
  return bot?.kind === "address" && !welcome.takesAddress ? undefined : bot;
}

/** The entry, or what is wrong with the row. */
function entryOf(
  { cells, hasStrayQuote }: Row,
  columns: Columns,
  welcome: Welcome,
  earlier: readonly Entry[],
): Entry | string {
  const quoted = (text: string): string => `"${truncate(text, 40)}"`;
  const name = (cells[columns.name] ?? "").normalize().replace(/\s+/g, " ");
  const botText = cells[columns.bot] ?? "";
  const bot = botIn(botText, welcome);
  const extra = cells.slice(columns.width).find((cell) => cell !== "");
  const outside = welcome.takesAddress
    ? ", exec:COMMAND or an http:// address"
    : " or exec:COMMAND";
  const bots = `${welcome.builtIn.join(", ")}${outside}`;

  if (hasStrayQuote) return "a quotation mark is out of place. Put the whole cell between two.";
  if (name === "") return "it has no name. Give each row a name and a bot.";
  if (botText === "") return `${quoted(name)} has no bot. After a comma, write ${bots}.`;
  if (extra !== undefined) {
    return (
      `it goes on after the bot, with ${quoted(extra)}. Put quotes round a cell that holds the ` +
      "separator, or give every column a heading, as in: name,bot,notes"
    );
  }
  if (!bot) return `${quoted(botText)} is not a bot for this game. Write ${bots}.`;
  if (/[\n\0]/.test(botText)) return "its command is not one line of text. Put it in a script.";
  if (name.length > MAX_NAME_LENGTH) return `its name is over ${MAX_NAME_LENGTH} characters long.`;
  if (earlier.some((entry) => entry.name.toLowerCase() === name.toLowerCase())) {
    return `${quoted(name)} is on an earlier row too. Give each bot a name of its own.`;
  }
  return { name, bot };
}
