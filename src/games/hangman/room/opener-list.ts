// The list that a table's opener supplies. It is read on their side, and only its words are sent.

import { UsageProblem } from "../../../engine/problem.ts";
import { seededRandom } from "../../../engine/random.ts";
import type { TextReader } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import { MAX_REQUEST_BYTES } from "../../../net/room/limits.ts";
import { grouped } from "../../../ui/text.ts";
import { chosenLexicon } from "../list/chosen-list.ts";
import { MAX_HINT_LENGTH } from "../rules/limits.ts";
import { FLAWS, flawOf, tidied } from "../words/entries.ts";
import { shortened } from "../words/hint.ts";
import { MAX_LISTED_WORDS, type RaceList } from "./offer.ts";

/** The rest of the request that carries a list fits in what is left. */
const MAX_LIST_BYTES = MAX_REQUEST_BYTES - 4096;

type Entry = RaceList["entries"][number];

export async function listFromFile(settings: Settings, reader: TextReader): Promise<RaceList> {
  const lexicon = await chosenLexicon(settings, reader);
  const { words, source } = lexicon;
  const entries = asManyAsFit(words, (word) => {
    const clue = lexicon.clueOf(word);
    return clue ? { word, clue: shortened(clue, MAX_HINT_LENGTH) } : { word };
  });
  if (entries.length < words.length) {
    const part = `${grouped(entries.length)} of the ${grouped(words.length)} words in ${source}`;
    reader.notify(`The race will draw from ${part}.`);
  }
  return { name: source, entries };
}

/** Commas separate phrases. Without any, spaces separate words. Throws for what cannot be played. */
export function listFromTyping(typed: string): RaceList {
  const separator = /[,;，、]/.test(typed) ? /[,;，、]/ : /\s/;
  const words = typed
    .split(separator)
    .map((entry) => tidied(entry.trim().replace(/\s+/g, " ")))
    .filter((word) => word !== "");
  if (words.length === 0) throw new UsageProblem("Type some words, with commas between them.");
  for (const word of words) {
    const flaw = flawOf(word);
    if (flaw)
      throw new UsageProblem(`"${shortened(word, 30)}" cannot be played: it has ${FLAWS[flaw]}.`);
  }
  return { name: "the host's words", entries: words.map((word) => ({ word })) };
}

/** They are taken from all over a long list, and not from its start, which may be all A's. */
function asManyAsFit(words: readonly string[], entryOf: (word: string) => Entry): Entry[] {
  const encoder = new TextEncoder();
  const random = seededRandom(`${words.length} words`);
  const left = words.slice();
  const entries: Entry[] = [];
  let bytes = 0;
  while (left.length > 0 && entries.length < MAX_LISTED_WORDS) {
    const [word = ""] = left.splice(random.below(left.length), 1);
    const entry = entryOf(word);
    bytes += encoder.encode(`${JSON.stringify(entry)},`).length;
    if (bytes > MAX_LIST_BYTES) break;
    entries.push(entry);
  }
  return entries;
}
