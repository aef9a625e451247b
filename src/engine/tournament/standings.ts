import { bradleyTerry } from "./bradley-terry.ts";
import { pairedRatings } from "./paired.ts";
import { type Finished, resultsByBot, type SeatResult } from "./results.ts";
import type { Format } from "./schedule.ts";
import { type Estimate, mean, sum } from "./statistics.ts";

export interface Standing extends Estimate {
  readonly name: string;
  /** From 1. Bots that are level share a rank. */
  readonly rank: number;
  readonly games: number;
  /** These four add up to `games`: a forfeit is not counted among the losses. */
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly forfeits: number;
  /** Late or broken replies, in a game that forgives them. */
  readonly lapses: number;
  /** The mean of the arena's measure, over the games that have one. */
  readonly measure: number | null;
  /** How far it got, on average, in the games that it lost or forfeited: from 0 to 1. */
  readonly progress: number | null;
  /** The bots from which these games cannot tell it apart, best first. */
  readonly closeTo: readonly string[];
}

/** Best first. Equal ratings are parted by forfeits, and then by how far the losses got. */
export function standingsOf(
  format: Format,
  names: readonly string[],
  games: readonly Finished[],
): Standing[] {
  const ratings = (format === "duels" ? bradleyTerry : pairedRatings)(games, names.length);
  const results = resultsByBot(games, names.length);
  const rows = names
    .map((name, bot) => {
      const { rating, low, high } = ratings.of(bot);
      const estimate = { rating: rounded(rating), low: rounded(low), high: rounded(high) };
      return { bot, name, ...tallyOf(results[bot] ?? []), ...estimate };
    })
    .sort(compareRows);
  return rows.map(({ bot, name, ...figures }) => ({
    name,
    rank: rows.findIndex((row) => compareRows(row, figures) === 0) + 1,
    ...figures,
    closeTo: rows
      .filter((rival) => rival.bot !== bot && !ratings.differ(bot, rival.bot))
      .map((rival) => rival.name),
  }));
}

type Figures = Omit<Standing, "name" | "rank" | "closeTo">;

function compareRows(a: Figures, b: Figures): number {
  return b.rating - a.rating || a.forfeits - b.forfeits || (b.progress ?? 0) - (a.progress ?? 0);
}

function tallyOf(results: readonly SeatResult[]): Omit<Figures, keyof Estimate> {
  const those = (kind: SeatResult["result"]): SeatResult[] =>
    results.filter(({ result }) => result === kind);
  const meanOf = (values: readonly number[]): number | null =>
    values.length > 0 ? rounded(mean(values)) : null;
  return {
    games: results.length,
    wins: those("won").length,
    draws: those("drawn").length,
    losses: those("lost").length,
    forfeits: those("forfeited").length,
    lapses: sum(results.map(({ lapses }) => lapses)),
    measure: meanOf(results.flatMap(({ measure }) => measure ?? [])),
    progress: meanOf([...those("lost"), ...those("forfeited")].map(({ progress }) => progress)),
  };
}

/** So that the last bits of a sum cannot part two bots that are level. */
function rounded(value: number): number {
  return Number(value.toFixed(4));
}
