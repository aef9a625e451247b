// What the scores add up to.

import { dayBefore } from "../dates.ts";
import type { Score } from "./scores.ts";

/** One game at comparable settings. Bests and streaks count only the games that set records. */
export interface Standing {
  readonly game: string;
  readonly category: string;
  /** Oldest first, and never empty. */
  readonly games: Score[];
  wins: number;
  best: number | undefined;
  streak: number;
  bestStreak: number;
}

/** Most recently played first. */
export function standingsOf(scores: readonly Score[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const score of scores) {
    const { game, category } = score;
    const key = `${game}/${category}`;
    const fresh = { game, category, games: [], wins: 0, best: undefined, streak: 0, bestStreak: 0 };
    const standing: Standing = standings.get(key) ?? fresh;
    standings.delete(key);
    standings.set(key, standing);
    standing.games.push(score);
    if (score.won) standing.wins++;
    if (score.unranked) continue;
    if (score.score !== null && beats(score, standing.best)) standing.best = score.score;
    standing.streak = score.won ? standing.streak + 1 : 0;
    standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
  }
  return [...standings.values()].reverse();
}

export function standingIn(
  scores: readonly Score[],
  game: string,
  category: string,
): Standing | undefined {
  return standingsOf(
    scores.filter((score) => score.game === game && score.category === category),
  )[0];
}

/** The scores that count in a category, best first. */
export function rankedScores(scores: readonly Score[], game: string, category: string): number[] {
  const games = standingIn(scores, game, category)?.games ?? [];
  const order = games[0]?.better === "lower" ? 1 : -1;
  return games
    .flatMap(({ score, unranked }) => (unranked || score === null ? [] : score))
    .sort((a, b) => order * (a - b));
}

export function beats({ score, better }: Pick<Score, "score" | "better">, best?: number): boolean {
  if (score === null || best === undefined) return score !== null;
  return better === "higher" ? score > best : score < best;
}

/** The first attempt at a day's game, which is the one that counts. */
export function dailyResult(
  scores: readonly Score[],
  game: string,
  day: string,
): Score | undefined {
  return scores.find((score) => score.game === game && score.daily === day);
}

/** Days in a row with the daily game finished. It is not broken until a whole day has passed. */
export function dailyStreak(scores: readonly Score[], game: string, today: string): number {
  const days = new Set(scores.filter((score) => score.game === game).map(({ daily }) => daily));
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) {
    streak++;
  }
  return streak;
}

/** Such as "17 shots". */
export function scoreText({ score, unit }: Pick<Score, "score" | "unit">): string {
  if (score === null) return "no score";
  return `${score} ${score === 1 ? unit.replace(/s\b/, "") : unit}`;
}
