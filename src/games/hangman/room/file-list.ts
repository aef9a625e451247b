// A race's words from a file. It is read on the opener's side, and only its words are sent.

import { seededRandom } from "../../../engine/random.ts";
import type { TextReader } from "../../../kit/services.ts";
import { inFormWords, Settings } from "../../../kit/settings.ts";
import type { SetupAid } from "../../../kit/setup-aid.ts";
import { MAX_REQUEST_BYTES } from "../../../net/room/limits.ts";
import { grouped } from "../../../ui/text.ts";
import { chosenList } from "../list/chosen-list.ts";
import { MAX_HINT_LENGTH, MAX_SOURCE_LENGTH } from "../rules/limits.ts";
import { LIST_SETTINGS, MIN_LENGTH } from "../settings.ts";
import { setupAid } from "../setup-aid.ts";
import { shortened } from "../words/hint.ts";
import { MAX_LISTED_WORDS, type RaceList } from "./offer.ts";

/** The rest of the request that carries a list fits in what is left. */
const MAX_LIST_BYTES = MAX_REQUEST_BYTES - 4096;

type Entry = RaceList["entries"][number];

export async function listFromFile(settings: Settings, reader: TextReader): Promise<RaceList> {
  const { name, words, clues } = await chosenList(settings, {
    readText: (path, encoding) => reader.readText(path, encoding),
    notify: (note) => reader.notify(inFormWords(note, LIST_SETTINGS)),
  });
  const entries = asManyAsFit(words, (word) => {
    const clue = clues?.get(word);
    return clue ? { word, clue: shortened(clue, MAX_HINT_LENGTH) } : { word };
  });
  if (entries.length < words.length) {
    const part = `${grouped(entries.length)} of the ${grouped(words.length)} words in ${name}`;
    reader.notify(`The race will draw from ${part}.`);
  }
  return { name: name.slice(0, MAX_SOURCE_LENGTH), entries };
}

/** The game's own preview, except that a race plays every word, however short. */
export function listAid(reader: TextReader): SetupAid {
  const aid = setupAid(reader);
  return {
    ...aid,
    prepare: async ({ given }, changed) =>
      aid.prepare?.(new Settings({ ...given, [MIN_LENGTH.flag]: "1" }), changed),
  };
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
