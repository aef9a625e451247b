// Medals and bonuses, as the campaign's screens show them.

import type { Line, Span } from "../../../ui/canvas.ts";
import { capitalised } from "../../../ui/text.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { type Level, type Medal, medalsOf, medalsWon, nextMedal } from "../progress.ts";
import type { Bonus } from "./types.ts";

const MEDAL_COLORS = { bronze: "flame", silver: "calm", gold: "warning" } as const;
const FIRST_DIGIT = 9;

export function inColorOf({ name }: Medal, text: string): Span {
  return [text, { color: MEDAL_COLORS[name], bold: true }];
}

/** A star for each medal that `score` earns, in the colour of the best, and a dot for each other. */
export function stars(level: Level, score: number | undefined): Span[] {
  const won = medalsWon(level, score);
  const top = won.at(-1);
  const missing: Span = ["·".repeat(medalsOf(level).length - won.length), { color: "faint" }];
  return top ? [inColorOf(top, "★".repeat(won.length)), missing] : [missing];
}

/** What the next medal takes, for a player whose best is `best`. */
export function nextNeed(level: Level, best: number | undefined): Span[] {
  const medal = nextMedal(level, best);
  if (!medal) return [["Every medal is won", { color: "good" }]];
  const need = medal.name === "bronze" ? `eat ${level.target}` : `score ${medal.score}`;
  return [inColorOf(medal, capitalised(medal.name)), `: ${need}`];
}

/** From 9 down to 1, over a bonus's life. */
export function countdown({ stepsLeft, life }: Bonus<unknown>): string {
  return String(Math.ceil((FIRST_DIGIT * stepsLeft) / life));
}

/** Longest first. */
export function bonusGauges({ stepsLeft, life }: Bonus<unknown>): Line[] {
  const labelled = (label: string, width: number): Line => [
    [label, { color: "warning", bold: true }],
    ...gauge(stepsLeft / life, width, "warning"),
  ];
  return [labelled("Bonus! ", 18), labelled("Bonus! ", 9), labelled("★", 9)];
}
