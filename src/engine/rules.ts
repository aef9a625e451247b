// A game is its setup, a seed and a list of moves. This is the contract that makes it so.

import type { GenericSchema } from "valibot";
import type { Random } from "./random.ts";

/** A player's place at the table, counted from 0. */
export type Seat = number;

/** The types that one game works with, bundled so that shared code takes one parameter. */
export interface GameTypes {
  /** Self-contained JSON: it names no file. */
  readonly setup: unknown;
  readonly state: unknown;
  readonly move: unknown;
  /** All that one seat may know. `JSON.stringify` of it is what an outside bot receives. */
  readonly view: unknown;
  /** Something that happened, holding only what every seat may know. */
  readonly event: unknown;
  /** JSON that a bot is told once, before its games, such as a word list. */
  readonly briefing: unknown;
}

/** Why a move cannot be played, in a sentence for the player. Nothing has changed. */
export class Refused {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export interface Outcome {
  /** Null when nobody won, as in a draw or a lost game for one. */
  readonly winner: Seat | null;
  /** A short phrase, such as "hit a wall". */
  readonly reason: string;
  /** By seat, from 1; seats may share one. Left out where the winner says it all. */
  readonly places?: readonly number[];
}

interface CommonRules<T extends GameTypes> {
  seats(setup: T["setup"]): number;
  start(setup: T["setup"], random: Random): { state: T["state"]; events: readonly T["event"][] };
  view(state: T["state"], seat: Seat): T["view"];
  /** @internal The view with nothing hidden, for watching a finished game between bots. */
  openView?(state: T["state"], seat: Seat): T["view"];
  outcome(state: T["state"]): Outcome | undefined;
  /** Reads the short text that records and outside bots use. */
  parseMove(text: string): T["move"] | Refused;
  /** One line with no `;`, which separates moves in a record, nor `|` if it is part of a joint move. */
  formatMove(move: T["move"]): string;
}

/** The rules of a game in which one seat moves at a time. */
export interface TurnRules<T extends GameTypes> extends CommonRules<T> {
  toMove(state: T["state"]): Seat;
  /** Changes `state` in place. A refusal changes nothing and draws nothing from `random`. */
  play(state: T["state"], move: T["move"], random: Random): readonly T["event"][] | Refused;
}

/** The rules of a game in which several seats choose unseen, and then move at once. */
export interface JointRules<T extends GameTypes> extends CommonRules<T> {
  /** Never empty before the game is over. */
  movers(state: T["state"]): readonly Seat[];
  check(state: T["state"], seat: Seat, move: T["move"]): Refused | undefined;
  /**
   * Whether, among more than two seats, the rest play on after one forfeits. `playJoint` then gets
   * that seat's reason in place of its move, and must never make it a mover again.
   * @internal
   */
  readonly outlastsForfeits?: boolean;
  /** Changes `state` in place, given a checked move for each mover, in the movers' order. */
  playJoint(
    state: T["state"],
    moves: ReadonlyMap<Seat, T["move"]>,
    random: Random,
    forfeits: ReadonlyMap<Seat, string>,
  ): readonly T["event"][];
}

/** Synchronous, and bounded by a count of work. Whatever it remembers is only a cache. */
export type Bot<T extends GameTypes> = (view: T["view"], random: Random) => T["move"];

/**
 * A move being worked out. It yields after every millisecond or two of work, and is resumed with
 * whether the move is wanted at once. If so, it should return the best that it has.
 */
export type Thinking<Move> = Generator<void, Move, boolean>;

export type SlicedBot<T extends GameTypes> = (
  view: T["view"],
  random: Random,
) => Thinking<T["move"]>;

export interface BuiltInBot<T extends GameTypes> {
  readonly name: string;
  readonly summary: string;
  /** One bot may play many games in turn. An opponent in a local game gets no briefing. */
  create(briefing?: T["briefing"]): Bot<T>;
  /** @internal For one that could hold up a frame. Unless it is hurried, it makes the same moves. */
  createSliced?(): SlicedBot<T>;
}

export interface Scoring<T extends GameTypes> {
  /** A plural noun, such as "shots". */
  readonly unit: string;
  readonly better: "higher" | "lower";
  /** Null where a game has no score, as a lost battle has none. */
  score(state: T["state"], seat: Seat): number | null;
  /** A short label, the same exactly for setups whose scores compare. The opponent is added. */
  category(setup: T["setup"]): string;
}

/** All of a game that needs no screen. */
export interface Rulebook<T extends GameTypes> {
  readonly name: string;
  /** Raised when the same setup, seed and moves would no longer give the same game. */
  readonly version: number;
  /** The version before this one, under which its records go on being played. */
  readonly previous?: Rulebook<T>;
  readonly rules: TurnRules<T> | JointRules<T>;
  /** Accepts exactly the setups within the game's limits. */
  readonly setupSchema: GenericSchema<unknown, T["setup"]>;
  readonly scoring: Scoring<T>;
  readonly bots: readonly BuiltInBot<T>[];
}

export interface TurnRulebook<T extends GameTypes> extends Rulebook<T> {
  readonly previous?: TurnRulebook<T>;
  readonly rules: TurnRules<T>;
}

export interface JointRulebook<T extends GameTypes> extends Rulebook<T> {
  readonly previous?: JointRulebook<T>;
  readonly rules: JointRules<T>;
}
