import { Problem, UsageProblem } from "../../engine/problem.ts";
import type { TextReader } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import { count, grouped } from "../../ui/text.ts";
import { ENCODING, LEVEL, PHRASES, WORDS } from "./settings.ts";
import { FLAWS, type Flaw } from "./words/entries.ts";
import { bundledList, type NamedList } from "./words/lexicon.ts";

/** The list that the settings name. It tells the player whatever was guessed or left out. */
export async function chosenList(settings: Settings, reader: TextReader): Promise<NamedList> {
  const path = settings.get(WORDS);
  if (path === undefined) {
    const stray = settings.get(PHRASES) ? PHRASES : settings.has(ENCODING) && ENCODING;
    if (stray)
      throw new UsageProblem(`--${stray.flag} is for a word list of your own. Give one with -w.`);
    return bundledList(settings.get(LEVEL));
  }

  const { text, guessedEncoding } = await reader.readText(path, settings.get(ENCODING));
  const { readWordList } = await import("./words/read-list.ts");
  const { words, skipped } = readWordList(text, settings.get(PHRASES));
  const name = path.split(/[\\/]/).at(-1) ?? path;
  if (guessedEncoding) {
    reader.notify(`Read ${name} as ${guessedEncoding}. If its letters look wrong, use --encoding.`);
  }
  if (words.length === 0) {
    const cause = skipped.size > 0 ? ` (skipped ${describe(skipped)})` : "";
    throw new Problem(`${path} has no usable word${cause}. Put one word on each line.`);
  }
  if (skipped.size > 0) reader.notify(`Skipped ${describe(skipped)} in ${name}.`);
  return { name, words };
}

/** "1 entry with digits", or "4 entries, 3 with digits, 1 with control characters". */
function describe(skipped: ReadonlyMap<Flaw, number>): string {
  const total = [...skipped.values()].reduce((sum, entries) => sum + entries);
  const reasons = [...skipped].map(
    ([flaw, entries]) => `${skipped.size > 1 ? `${grouped(entries)} ` : ""}with ${FLAWS[flaw]}`,
  );
  return `${count(total, "entry", "entries")}${skipped.size > 1 ? "," : ""} ${reasons.join(", ")}`;
}
