import { UsageProblem } from "../problem.ts";
import type { GameTypes } from "../rules.ts";
import type { Arena, Contest } from "./contest.ts";
import type { NamedGame, Tally } from "./tally.ts";

export const DEFAULT_ARENA_SEED = "arena";
export const MAX_ARENA_GAMES = 10_000_000;
const MOST_BINS = 12;

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface ArenaReport {
  readonly game: string;
  readonly bot: string;
  /** The rules in a few words. */
  readonly rules: string;
  readonly seed: string;
  readonly games: number;
  readonly wins: number;
  /** What the next figures count, such as "shots". Fewer is better. */
  readonly measure: string;
  /** How many games they cover. With none, they are null. */
  readonly measured: number;
  readonly mean: number | null;
  readonly stderr: number | null;
  readonly median: number | null;
  readonly max: number | null;
  readonly histogram: readonly Bin[];
  readonly moveMs: { readonly mean: number; readonly p99: number; readonly max: number };
  /** A loss if there was one, and otherwise the win with the highest measure. */
  readonly worst: NamedGame | null;
  /** Games lost by a fault of the bot, such as an illegal move, and the first five of them. */
  readonly forfeits: number;
  readonly firstForfeits: readonly NamedGame[];
}

export function gamesToPlay<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  contest: Contest<T>,
  wanted: number | undefined,
): number {
  if (contest.games !== undefined && wanted !== undefined) {
    throw new UsageProblem(
      `This contest is always ${contest.games} games, so give no number of games.`,
    );
  }
  const games = contest.games ?? wanted ?? arena.defaultGames;
  if (Number.isInteger(games) && games >= 1 && games <= MAX_ARENA_GAMES) return games;
  throw new UsageProblem(
    `The number of games must be a whole number from 1 to ${MAX_ARENA_GAMES}.`,
  );
}

/** Sorts the tally's measures in place, to need no second copy of them. */
export function reportOf<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  contest: Contest<T>,
  entrant: { readonly bot: string; readonly seed: string },
  tally: Tally,
): ArenaReport {
  const all = tally.measures.sort();
  // NaN sorts last.
  const sorted = all.subarray(0, all.findLastIndex((measure) => !Number.isNaN(measure)) + 1);
  const { wins, worst, forfeits, firstForfeits } = tally.data;
  return {
    game: arena.rulebook.name,
    bot: entrant.bot,
    rules: contest.description,
    seed: entrant.seed,
    games: all.length,
    wins,
    measure: arena.measure,
    measured: sorted.length,
    ...figuresOf(sorted),
    histogram: histogramOf(sorted),
    moveMs: tally.times.summary(),
    worst: worst ?? null,
    forfeits,
    firstForfeits,
  };
}

function figuresOf(sorted: Float64Array): Pick<ArenaReport, "mean" | "stderr" | "median" | "max"> {
  const { length } = sorted;
  const [lower, upper, max] = [
    sorted[Math.floor((length - 1) / 2)],
    sorted[Math.floor(length / 2)],
    sorted.at(-1),
  ];
  if (lower === undefined || upper === undefined || max === undefined) {
    return { mean: null, stderr: null, median: null, max: null };
  }
  const mean = sorted.reduce((sum, measure) => sum + measure, 0) / length;
  const squares = sorted.reduce((sum, measure) => sum + (measure - mean) ** 2, 0);
  const stderr = length > 1 ? Math.sqrt(squares / (length - 1) / length) : 0;
  return { mean, stderr, median: (lower + upper) / 2, max };
}

function histogramOf(sorted: Float64Array): Bin[] {
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (least === undefined || most === undefined) return [];
  const width = roundWidth((most - least + 1) / MOST_BINS);
  const first = Math.floor(least / width);
  const counts = new Array<number>(Math.floor(most / width) - first + 1).fill(0);
  for (const measure of sorted) {
    const bin = Math.floor(measure / width) - first;
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return counts.map((games, bin) => ({
    from: (first + bin) * width,
    to: (first + bin + 1) * width - 1,
    games,
  }));
}

/** The least of 1, 2, 5, 10, 20, 50 and so on that is at least `width`. */
function roundWidth(width: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(width)));
  return power * ([1, 2, 5].find((step) => step * power >= width) ?? 10);
}
