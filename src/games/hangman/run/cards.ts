// What is said after each word of a run, and after the last.

import type { ResultCard, Session } from "../../../kit/play.ts";
import { placeAmongBests } from "../../../kit/standing.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import { wrapWithin } from "../../../ui/text.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { cardTextWidth } from "../screen/result.ts";
import { hearts } from "../screen/tally.ts";
import { lives, points, sumOf, wordsFound } from "./standing.ts";
import type { Award, HangmanRun, View } from "./types.ts";

const MUTED = { color: "muted" } as const;

/** `prompt` goes in the bottom border. */
export function drawAward(canvas: Canvas, view: View, award: Award, prompt: string): void {
  const gained: Line = [
    [`+${points(award.worth + award.bonus)}`, { color: "warning", bold: true }],
    [`  ${sumOf(award)}`, MUTED],
  ];
  const livesBack = award.livesBack > 0 ? `+${lives(award.livesBack)}` : "Lives";
  const stock: Line = [
    [`${livesBack}  `, { color: "rose", bold: true }],
    ...hearts(view, cardTextWidth(canvas.bounds) - livesBack.length - 2, canvas.ascii),
  ];
  const isClean = view.wrong === "" && view.hint === null;
  panel(canvas, canvas.bounds, { color: "good" }).middle(
    underMeaning(view, [gained, stock], canvas.bounds),
  );
  const headline = isClean ? " FLAWLESS! " : " FOUND! ";
  canvas.centre(0, [" ", [headline, { color: "good", bold: true, inverse: true }], " "]);
  if (prompt) canvas.centre(canvas.height - 1, ` ${prompt} `, { color: "accent", bold: true });
}

/** A run that ends is no defeat: its score is the headline. */
export function runResult(session: Session<HangmanRun>, area: Rect): ResultCard {
  const view = session.table.view();
  const place = placeAmongBests(session, view.score);
  const facts: Line[] = [[[wordsFound(view), { bold: true }]], ...(place ? [place] : [])];
  return {
    result: session.table.outcome()?.winner === 0 ? "won" : "drawn",
    headline: points(view.score).toUpperCase(),
    lines: underMeaning(view, facts, area),
    area,
  };
}

/** The facts always show. Then come the meaning, the word and a gap, as far as there is room. */
function underMeaning({ word, clue }: View, facts: readonly Line[], area: Rect): Line[] {
  const height = area.height - 2 - facts.length;
  const meaning = clue ? wrapWithin(clue, { width: cardTextWidth(area), height }) : [];
  const spare = height - meaning.length;
  const heading: Line[] = spare > 0 ? [[[word ?? "", { bold: true }]]] : [];
  return [...heading, ...meaning, ...(spare > 1 ? [""] : []), ...facts];
}
