// Glossaries with no mark between a word and its clue. They are given a tab there.

import { changeLines } from "../words/pieces.ts";
import { isHeading, isSentence, isShort, linesOf, mostly, sampleOf } from "./shapes.ts";

/** Each finds a word and the gap after it. */
const GAPS = [
  // Columns lined up with spaces.
  /^( {0,8}[^\s,;:=|]{1,64}(?: [^\s,;:=|-]{1,64}){0,2}) {2,99}(?=[^\s,;:=|–—-]+ [^\s,;])/gm,
  // A part of speech, as in "abate (v.) to lessen".
  /^([^\s,;:=|]{1,64}) (?=(?:\((?:n|v|adj|adv|noun|verb)\.?\)|(?:n|v|adj|adv)\.) [^\s,;:=|–—-])/gm,
];

/** Any other text is returned as it is. */
export function withGapsMarked(text: string): string {
  const sample = sampleOf(text);
  if (!sample.includes(" ") || /\S\t/.test(sample)) return text;
  const lines = linesOf(sample);
  const gap = GAPS.find((each) => mostly(lines, (line) => line.search(each) === 0, 0.6));
  if (gap && lines.some(isSentence))
    return changeLines(text, (piece) => piece.replace(gap, "$1\t"));
  return alternates(lines) ? withCluesMovedUp(text) : text;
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
