// Glossaries with no mark between a word and its clue. They are given a tab there.

import { changeLines } from "../words/pieces.ts";
import { isHeading, isSentence, isShort, linesOf, mostly, sampleOf } from "./shapes.ts";

/** A word and the spaces that line its clue up with the others. */
const LINED_UP =
  /^( {0,8}[^\s,;:=|]{1,64}(?: [^\s,;:=|-]{1,64}){0,2}) {2,99}(?=[^\s,;:=|–—-]+ [^\s,;])/gm;
/** A word and the space before its part of speech, as in "abate (v.) to lessen". */
const BEFORE_PART_OF_SPEECH =
  /^([^\s,;:=|]{1,64}) (?=(?:\((?:n|v|adj|adv|noun|verb)\.?\)|(?:n|v|adj|adv)\.) [^\s,;:=|–—-])/gm;
const GAPS = [LINED_UP, BEFORE_PART_OF_SPEECH];

/** Any other text is returned as it is. */
export function withGapsMarked(text: string): string {
  const sample = sampleOf(text);
  if (!sample.includes(" ") || /\S\t/.test(sample)) return text;
  const lines = linesOf(sample);
  const hasGap = (line: string): boolean => GAPS.some((gap) => line.search(gap) === 0);
  if (mostly(lines, hasGap, 0.6) && lines.some(isSentence)) {
    const gaps = [...GAPS, ...gapsAfterLongWords(sample)];
    return changeLines(text, (piece) =>
      gaps.reduce((rows, gap) => rows.replace(gap, "$1\t"), piece),
    );
  }
  return alternates(lines) ? withCluesMovedUp(text) : text;
}

/** Where clues are lined up, a word that fills its column leaves room for only one space. */
function gapsAfterLongWords(sample: string): RegExp[] {
  const width = sample.match(LINED_UP)?.at(-1)?.length;
  return width ? [new RegExp(String.raw`^(\S{${width - 1},${width + 64}}) (?=\S)`, "gm")] : [];
}

/** A word on one line, and its clue on the next. */
function alternates(lines: readonly string[]): boolean {
  const isPair = (line: string, at: number): boolean =>
    isShort(line) && !/[,;|]/.test(line) && isSentence(lines[at + 1] ?? "");
  const pairs = lines.filter(isPair);
  return pairs.length > 1 && pairs.length >= lines.length / 3 && !mostly(pairs, isTitle);
}

function isTitle(line: string): boolean {
  return isHeading(line.replace(/:\s*$/, ""));
}

function withCluesMovedUp(text: string): string {
  let awaitsClue = false;
  const place = (line: string): string => {
    if (line.trim() === "") return "";
    const isClue = awaitsClue && !isShort(line);
    awaitsClue = isShort(line);
    return `${isClue ? "\t" : "\n"}${line.trim().replace(/:$|^[:-] /, "")}`;
  };
  return changeLines(text, (piece) => piece.split("\n").map(place).join(""));
}
