// One player's shots, each beside the odds that it had. They are the coach's odds, from what the
// player knew at the time, so a lucky hit can be a poor shot and a miss the best one.

import type { Seat } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import { Berths } from "../bots/berths.ts";
import { shipChances } from "../bots/coach.ts";
import { type Cell, indexOfCell, sameCell } from "../rules/cells.ts";
import { type Shot, untriedCells } from "../rules/chart.ts";
import { newBattle, opponentOf, sideOf, takeShot } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import type { Battleship, Event, SeaView } from "../rules/types.ts";

export const COSTLIEST_MARKED = 3;
/** Most of the odds are estimates, so a cell must be this much likelier to count as better. */
const LEAST_COST = 0.01;

export interface Target extends Cell {
  /** Of a ship in this cell. */
  readonly chance: number;
}

export interface ReviewedShot extends Shot, Target {
  /** Among this player's shots, from 0. */
  readonly index: number;
  readonly turn: Turn;
  /** Where it might have gone instead, if anywhere was better. */
  readonly better: Target | undefined;
  /** The chance of a hit that it gave away. */
  readonly cost: number;
}

/** A salvo is chosen before any of it is answered, so all its shots share one sea. */
export interface Turn {
  readonly shots: readonly Shot[];
  readonly sea: SeaView;
  /** By cell, in reading order. */
  readonly chances: Float64Array;
}

export class Review {
  readonly setup: Setup;
  readonly seat: Seat;
  readonly shots: readonly Shot[];
  readonly #berths: Berths;
  /** For each shot: the shots of its turn, and the index of the first of those. */
  readonly #volleys: { readonly shots: readonly Shot[]; readonly first: number }[] = [];
  readonly #reviewed = new Map<number, ReviewedShot>();

  constructor(setup: Setup, events: readonly Event[], seat: Seat) {
    this.setup = setup;
    this.seat = seat;
    this.#berths = new Berths(setup);
    const turns = events.filter((event) => event.type === "fired").filter((it) => it.seat === seat);
    this.shots = turns.flatMap(({ shots }) => shots);
    for (const { shots } of turns) {
      const first = this.#volleys.length;
      this.#volleys.push(...shots.map(() => ({ shots, first })));
    }
  }

  /** From 0 to 1: how many of the shots have been weighed. */
  get progress(): number {
    return this.#reviewed.size / this.shots.length;
  }

  /** Weighs one more turn, which is bounded work. False if none was left. */
  weighNext(): boolean {
    const next = this.shots.findIndex((_, index) => !this.#reviewed.has(index));
    if (next >= 0) this.#weigh(next);
    return next >= 0;
  }

  /** Weighs its turn, if that has yet to be done. */
  at(index: number): ReviewedShot {
    if (!this.#reviewed.has(index)) this.#weigh(index);
    const shot = this.#reviewed.get(index);
    if (!shot) throw new RangeError(`There is no shot ${index + 1}.`);
    return shot;
  }

  /** Weighs whatever is left, which on a large sea is too much for one frame. */
  all(): ReviewedShot[] {
    return this.shots.map((_, index) => this.at(index));
  }

  /** The worst first. A shot that cost nothing is never among them. */
  costliest(): ReviewedShot[] {
    return this.all()
      .filter(({ cost }) => cost > 0)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, COSTLIEST_MARKED);
  }

  #weigh(index: number): void {
    const volley = this.#volleys[index];
    if (!volley) return;
    const { shots, first } = volley;
    const side = sideOf(newBattle(this.setup), opponentOf(this.seat));
    for (const shot of this.shots.slice(0, first)) takeShot(this.setup, side, shot);
    const sea = { ...side.chart, afloat: side.afloat, ships: null };
    const turn = { shots, sea, chances: shipChances(this.#berths, sea) };

    // The weakest shot is held against the best cell passed over, the next against the next, and
    // so on. The costs then add up to the hits by which the best possible salvo would beat this one.
    const targets = likeliestCells(this.setup, turn);
    const passedOver = targets.filter((cell) => !shots.some((shot) => sameCell(shot, cell)));
    const weakestFirst = shots
      .map((shot, at) => ({ ...shot, index: first + at, chance: chanceAt(this.setup, turn, shot) }))
      .sort((a, b) => a.chance - b.chance);
    for (const [rank, shot] of weakestFirst.entries()) {
      const rival = passedOver[rank];
      const better = rival && rival.chance - shot.chance >= LEAST_COST ? rival : undefined;
      const cost = better ? better.chance - shot.chance : 0;
      this.#reviewed.set(shot.index, { ...shot, turn, better, cost });
    }
  }
}

/** One for each player who fired, starting with the table's own. */
export function reviewsOf(table: Table<Battleship>): Review[] {
  return [table.seat, opponentOf(table.seat)]
    .map((seat) => new Review(table.view().rules, table.events, seat))
    .filter(({ shots }) => shots.length > 0);
}

/** Every cell that could be fired at in a turn, the likeliest first. */
export function likeliestCells(setup: Setup, turn: Turn): Target[] {
  return untriedCells(turn.sea)
    .map((cell) => ({ ...cell, chance: chanceAt(setup, turn, cell) }))
    .sort((a, b) => b.chance - a.chance);
}

function chanceAt(setup: Setup, { chances }: Turn, cell: Cell): number {
  return chances[indexOfCell(setup, cell)] ?? 0;
}
