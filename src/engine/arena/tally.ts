// The results of many games, in one number each. Tallies merge to the same figures in any order.

import type { GameTypes } from "../rules.ts";
import { MoveTimes, type MoveTimesData } from "./move-times.ts";
import type { ArenaGame } from "./referee.ts";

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
  wins: number;
  forfeits: number;
  firstForfeits: readonly NamedGame[];
  worst?: NamedGame;
  readonly times: MoveTimesData;
}

export class Tally {
  /** By game; NaN for one that is left out. Tallies that are to be merged share this array. */
  readonly measures: Float64Array;
  readonly times = new MoveTimes();
  readonly data: TallyData = { wins: 0, forfeits: 0, firstForfeits: [], times: this.times.data };

  constructor(measures: Float64Array) {
    this.measures = measures;
  }

  add<T extends GameTypes>({ index, won, measure, match }: ArenaGame<T>): void {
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
    this.data.wins += wins;
    this.data.forfeits += forfeits;
    this.data.firstForfeits = [...this.data.firstForfeits, ...named]
      .sort((a, b) => a.number - b.number)
      .slice(0, FORFEITS_NAMED);
    if (worst && (!this.data.worst || isWorse(worst, this.data.worst))) this.data.worst = worst;
  }
}

function isWorse(a: NamedGame, b: NamedGame): boolean {
  if (a.won !== b.won) return !a.won;
  if (a.measure === b.measure) return a.number < b.number;
  return (a.measure ?? Number.POSITIVE_INFINITY) > (b.measure ?? Number.POSITIVE_INFINITY);
}
