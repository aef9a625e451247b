// The results of many games, in one number each. Tallies merge to the same figures in any order.

import type { GameTypes } from "../rules.ts";
import { MoveTimes, type MoveTimesData } from "./move-times.ts";
import type { Referee } from "./referee.ts";

const FORFEITS_NAMED = 5;

export interface NamedGame {
  /** Counted from 1. */
  readonly number: number;
  readonly won: boolean;
  /** Null for a game that is left out of the figures. */
  readonly measure: number | null;
  readonly reason: string;
}

export interface TallyData {
  readonly wins: number;
  readonly forfeits: number;
  readonly firstForfeits: readonly NamedGame[];
  readonly worst: NamedGame | undefined;
  readonly times: MoveTimesData;
}

export class Tally {
  /** By game; NaN for one that is left out. Tallies that are to be merged share this array. */
  readonly measures: Float64Array;
  readonly times = new MoveTimes();
  #wins = 0;
  #forfeits = 0;
  #firstForfeits: NamedGame[] = [];
  #worst: NamedGame | undefined;

  constructor(measures: Float64Array) {
    this.measures = measures;
  }

  get data(): TallyData {
    return {
      wins: this.#wins,
      forfeits: this.#forfeits,
      firstForfeits: this.#firstForfeits,
      worst: this.#worst,
      times: this.times.data,
    };
  }

  add<T extends GameTypes>({ index, won, measure, match }: Referee<T>): void {
    const reason = match.outcome()?.reason ?? "";
    const game = { number: index + 1, won, measure: measure ?? null, reason };
    this.measures[index] = measure ?? Number.NaN;
    this.#count(Number(won), match.ending ? 1 : 0, match.ending ? [game] : [], game);
  }

  merge({ wins, forfeits, firstForfeits, worst, times }: TallyData): void {
    this.#count(wins, forfeits, firstForfeits, worst);
    this.times.merge(times);
  }

  #count(wins: number, forfeits: number, named: readonly NamedGame[], worst?: NamedGame): void {
    this.#wins += wins;
    this.#forfeits += forfeits;
    this.#firstForfeits = [...this.#firstForfeits, ...named]
      .sort((a, b) => a.number - b.number)
      .slice(0, FORFEITS_NAMED);
    if (worst && (!this.#worst || isWorse(worst, this.#worst))) this.#worst = worst;
  }
}

function isWorse(a: NamedGame, b: NamedGame): boolean {
  if (a.won !== b.won) return !a.won;
  if (a.measure === b.measure) return a.number < b.number;
  return (a.measure ?? Number.POSITIVE_INFINITY) > (b.measure ?? Number.POSITIVE_INFINITY);
}
