// A list as it is shown before play.

import { count, grouped } from "../../../ui/text.ts";
import type { Lexicon } from "../words/lexicon.ts";

interface Entry {
  readonly word: string;
  readonly clue: string | null;
}

export function entriesOf(lexicon: Lexicon, most?: number): Entry[] {
  return lexicon.words.slice(0, most).map((word) => ({ word, clue: lexicon.clueOf(word) ?? null }));
}

/** Such as "12 words, 9 with a clue". */
export function summaryOf(lexicon: Lexicon): string {
  const { words } = lexicon;
  const clued = words.filter((word) => lexicon.clueOf(word) !== undefined).length;
  return `${count(words.length, "word")}${clued > 0 ? `, ${grouped(clued)} with a clue` : ""}`;
}
