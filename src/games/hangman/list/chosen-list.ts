// The list that the settings name: a bundled one, or the player's own.

import { UsageProblem } from "../../../engine/problem.ts";
import type { TextReader } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import { DEFAULT_MIN_LENGTH } from "../rules/limits.ts";
import { LEVEL, LIST_LAYOUT, MIN_LENGTH, TOPIC, WORDS } from "../settings.ts";
import { bundledList, Lexicon, type NamedList } from "../words/lexicon.ts";
import type { Note } from "./notes.ts";

/** Every word, however short. It tells the player whatever was guessed or left out. */
export async function chosenList(settings: Settings, reader: TextReader): Promise<NamedList> {
  if (!settings.has(WORDS)) return bundled(settings);
  const { readOwnList } = await import("./own-list.ts");
  const { list, notes } = await readOwnList(settings, reader);
  tell(notes, reader);
  return list;
}

/** The words that are long enough to play. It tells the player the same, and of the others. */
export async function chosenLexicon(settings: Settings, reader: TextReader): Promise<Lexicon> {
  if (!settings.has(WORDS)) {
    return new Lexicon(await bundled(settings), settings.get(MIN_LENGTH) ?? DEFAULT_MIN_LENGTH);
  }
  const { readOwnLexicon } = await import("./own-list.ts");
  const { lexicon, notes } = await readOwnLexicon(settings, reader);
  tell(notes, reader);
  return lexicon;
}

function bundled(settings: Settings): Promise<NamedList> {
  const stray = LIST_LAYOUT.find((setting) => settings.get(setting));
  if (!stray) return bundledList(settings.get(LEVEL), settings.get(TOPIC));
  throw new UsageProblem(`--${stray.flag} is for a word list of your own. Give one with -w.`);
}

function tell(notes: readonly Note[], reader: TextReader): void {
  for (const { text, isRoutine } of notes) if (!isRoutine) reader.notify(text);
}
