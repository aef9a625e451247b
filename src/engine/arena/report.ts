import type { GameTypes, Scoring } from "../rules.ts";
import type { Arena, Contest } from "./contest.ts";
import { type Average, addTo, averageOf, noSums, type Sums } from "./sums.ts";
import { type Ending, type Lapses, type NamedGame, PROGRESS_STEPS, type Tally } from "./tally.ts";

export const DEFAULT_ARENA_SEED = "arena";
const MOST_BINS = 12;

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

interface MeanScore extends Average {
  readonly unit: string;
  readonly better: "higher" | "lower";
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
  /** A forfeit, or else the loss that got least far, a draw, or the win with the highest measure. */
  readonly worst: NamedGame | null;
  /** Games lost by a fault of the bot, such as an illegal move, and the first five of them. */
  readonly forfeits: number;
  readonly firstForfeits: readonly NamedGame[];
  /** The bots in the other seats. */
  readonly against?: readonly string[];
  readonly draws?: number;
  /** The measure over every game, where one that is left out of `mean` counts as `penalty`. */
  readonly overall?: (Average & { readonly penalty: number }) | null;
  /** How far it got, over every game: 1 for a win, 0 for a forfeit, and a share of `of` between. */
  readonly progress?: Average & { readonly of: string };
  /** The game's own score, over the games that have one. */
  readonly score?: MeanScore | null;
  /** The commonest first. */
  readonly endings?: readonly Ending[];
  readonly opponentForfeits?: number;
  readonly firstOpponentForfeits?: readonly NamedGame[];
  /** Replies that were wrong, in a game whose rules forgive them. */
  readonly lapses?: readonly Lapses[];
}

/** Later additions are optional in the released type, but a report always has them. */
export type FullReport = Required<ArenaReport>;

/** Sorts the tally's measures in place, to need no second copy of them. */
export function reportOf<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  contest: Contest<T>,
  run: { readonly bot: string; readonly against: readonly string[]; readonly seed: string },
  tally: Tally,
): FullReport {
  const all = tally.measures.sort();
  // NaN sorts last.
  const sorted = all.subarray(0, all.findLastIndex((measure) => !Number.isNaN(measure)) + 1);
  const { results, worst, forfeits, rivalForfeits, ...counts } = tally.data;
  const { against } = run;
  return {
    game: arena.rulebook.name,
    bot: run.bot,
    against,
    rules: contest.description + (against.length > 0 ? `, against ${against.join(", ")}` : ""),
    seed: run.seed,
    games: all.length,
    wins: results.won,
    draws: results.drawn,
    measure: arena.measure,
    measured: sorted.length,
    ...figuresOf(sorted),
    histogram: histogramOf(sorted),
    overall: overallOf(all, contest.penalty),
    progress: { of: arena.progress, ...averageOf(counts.progress, PROGRESS_STEPS) },
    score: scoreOf(arena.rulebook.scoring, counts.scores),
    endings: inKeyOrder(counts.endings).sort((a, b) => b.games - a.games),
    moveMs: tally.times.summary(),
    worst: worst?.game ?? null,
    forfeits: forfeits.count,
    firstForfeits: forfeits.first,
    opponentForfeits: rivalForfeits.count,
    firstOpponentForfeits: rivalForfeits.first,
    lapses: inKeyOrder(counts.lapses),
  };
}

function overallOf(measures: Float64Array, penalty?: number): FullReport["overall"] {
  if (penalty === undefined) return null;
  const sums = noSums();
  for (const measure of measures) addTo(sums, Number.isNaN(measure) ? penalty : measure);
  return { ...averageOf(sums), penalty };
}

function scoreOf<T extends GameTypes>(
  { unit, better }: Scoring<T>,
  scores: Sums,
): FullReport["score"] {
  return scores.count > 0 ? { unit, better, games: scores.count, ...averageOf(scores) } : null;
}

/** A map's own order depends on which thread finished first. */
function inKeyOrder<Value>(map: ReadonlyMap<string, Value>): Value[] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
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
