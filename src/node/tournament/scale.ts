// How ratings are written and drawn, in the terminal and in the report alike.

import type { Standing } from "../../engine/tournament/standings.ts";
import type { Tournament } from "./tournament.ts";

export interface Scale {
  /** Round values, to label an axis with. */
  readonly ticks: readonly number[];
  /** How far along a value lies, from 0 to 1. */
  along(value: number): number;
}

const MOST_TICKS = 5;

export function scaleOver(values: readonly number[]): Scale {
  const least = Math.min(...values);
  const most = Math.max(...values, least + 1);
  const rough = (most - least) / MOST_TICKS;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const ticks: number[] = [];
  for (let tick = Math.ceil(least / step) * step; tick <= most; tick += step) ticks.push(tick);
  return { ticks, along: (value) => (value - least) / (most - least) };
}

export function ratingScale(standings: readonly Standing[]): Scale {
  return scaleOver(standings.flatMap(({ low, high }) => [low, high]));
}

export function ratingText({ format }: Tournament, rating: number): string {
  return format === "duels" ? String(Math.round(rating)) : rating.toFixed(1);
}

export function intervalText(tournament: Tournament, { low, high }: Standing): string {
  return `${ratingText(tournament, low)} to ${ratingText(tournament, high)}`;
}

export function measureText(measure: number | null): string {
  return measure === null ? "-" : measure.toFixed(measure >= 1000 ? 0 : 1);
}

export function percentText(share: number | null): string {
  return share === null ? "-" : `${Math.round(100 * share)}%`;
}

export function ratingMeaning({ format }: Tournament): string {
  return format === "duels"
    ? "Ratings are Bradley-Terry, on Elo's scale: a lead of 400 is odds of ten to one."
    : "A rating is the percentage of rivals that a bot outdoes on the same deal.";
}

export const PROGRESS_HEADING = "Progress";

export function progressMeaning({ progress }: Tournament): string {
  return `${PROGRESS_HEADING} is the share ${progress} in games lost or forfeited.`;
}
