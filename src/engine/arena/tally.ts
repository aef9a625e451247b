// The results of many games, in one number each. Tallies merge to the same figures in any order.

import type { Result } from "../outcome.ts";
import type { GameTypes } from "../rules.ts";
import { MoveTimes, type MoveTimesData } from "./move-times.ts";
import type { ArenaGame } from "./referee.ts";
import { addTo, mergeInto, noSums, type Sums } from "./sums.ts";

const FORFEITS_NAMED = 5;
/** Progress is summed in whole steps, since a sum of fractions depends on their order. */
export const PROGRESS_STEPS = 10_000;

export interface NamedGame {
  /** Counted from 1. */
  readonly number: number;
  readonly won: boolean;
  /** Null for a game that is left out of the figures. */
  readonly measure: number | null;
  readonly reason: string;
  /** How far it got, from 0 to 1. */
  readonly progress?: number;
  /** Of a forfeit: the move that was not made, counted from 1, and the view that it was to answer. */
  readonly move?: number;
  readonly view?: unknown;
  /** Such as "a crash". */
  readonly kind?: string;
  /** Of the error that a function threw. */
  readonly stack?: string;
  /** The opponent that forfeited. The other fields are then about it. */
  readonly bot?: string;
}

export interface Ending {
  readonly result: Result;
  readonly reason: string;
  readonly games: number;
}

export interface Lapses {
  readonly bot: string;
  /** A plural phrase, such as "late replies". */
  readonly what: string;
  readonly count: number;
}

interface Forfeits {
  count: number;
  first: readonly NamedGame[];
}

interface RankedGame {
  readonly game: NamedGame;
  /** Compared in order, and higher is worse. */
  readonly badness: readonly number[];
}

/** Only what can be sent between threads. */
export interface TallyData {
  readonly results: Record<Result, number>;
  readonly progress: Sums;
  readonly scores: Sums;
  readonly endings: Map<string, Ending>;
  readonly lapses: Map<string, Lapses>;
  readonly forfeits: Forfeits;
  readonly rivalForfeits: Forfeits;
  worst?: RankedGame;
  readonly times: MoveTimesData;
}

const RESULTS: readonly Result[] = ["won", "drawn", "lost"];

export class Tally {
  /** By game; NaN for one that is left out. Tallies that are to be merged share this array. */
  readonly measures: Float64Array;
  readonly times = new MoveTimes();
  readonly data: TallyData = {
    results: { won: 0, drawn: 0, lost: 0 },
    progress: noSums(),
    scores: noSums(),
    endings: new Map(),
    lapses: new Map(),
    forfeits: { count: 0, first: [] },
    rivalForfeits: { count: 0, first: [] },
    times: this.times.data,
  };
  readonly #bot: string;
  readonly #first: number;

  /** `first` is the index of the game whose measure comes first. */
  constructor(bot: string, measures: Float64Array, first = 0) {
    this.#bot = bot;
    this.measures = measures;
    this.#first = first;
  }

  add<T extends GameTypes>(index: number, played: ArenaGame<T>): void {
    const { data } = this;
    const { result, won, measure = null, progress, score, fault } = played;
    const reason = played.match.outcome()?.reason ?? "";
    const number = index + 1;
    const game = { number, won, measure, reason, progress, ...fault };
    this.measures[index - this.#first] = measure ?? Number.NaN;
    data.results[result]++;
    addTo(data.progress, Math.round(progress * PROGRESS_STEPS));
    if (score !== null) addTo(data.scores, score);
    this.#addEnding({ result, reason: played.ending, games: 1 });
    if (fault) addForfeits(data.forfeits, { count: 1, first: [game] });
    for (const [what, count] of played.lapses) this.#addLapses({ bot: this.#bot, what, count });
    for (const { name: bot, fault: theirs, lapses } of played.rivals) {
      for (const [what, count] of lapses) this.#addLapses({ bot, what, count });
      if (!theirs) continue;
      const first = [{ number, bot, won: false, measure: null, ...theirs }];
      addForfeits(data.rivalForfeits, { count: 1, first });
    }
    const rank = fault ? RESULTS.length : RESULTS.indexOf(result);
    this.#keepWorse({ game, badness: [rank, played.shortfall, measure ?? 0, -number] });
  }

  merge(other: TallyData): void {
    const { data } = this;
    for (const result of RESULTS) data.results[result] += other.results[result];
    mergeInto(data.progress, other.progress);
    mergeInto(data.scores, other.scores);
    for (const ending of other.endings.values()) this.#addEnding(ending);
    for (const lapses of other.lapses.values()) this.#addLapses(lapses);
    addForfeits(data.forfeits, other.forfeits);
    addForfeits(data.rivalForfeits, other.rivalForfeits);
    if (other.worst) this.#keepWorse(other.worst);
    this.times.merge(other.times);
  }

  #addEnding({ result, reason, games }: Ending): void {
    const key = `${result} ${reason}`;
    const before = this.data.endings.get(key)?.games ?? 0;
    this.data.endings.set(key, { result, reason, games: before + games });
  }

  #addLapses({ bot, what, count }: Lapses): void {
    const key = `${bot} ${what}`;
    const before = this.data.lapses.get(key)?.count ?? 0;
    this.data.lapses.set(key, { bot, what, count: before + count });
  }

  #keepWorse(ranked: RankedGame): void {
    const { worst } = this.data;
    const differences = ranked.badness.map((value, at) => value - (worst?.badness[at] ?? 0));
    if (!worst || (differences.find((each) => each !== 0) ?? 0) > 0) this.data.worst = ranked;
  }
}

function addForfeits(forfeits: Forfeits, more: Forfeits): void {
  forfeits.count += more.count;
  forfeits.first = [...forfeits.first, ...more.first]
    .sort((a, b) => a.number - b.number)
    .slice(0, FORFEITS_NAMED);
}
