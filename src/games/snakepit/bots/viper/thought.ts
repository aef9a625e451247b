// One move's thinking: a search one turn deep, then two, and so on until the work runs out.
//
// It comes in slices. At the end of one the search just unwinds, and the next starts it again: the
// table holds all that was finished, so it is back where it was in a few steps.

import type { Random } from "../../../../engine/random.ts";
import type { Thinking } from "../../../../engine/rules.ts";
import { bestMix, drawFrom } from "./gamble.ts";
import type { Networks } from "./judge.ts";
import { listMyMoves, listReplies, playReply } from "./moves.ts";
import { MAX_TURNS, type Position } from "./position.ts";
import { BEYOND_ALL, hopeOf, SURE } from "./scores.ts";
import { Search } from "./search.ts";

/** Slices grow from the one to the other, since code that has not been run yet is far slower. */
const FIRST_SLICE = 50_000;
const FULL_SLICE = 1_000_000;
const WORK_PER_MIX = 10_000;
/** With no safe move that scores this much, viper gambles. In a duel it is one chance in eight. */
const GRIM = -2000;
/** Among several rivals every chance is smaller, and they will not really gang up. */
const GRIM_IN_A_CROWD = -4000;

/** Work that pauses whenever a slice is spent. */
type Task<Result> = Generator<void, Result, void>;

export class Thought {
  /** The ways that viper can go, with the best so far first. */
  ways: number[];
  /** What viper can count on, by the deepest search that has finished. */
  score = 0;
  depth = 0;
  readonly search: Search;
  readonly #root: Position;
  readonly #budget: number;
  readonly #roll: number;
  /** The ways that are known to lose against the right replies. */
  readonly #doomed = new Set<number>();

  constructor(root: Position, networks: Networks, budget: number, random: Random) {
    const moves = new Int32Array(4);
    this.ways = random.shuffled(moves.subarray(0, listMyMoves(root, moves)));
    this.search = new Search(root, networks, budget);
    this.#root = root;
    this.#budget = budget;
    this.#roll = random.fraction();
  }

  /** Gives the way to go. */
  *think(): Thinking<number> {
    const { search } = this;
    let slice = FIRST_SLICE;
    for (const _ of this.#deepen()) {
      if (search.work >= this.#budget || (yield)) break;
      slice = Math.min(FULL_SLICE, Math.floor(1.5 * slice));
      search.limit = Math.min(search.work + slice, this.#budget);
    }
    return this.ways[0] ?? 0;
  }

  *#deepen(): Task<void> {
    const grim = this.#root.rivalsLeft > 1 ? GRIM_IN_A_CROWD : GRIM;
    let isOver = false;
    for (let depth = 1; depth < MAX_TURNS && !isOver; depth++) {
      if (this.score >= grim) yield* this.#playSafe(depth);
      isOver = this.score < grim ? yield* this.#gamble(depth) : this.score > SURE;
      this.depth = depth;
      // There was no limit until now, so that even the first slice gives a sound move.
      if (depth === 1) this.search.limit = Math.min(FIRST_SLICE, this.#budget);
    }
  }

  /** Finds the way whose worst case is best. Any answer on the way to that is put to use at once. */
  *#playSafe(depth: number): Task<void> {
    let best = -BEYOND_ALL;
    for (const way of this.ways) {
      const isFirst = best === -BEYOND_ALL;
      if (!isFirst && (yield* this.#scoreOf(way, depth, best, best + 1)) <= best) continue;
      const score = yield* this.#scoreOf(way, depth, best, BEYOND_ALL);
      if (score <= best) continue;
      best = score;
      const untried = this.ways.find((other) => !this.#doomed.has(other));
      this.#prefer(this.#doomed.has(way) ? (untried ?? way) : way);
    }
    this.score = best;
  }

  *#scoreOf(way: number, depth: number, alpha: number, beta: number): Task<number> {
    const score = yield* this.#finish(() =>
      this.search.scoreOfWay(this.#root, way, depth, alpha, beta),
    );
    if (score < -SURE) this.#doomed.add(way);
    return score;
  }

  /** Scores every way against every reply, and plays the odds. Says whether all are decided. */
  *#gamble(depth: number): Task<boolean> {
    const root = this.#root;
    const ways = this.ways.toSorted();
    const list = new Int32Array(4 * root.snakes.length);
    const replies = list.subarray(0, listReplies(root, depth, list));
    const scores: number[][] = [];
    for (const way of ways) {
      const row: number[] = [];
      root.me.way = way;
      for (const reply of replies) {
        const next = playReply(root, reply);
        const search = () => this.search.scoreOf(next, depth - 1, -BEYOND_ALL, BEYOND_ALL);
        row.push(yield* this.#finish(search));
      }
      scores.push(row);
    }
    const mix = bestMix(scores.map((row) => row.map(hopeOf)));
    this.search.work += WORK_PER_MIX;
    this.#prefer(ways[drawFrom(mix, this.#roll)] ?? 0);
    this.score = Math.max(...scores.map((row) => Math.min(...row)));
    return scores.flat().every((score) => Math.abs(score) > SURE);
  }

  /** Runs a search again in each slice, until it gets to the end. */
  *#finish(search: () => number): Task<number> {
    for (;;) {
      this.search.isInterrupted = false;
      const score = search();
      if (!this.search.isInterrupted) return score;
      yield;
    }
  }

  #prefer(way: number): void {
    this.ways = [way, ...this.ways.filter((other) => other !== way)];
  }
}
