// Glossaries in Markdown, with each term as a heading and its definition under it.

import { addCell, cellText } from "./cells.ts";
import type { Findings } from "./findings.ts";
import { hasLetter, isHeading, isSentence, isShort, mostly, sampleOf } from "./shapes.ts";

const HEADING = /^(#{1,6}) +(\S.*)/;
const BULLET = /^[-*>:] /;
const DEFINITION_LABEL = /^(?:definition|meaning) ?: ?/i;
const OTHER_LABEL = /^(?:examples?|see(?: also)?|related|synonyms?|notes?|sources?) ?:/i;
/** The start of a table's row, or of a word with its clue beside it. */
const ROW = /^\||^\S+[,;]|^(?:\S+ ){0,2}[^\s:=|]+(?: ?[:=|]| [-–—] )/;

interface Section {
  /** The count of "#" marks, or 0 for what stands under no heading. */
  readonly level: number;
  readonly title: string;
  readonly lines: readonly string[];
}

/** Says whether the text was such a glossary. If not, nothing was read. */
export function readHeadedTerms(text: string, found: Findings): boolean {
  const termLevel = levelOfTerms([...sectionsOf(sampleOf(text))]);
  if (termLevel === undefined) return false;
  found.notes.say("Took the headings for words, and the text under each for its clue.");
  for (const { level, title, lines } of sectionsOf(text)) {
    const isTerm = level === termLevel;
    const [definition, rest] = isTerm ? splitDefinition(lines) : ["", [title, ...lines]];
    if (isTerm) addCell(title, definition, false, found);
    for (const line of rest.filter(hasLetter)) found.notes.leaveOut("line", line);
  }
  return true;
}

/** The terms are the commonest level of heading, if most of those have a definition. */
function levelOfTerms(sections: readonly Section[]): number | undefined {
  const [commonest = []] = [6, 5, 4, 3, 2, 1]
    .map((level) => sections.filter((section) => section.level === level))
    .sort((a, b) => b.length - a.length);
  const terms = commonest.filter(definesTerm);
  // Tips under two headings do not outweigh a long list under a third.
  const areMost =
    terms.length > commonest.length / 2 && lineCount(terms) > lineCount(commonest) / 2;
  return terms.length > 1 && areMost ? terms[0]?.level : undefined;
}

function lineCount(sections: readonly Section[]): number {
  return sections.flatMap(({ lines }) => lines.filter(hasLetter)).length;
}

/** A topic's heading may have a sentence under it too, but then come its entries. */
function definesTerm({ level, title, lines }: Section): boolean {
  const [first = "", ...rest] = lines.filter(hasLetter).map(lineText);
  if (DEFINITION_LABEL.test(first)) return true;
  // One "#" also starts a comment, which may stand above any number of sentences.
  if (level === 1 && rest.length > 0) return false;
  if (isHeading(title) || first.endsWith(":")) return false;
  const holdsEntries = (line: string): boolean =>
    !OTHER_LABEL.test(line) && (ROW.test(line) || mostly(line.split(/[,;]/), isShort));
  const isProse = isSentence(first) && !holdsEntries(first) && !lines.some(isTabbed);
  return isProse && !mostly(rest, holdsEntries);
}

function isTabbed(line: string): boolean {
  return /\S\t/.test(line);
}

/** The first paragraph, which may be wrapped over several lines, and the lines after it. */
function splitDefinition(lines: readonly string[]): [string, string[]] {
  const start = Math.max(0, lines.findIndex(hasLetter));
  const endsIt = (line: string): boolean =>
    !hasLetter(line) || BULLET.test(line) || OTHER_LABEL.test(cellText(line));
  const after = lines.findIndex((line, at) => at > start && endsIt(line));
  const end = after < 0 ? lines.length : after;
  const paragraph = lineText(lines.slice(start, end).join(" "));
  return [paragraph.replace(DEFINITION_LABEL, ""), lines.slice(end)];
}

function lineText(line: string): string {
  return cellText(line).replace(BULLET, "");
}

function* sectionsOf(text: string): Generator<Section> {
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf("\n#", start) + 1 || text.length;
    const lines = text.slice(start, end).split("\n");
    const [, marks = "", title = ""] = HEADING.exec(lines[0] ?? "") ?? [];
    yield { level: marks.length, title, lines: marks ? lines.slice(1) : lines };
    start = end;
  }
}
