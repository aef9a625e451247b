// What a line or a cell looks like: an entry, prose or a heading.

/** A list's layout is judged from this many characters at its start. */
const SAMPLE_LENGTH = 16_000;
/** No entry or clue needs more, and cutting there keeps every pattern quick. */
export const LONGEST_CELL = 1000;
export const LONGEST_ROW = 100_000;
const MOST_WORDS_IN_SHORT = 2;
/** Chinese and Japanese have no spaces, and up to three characters to a word. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]{1,3}|[^\s\u3040-\u30ff\u3400-\u9fff]+/g;

const HEADING_WORD =
  /\b(?:words|list|spellings?|vocabulary|glossary)\b|\b(?:week|unit|lesson|grade|year|chapter) \d/i;

/** Whole lines, unless the first is too long. */
export function sampleOf(text: string): string {
  if (text.length <= SAMPLE_LENGTH) return text;
  const end = text.lastIndexOf("\n", SAMPLE_LENGTH);
  return text.slice(0, end > 0 ? end : SAMPLE_LENGTH);
}

/** Those that are not blank. */
export function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

/** Whether more than `share` of the items pass. False if there are none. */
export function mostly<Item>(
  items: readonly Item[],
  passes: (item: Item) => boolean,
  share = 0.5,
): boolean {
  return items.filter(passes).length > items.length * share;
}

export function hasLetter(text: string): boolean {
  return !/^\d+$/.test(text) && /[a-z]|\p{L}/u.test(text);
}

/** Remarks in brackets do not count. */
export function wordCount(text: string): number {
  const bare = text.slice(0, LONGEST_CELL).replace(/(?<=\S) ?\([^()]*\)/g, "");
  return (bare.match(WORD) ?? []).filter(hasLetter).length;
}

export function isShort(text: string): boolean {
  return wordCount(text) <= MOST_WORDS_IN_SHORT;
}

/** Unlike a line of several words, it has the little words that join a sentence up. */
export function isSentence(text: string): boolean {
  const isJoined = /(?:^| )(?:an?|the|of|to|in|or|that|with|is) /i.test(text);
  return (isJoined || text.trimEnd().endsWith(".")) && !isShort(text);
}

export function isCapitalised(text: string): boolean {
  return /^[^\p{L}]{0,8}\p{Lu}/u.test(text);
}

/** Such as "[Animals]", "Hard words:", "Week 3 spellings" or "Learn these by Friday." */
export function isHeading(line: string): boolean {
  const text = line.trim();
  if (text.length > LONGEST_CELL) return false;
  if (/^\[[^,"'\]]+\]$|^[=-]{2,} .* [=-]{2,}$/.test(text)) return true;
  if (!isCapitalised(text)) return false;
  if (text.endsWith(":")) return true;
  if (!text.includes(" ") || /[,;\t]/.test(text)) return false;
  return HEADING_WORD.test(text) || (/[.!]$/.test(text) && !isShort(text));
}
