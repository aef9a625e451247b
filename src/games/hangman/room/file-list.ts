// A race's words from a file. It is read on the opener's side, and only its words are sent.

import { seededRandom } from "../../../engine/random.ts";
import type { TextReader } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import { MAX_REQUEST_BYTES } from "../../../net/room/limits.ts";
import { grouped } from "../../../ui/text.ts";
import { chosenLexicon } from "../list/chosen-list.ts";
import { MAX_HINT_LENGTH } from "../rules/limits.ts";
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
