// The standings as rows of text, for the screen and for plain output alike.

import { count, grouped, padded, textWidth } from "../ui/text.ts";
import { findPlayable, isScoreChase } from "./catalogue.ts";
import type { Score } from "./store/scores.ts";
import { dailyStreak, type Standing, standingsOf } from "./store/standings.ts";

export const STANDING_HEADINGS = ["Settings", "Played", "Won", "Best", "Streak", "Longest"];
export const COLUMNS_OF_WINS = ["Won", "Streak", "Longest"];

export function standingCells({
  category,
  games,
  wins,
  best,
  streak,
  bestStreak,
}: Standing): string[] {
  const figures = [games.length, wins, best, streak, bestStreak];
  return [category, ...figures.map((figure) => (figure === undefined ? "-" : grouped(figure)))];
}

export function scoreTable(scores: readonly Score[], today: string): string[] {
  const standings = standingsOf(scores);
  if (standings.length === 0) return ["No games have been finished yet."];
  const width = standings.reduce((most, { category }) => Math.max(most, textWidth(category)), 8);
  const line = ([category = "", ...figures]: readonly string[]): string =>
    `  ${padded(category, width)}${figures.map((figure) => figure.padStart(9)).join("")}`;

  return [...new Set(standings.map(({ game }) => game))].flatMap((name, index) => {
    const own = standings.filter(({ game }) => game === name);
    const streak = dailyStreak(scores, name, today);
    const daily = streak > 0 ? `, daily streak ${count(streak, "day")}` : "";
    const hasNoWins = isScoreChase(name) && own.every(({ wins }) => wins === 0);
    const isKept = STANDING_HEADINGS.map((each) => !(hasNoWins && COLUMNS_OF_WINS.includes(each)));
    const rows = [STANDING_HEADINGS, ...own.map(standingCells)];
    return [
      ...(index > 0 ? [""] : []),
      `${findPlayable(name)?.title ?? name} (scored in ${own[0]?.games[0]?.unit}${daily})`,
      ...rows.map((row) => line(row.filter((_, at) => isKept[at]))),
    ];
  });
}
