// What the result card says: as much as it has room for, the verdict first of all.

import type { Outcome } from "../../../engine/rules.ts";
import type { ResultCard } from "../../../kit/play.ts";
import type { Line } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import { count, wrapWithin } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import type { View } from "../rules/types.ts";
import { explain, type Meaning } from "../words/meanings.ts";
import { wrongLetters } from "./tally.ts";

const MOST_WIDTH = 64;

export function resultCard(
  view: View,
  outcome: Outcome,
  meaning: Meaning | undefined,
  area: Rect,
): ResultCard {
  const width = cardTextWidth(area);
  let rowsLeft = area.height - 2;
  const take = (text: string, style: Style = {}): Line[] => {
    const rows = text === "" ? [] : wrapWithin(text, { width, height: rowsLeft });
    rowsLeft -= rows.length;
    return rows.map((row) => [[row, style]]);
  };
  const verdict = take(verdictOn(view, outcome), { color: "muted" });
  const definition = take(view.clue ?? (meaning ? explain(meaning, view.word) : ""));
  const word = take(view.word ?? "", { bold: true });
  const gap = take(" ");
  const misses = take(view.wrong && `Wrong: ${wrongLetters(view, width - 7)}`, { color: "muted" });
  const lines = [...word, ...definition, ...gap, ...verdict, ...misses];
  return { result: outcome.winner === 0 ? "won" : "lost", area, lines };
}

export function cardTextWidth({ width }: Rect): number {
  return Math.min(MOST_WIDTH, width - (width > 42 ? 6 : 4));
}

function verdictOn({ word, chancesLeft }: View, { winner, reason }: Outcome): string {
  if (winner === 0) return `Found with ${count(chancesLeft, "chance")} left`;
  return word === null ? reason : "Out of chances";
}
