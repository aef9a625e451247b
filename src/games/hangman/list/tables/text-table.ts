// Finds out whether a text is a table, and what separates its cells.

import { changeLines } from "../../words/pieces.ts";
import type { Findings } from "../findings.ts";
import type { Notes } from "../notes.ts";
import { type ListOptions, namesColumns } from "../options.ts";
import { hasLetter, isHeading, isShort, linesOf, mostly, sampleOf, wordCount } from "../shapes.ts";
import { type Column, type Layout, layoutOf } from "./layout.ts";
import { readTable } from "./read-table.ts";
import { splitRows } from "./split-rows.ts";
import { columnOf, type Row, SAMPLE_ROWS, type Table } from "./table.ts";

/** These also separate the words of a plain list, so alone they do not show a table. */
const WORD_SEPARATORS = [",", ";", "\t", "，", "；"];
const SEPARATORS = [...WORD_SEPARATORS, "|", " - ", " – ", "—", "->", "=>", "→", ":", "：", "="];
/** Such as "::" or "/////". */
const RUN_OF_ONE_MARK = /(?<=\S) ?(([/\\:;|=~#$%&@^+>.-])\2+) ?(?=[^\s/\\:;|=~#$%&@^+>.-])/;
/** The line under the header of a table in Markdown. */
const MARKDOWN_RULE = /^(?=[ :-]*\|)[ :|]*-[ :|-]*$/m;
const FEWEST_IN_TOPIC = 5;
const FEWEST_IN_LONG_LINE = 7;

/** Says whether the text was a table. If not, nothing was read. */
export function readTextTable(text: string, options: ListOptions, found: Findings): boolean {
  const isMarkdown = MARKDOWN_RULE.test(sampleOf(text));
  const table = isMarkdown ? markdownTable(text, options, found.notes) : separatedTable(text);
  if (!table.separator && !namesColumns(options)) return false;
  const layout = layoutOf(table, options);
  if (!isMarkdown && !namesColumns(options) && isPlainList(table, layout)) return false;
  readTable(table, layout, options, found);
  return true;
}

function separatedTable(text: string): Table {
  return tableOf(text, separatorOf(sampleOf(text)));
}

/** Without a separator, it has one column. */
function tableOf(text: string, separator: string | undefined): Table {
  const sample: Row[] = [];
  splitRows(sampleOf(text), separator ?? "\n", (row) => sample.push(row));
  return {
    sample: sample.slice(0, SAMPLE_ROWS),
    separator: separator && /^[,;:]$/.test(separator) ? `${separator} ` : separator,
    forEachRow: (visit) => splitRows(text, separator ?? "\n", visit),
  };
}

/** Of the marks that split most lines, the one that comes first in them: clues have marks too. */
function separatorOf(sample: string): string | undefined {
  const unquoted = sample.replace(/(?<=^|[,;\t|] ?)"[^"]*(?:""[^"]*)*"(?=$|[,;\t|])/gm, "x");
  const lines = linesOf(unquoted).filter((line) => hasLetter(line) && !isTitle(line));
  const runs = lines.flatMap((line) => RUN_OF_ONE_MARK.exec(line)?.[1] ?? []);
  // A run comes before its own mark, so that "::" is not taken for ":" twice.
  const common = [...new Set([...runs.filter((run) => run !== ";;"), ...SEPARATORS])].filter(
    (mark) =>
      lines.filter((line) => line.includes(mark)).length >= Math.max(1, lines.length * 0.55),
  );
  if (common.includes("\t")) return "\t";
  const firsts = lines.map((line) => {
    const present = common.filter((mark) => line.includes(mark));
    return present.sort((a, b) => line.indexOf(a) - line.indexOf(b))[0];
  });
  const votes = (mark: string): number => firsts.filter((first) => first === mark).length;
  return common.sort((a, b) => votes(b) - votes(a))[0];
}

/** "Otter: It swims." is a row, though it too is a sentence. */
function isTitle(line: string): boolean {
  const inner = line.trim().slice(0, -1);
  const isSplit = SEPARATORS.some((mark) => inner.includes(mark)) || RUN_OF_ONE_MARK.test(inner);
  return !isSplit && isHeading(line);
}

/** Whether it reads as well or better word by word, although most lines have a separator. */
function isPlainList({ separator = "" }: Table, layout: Layout): boolean {
  const { body, width, words, clues, headerAt } = layout;
  const [first] = words;
  if (headerAt >= 0) return false;
  // Each line may be a topic and its words.
  if (!first || first.kind === "other" || mostly(columnOf(body, width - 1), isLineOfWords)) {
    return true;
  }
  if (!WORD_SEPARATORS.includes(separator.trim() || separator)) return false;
  if (separator === "\t" && clues) return false;
  if (body.length < 2 || areLongLines(layout)) return true;
  // A story has commas too, but no column of topics or numbers beside its phrases.
  if (first.kind === "prose") return isRagged(layout) || !hasLabelsOrNumbers(layout);
  if (clues) return clues.place >= width || !mostly(columnOf(body, first.place), isShort, 0.6);
  return layout.isAllWords ? isRagged(layout) : areWordsAlone(layout, first);
}

/** Among many short entries, a few phrases may line up by chance and look like a column of clues. */
function areLongLines(layout: Layout): boolean {
  const { body, clues } = layout;
  const isLong = (row: Row): boolean => row.length >= FEWEST_IN_LONG_LINE && mostly(row, isShort);
  if (!clues || !mostly(body, isLong)) return false;
  return isRagged(layout) ? clues.place > 1 : !hasLabelsOrNumbers(layout);
}

function hasLabelsOrNumbers({ columns }: Layout): boolean {
  return columns.some(({ kind }) => kind === "labels" || kind === "other");
}

function isRagged({ body, width }: Layout): boolean {
  return !mostly(body, (row) => row.length === width, 0.8);
}

/** With nothing but numbers beside them, and no phrase among them to keep whole. */
function areWordsAlone(layout: Layout, { place }: Column): boolean {
  const { body } = layout;
  const hasOtherText = body.some((row) => row.some((cell, at) => at !== place && hasLetter(cell)));
  if (hasOtherText) return isRagged(layout);
  return columnOf(body, place).every((cell) => wordCount(cell) <= 1);
}

function isLineOfWords(cell: string): boolean {
  const parts = cell.split(/[,;]/);
  return parts.length >= FEWEST_IN_TOPIC && parts.every(isShort);
}

/** All the tables of a page as one, under the first header. The rest of the page is left out. */
function markdownTable(page: string, { noHeader }: ListOptions, notes: Notes): Table {
  let hasHeader = false;
  const keepRow = (_: string, line: string, rule: string | undefined): string => {
    const isLaterHeader = rule !== undefined && hasHeader && !noHeader;
    hasHeader ||= rule !== undefined;
    if (line.includes("|") && !isLaterHeader) return line.trim().replace(/^\||\|$/g, "");
    if (hasLetter(line)) notes.leaveOut("line", line);
    return "";
  };
  const withRule = /(.+)(\n(?=[ :-]*\|)[ :|]*-[ :|-]*$)?/gm;
  const table = tableOf(
    changeLines(page, (lines) => lines.replace(withRule, keepRow)),
    "|",
  );
  return { ...table, startsWithHeader: true };
}
