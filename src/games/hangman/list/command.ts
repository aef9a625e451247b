// `parlor hangman words`: what a list is read as.

import type { Services } from "../../../kit/services.ts";
import { JSON_OUTPUT, type Settings } from "../../../kit/settings.ts";
import { grouped, padded, textWidth, truncate, wrap } from "../../../ui/text.ts";
import { asciiJson } from "../ascii-json.ts";
import type { Hangman } from "../rules/types.ts";
import { type OwnLexicon, readOwnLexicon } from "./own-list.ts";
import { entriesOf, summaryOf } from "./summary.ts";

const WIDTH = 78;
const MOST_ENTRIES_LISTED = 20;

export async function showWords(settings: Settings, services: Services<Hangman>): Promise<void> {
  const { terminal } = services;
  if (terminal.kind !== "plain") throw new Error("The words command only prints lines.");
  const own = await readOwnLexicon(settings, services);
  const lines = settings.get(JSON_OUTPUT) ? [json(own)] : report(own);
  for (const line of lines) terminal.lines.say(line);
}

function json({ lexicon, notes }: OwnLexicon): string {
  return asciiJson({ entries: entriesOf(lexicon), notes: notes.map(({ text }) => text) });
}

function report({ lexicon, notes }: OwnLexicon): string[] {
  const entries = entriesOf(lexicon, MOST_ENTRIES_LISTED);
  const wordWidth = Math.max(...entries.map(({ word }) => textWidth(word)));
  const unlisted = lexicon.words.length - entries.length;
  return [
    `${summaryOf(lexicon)}:`,
    ...entries.map(({ word, clue }) =>
      clue ? truncate(`  ${padded(word, wordWidth)}  ${clue}`, WIDTH) : `  ${word}`,
    ),
    ...(unlisted > 0 ? [`  and ${grouped(unlisted)} more, which --json lists.`] : []),
    ...(notes.length > 0 ? ["", "Notes:"] : []),
    ...notes.flatMap(({ text }) =>
      wrap(text, WIDTH - 4).map((line, row) => `${row === 0 ? "  - " : "    "}${line}`),
    ),
  ];
}
