// Alpha-beta search. A turn is taken as two plies: viper moves, and the rivals reply as if they had
// seen it. So a score is one that viper can count on, whatever they guess.

import { blend, neededFor } from "./blend.ts";
import { Judge, type Networks } from "./judge.ts";
import { listMyMoves, listReplies, type Move, playReply } from "./moves.ts";
import { Ordering } from "./ordering.ts";
import { MAX_TURNS, type Position } from "./position.ts";
import { BEYOND_ALL, drawAfter, lossIn, SURE, WIN } from "./scores.ts";
import { AT_LEAST, AT_MOST, EXACT, moveOf, scoreOf, settles, Table } from "./table.ts";

const NO_MOVE = -1;
/** A line goes on past its depth by up to this many turns, while a snake has only one way to go. */
const OVERRUN = 2;

export class Search {
  /** A unit takes about the same time on any board: a nanosecond or two. */
  work = 0;
  positions = 0;
  /** Once `work` passes this, the search is interrupted: it unwinds, and its score means nothing. */
  limit = Number.POSITIVE_INFINITY;
  isInterrupted = false;
  readonly #judge: Judge;
  readonly #table: Table;
  /** Each deeper search passes through the positions at which the last one stopped. */
  readonly #judgements: Table;
  readonly #ordering: Ordering;
  /** A list of moves for each ply, so that the search makes no garbage. */
  readonly #lists: Int32Array[] = [];
  readonly #hasRivals: boolean;
  readonly #workPerPosition: number;

  constructor(root: Position, networks: Networks, budget: number) {
    this.#judge = new Judge(root.terrain, networks);
    this.#table = new Table(budget / 1000);
    this.#judgements = new Table(budget / 1000);
    this.#ordering = new Ordering(root.terrain.cells);
    this.#hasRivals = root.rivalsLeft > 0;
    this.#workPerPosition = 120 * root.snakes.length + 3 * root.terrain.words;
  }

  /** Viper's score, looking `depth` turns ahead. It is exact only between `alpha` and `beta`. */
  scoreOf(position: Position, depth: number, alpha: number, beta: number): number {
    this.positions++;
    this.work += this.#workPerPosition;
    const { me, turn } = position;
    const areRivalsOut = this.#hasRivals && position.rivalsLeft === 0;
    if (me.health === 0) return areRivalsOut ? drawAfter(turn) : lossIn(position);
    if (areRivalsOut) return WIN - turn;
    if (turn >= MAX_TURNS) return this.#judgementOf(position);
    if (depth <= 0) {
      const goesOn = depth > -OVERRUN && isForced(position);
      return goesOn
        ? this.#choose(position, true, depth, alpha, beta)
        : this.#judgementOf(position);
    }
    const now = this.#judgementOf(position);
    const low = neededFor(now, alpha + 1) - 1;
    return blend(now, this.#choose(position, true, depth, low, neededFor(now, beta)));
  }

  /** The same, if viper goes this way. */
  scoreOfWay(position: Position, way: number, depth: number, alpha: number, beta: number): number {
    position.me.way = way;
    return negated(this.#choose(position, false, depth, negated(beta), negated(alpha)));
  }

  #judgementOf(position: Position): number {
    const entry = this.#judgements.find(position.key);
    if (entry !== 0) return scoreOf(entry);
    const score = this.#judge.scoreOf(position);
    this.work += this.#judge.work;
    this.#judgements.store(position.key, score, 0, EXACT, NO_MOVE);
    return score;
  }

  /** The best score for the side that is choosing, from its own point of view. */
  #choose(position: Position, isMine: boolean, depth: number, alpha: number, beta: number): number {
    const key = isMine ? position.key : position.keyWithMyWay();
    const entry = this.#table.find(key);
    if (settles(entry, depth + OVERRUN, alpha, beta)) return scoreOf(entry);
    this.isInterrupted = this.work > this.limit;
    if (this.isInterrupted) return 0;

    const moves = this.#listFor(position, isMine);
    const count = isMine ? listMyMoves(position, moves) : listReplies(position, depth, moves);
    const hint = entry === 0 ? NO_MOVE : moveOf(entry);
    let best = -BEYOND_ALL;
    let bestMove = hint;
    for (let index = 0; index < count && best < beta; index++) {
      const move = this.#ordering.pick(position, moves, index, count, hint);
      const bar = Math.max(alpha, best);
      // The first move is usually the best. So a later one gets a full search only if it clears the
      // bar in two cheaper ones, which ask only yes or no: a turn less deep, and then at full depth.
      let score = BEYOND_ALL;
      if (index > 0 && depth > 1) {
        if (best > -SURE) score = this.#after(position, isMine, move, depth - 1, bar, bar + 1);
        if (score > bar && beta > bar + 1) {
          score = this.#after(position, isMine, move, depth, bar, bar + 1);
        }
      }
      if (score > bar) score = this.#after(position, isMine, move, depth, bar, beta);
      if (this.isInterrupted) return 0;
      if (score > bar || bestMove === NO_MOVE) bestMove = move;
      best = Math.max(best, score);
    }
    if (best > alpha && count > 1)
      this.#ordering.learn(position, moves, bestMove, Math.max(1, depth));
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.#table.store(key, best, depth + OVERRUN, bound, bestMove);
    return best;
  }

  #after(
    position: Position,
    isMine: boolean,
    move: Move,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (this.isInterrupted) return 0;
    if (isMine) return this.scoreOfWay(position, move, depth, alpha, beta);
    const next = playReply(position, move);
    return negated(this.scoreOf(next, depth - 1, negated(beta), negated(alpha)));
  }

  #listFor(position: Position, isMine: boolean): Int32Array {
    const ply = 2 * position.turn + (isMine ? 0 : 1);
    this.#lists[ply] ??= new Int32Array(4 * position.snakes.length);
    return this.#lists[ply];
  }
}

/** Whether viper or its only rival has no choice, which makes a judgement unsafe and a turn cheap. */
function isForced(position: Position): boolean {
  if (position.rivalsLeft > 1) return position.exitsFrom(position.me.head) <= 1;
  for (const { head, health } of position.snakes) {
    if (health > 0 && position.exitsFrom(head) <= 1) return true;
  }
  return false;
}

/** The other side's view of a score. `-score` could be -0, which would make every score a float. */
function negated(score: number): number {
  return 0 - score;
}
