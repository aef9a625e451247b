// Beside the setup form: how the chosen list is read.

import { Problem } from "../../../engine/problem.ts";
import type { TextReader } from "../../../kit/services.ts";
import { inFormWords, type Settings } from "../../../kit/settings.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { count, padded, textWidth, truncate, wrap } from "../../../ui/text.ts";
import { LIST_SETTINGS } from "../settings.ts";
import type { Note } from "./notes.ts";
import { type OwnLexicon, readOwnLexicon } from "./own-list.ts";
import { entriesOf, summaryOf } from "./summary.ts";

const FEWEST_ENTRY_ROWS = 3;
const MOST_ENTRIES = 100;
const WIDEST_WORD = 16;
const MUTED = { color: "muted" } as const;

export type Preview = (canvas: Canvas) => void;

export async function previewOf(settings: Settings, reader: TextReader): Promise<Preview> {
  try {
    const own = await readOwnLexicon(settings, reader);
    const summary = summaryOf(own.lexicon);
    return (canvas) => drawLines(canvas, listLines(own, summary, canvas.width - 2, canvas.height));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const message = inFormWords(error.message, LIST_SETTINGS);
    return (canvas) => {
      const lines = wrap(message, canvas.width - 2).map(
        (line): Line => [[line, { color: "danger" }]],
      );
      drawLines(canvas, [[["This list cannot be played", { bold: true }]], "", ...lines]);
    };
  }
}

function drawLines(canvas: Canvas, lines: readonly Line[]): void {
  for (const [y, line] of lines.entries()) canvas.text(1, y, line);
}

function listLines(own: OwnLexicon, summary: string, width: number, height: number): Line[] {
  const entries = entryLines(own, width);
  const notes = noteLines(
    own.notes,
    width,
    height - 2 - Math.min(entries.length, FEWEST_ENTRY_ROWS),
  );
  const room = height - 1 - (notes.length > 0 ? notes.length + 1 : 0);
  return [[[summary, { color: "rose", bold: true }]], ...entries.slice(0, room), "", ...notes];
}

/** One to a line if there are clues to show, and otherwise run together. */
function entryLines({ lexicon }: OwnLexicon, width: number): Line[] {
  const entries = entriesOf(lexicon, MOST_ENTRIES);
  if (entries.every(({ clue }) => clue === null)) {
    return wrap(entries.map(({ word }) => word).join(", "), width);
  }
  const wordWidth = Math.min(WIDEST_WORD, Math.max(...entries.map(({ word }) => textWidth(word))));
  return entries.map(({ word, clue }) => [
    `${padded(word, wordWidth)}  `,
    [truncate(clue ?? "", width - wordWidth - 2), MUTED],
  ]);
}

/** Whole notes, as many as fit, and then a count of the rest. */
function noteLines(notes: readonly Note[], width: number, height: number): Line[] {
  const sorted = [
    ...notes.filter((note) => !note.isRoutine),
    ...notes.filter((note) => note.isRoutine),
  ];
  const lines: Line[] = [];
  for (const [at, { text, isRoutine }] of sorted.entries()) {
    const wrapped = wrap(inFormWords(text, LIST_SETTINGS), width - 2);
    const left = sorted.length - at;
    if (lines.length + wrapped.length + Number(left > 1) > height) {
      return [...lines, [[`  and ${count(left, "more note")}`, MUTED]]];
    }
    const style = isRoutine ? MUTED : ({ color: "warning" } as const);
    lines.push(...wrapped.map((line, row): Line => [[`${row === 0 ? "•" : " "} ${line}`, style]]));
  }
  return lines;
}
