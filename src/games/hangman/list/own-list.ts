// Reads the player's own list, as the settings describe it.

import { Problem, UsageProblem } from "../../../engine/problem.ts";
import type { TextReader } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import { count } from "../../../ui/text.ts";
import { letterCount } from "../rules/letters.ts";
import { DEFAULT_MIN_LENGTH } from "../rules/limits.ts";
import { CLUES, COLUMN, ENCODING, MIN_LENGTH, NO_HEADER, PHRASES, WORDS } from "../settings.ts";
import { Lexicon, type NamedList } from "../words/lexicon.ts";
import { listed, type Note } from "./notes.ts";
import { readWordList } from "./read-list.ts";

type Reader = Pick<TextReader, "readText">;

export interface OwnLexicon {
  readonly lexicon: Lexicon;
  readonly notes: readonly Note[];
}

/** Throws a `Problem` unless the list has a word. */
export async function readOwnList(
  settings: Settings,
  reader: Reader,
): Promise<{ list: NamedList; notes: Note[] }> {
  const path = settings.get(WORDS) ?? "";
  const name = path.split(/[\\/]/).at(-1) ?? path;
  const { text, guessedEncoding } = await reader.readText(path, settings.get(ENCODING));
  const { words, clues, notes, whyEmpty } = await readWordList(text, {
    phrases: settings.get(PHRASES),
    column: settings.get(COLUMN),
    clues: settings.get(CLUES),
    noHeader: settings.get(NO_HEADER),
  }).catch((error: unknown) => {
    const isOfFile = error instanceof Problem && !(error instanceof UsageProblem);
    throw isOfFile ? new Problem(`Cannot read ${path}: ${error.message}.`) : error;
  });
  if (guessedEncoding) {
    const text = `Read ${name} as ${guessedEncoding}. If its letters look wrong, use --encoding.`;
    notes.unshift({ text });
  }
  if (words.length > 0) return { list: { name, words, clues }, notes };
  throw new Problem(`${path} has no usable word. ${whyEmpty}`);
}

/** Throws a `Problem` unless the list has a word that is long enough. */
export async function readOwnLexicon(settings: Settings, reader: Reader): Promise<OwnLexicon> {
  const { list, notes } = await readOwnList(settings, reader);
  const minLength = settings.get(MIN_LENGTH) ?? DEFAULT_MIN_LENGTH;
  const lexicon = new Lexicon(list, minLength);
  if (lexicon.words.length < list.words.length) {
    const short = list.words.filter((word) => letterCount(word) < minLength);
    const words = `${count(short.length, "word")} under ${minLength} letters`;
    notes.push({ text: `Left out ${words}: ${listed(short)}. --min-length sets the limit.` });
  }
  return { lexicon, notes };
}
