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
  /** Null when nobody won, as in a lost game for one. */
  readonly winner: Seat | null;
  /** A short phrase, such as "hit a wall". */
  readonly reason: string;
}

export interface Rules<T extends GameTypes> {
  seats(setup: T["setup"]): number;
  start(setup: T["setup"], random: Random): { state: T["state"]; events: readonly T["event"][] };
  toMove(state: T["state"]): Seat;
  /** Changes `state` in place. A refusal changes nothing and draws nothing from `random`. */
  play(state: T["state"], move: T["move"], random: Random): readonly T["event"][] | Refused;
  view(state: T["state"], seat: Seat): T["view"];
  outcome(state: T["state"]): Outcome | undefined;
  /** Reads the short text that records and outside bots use. */
  parseMove(text: string): T["move"] | Refused;
  /** One line with no semicolon, which is what separates moves in a record. */
  formatMove(move: T["move"]): string;
}

/** Synchronous, and bounded by a count of work. Whatever it remembers is only a cache. */
export type Bot<T extends GameTypes> = BotMethod<T>["choose"];

// Declared as a method so that games with different types can share one list.
interface BotMethod<T extends GameTypes> {
  choose(view: T["view"], random: Random): T["move"];
}

export interface BuiltInBot<T extends GameTypes> {
  readonly name: string;
  readonly summary: string;
  /** One bot may play many games in turn. An opponent in a local game gets no briefing. */
  create(briefing?: T["briefing"]): Bot<T>;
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
export interface Rulebook<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** Raised when the same setup, seed and moves would no longer give the same game. */
  readonly version: number;
  readonly rules: Rules<T>;
  /** Accepts exactly the setups within the game's limits. */
  readonly setupSchema: GenericSchema<unknown, T["setup"]>;
  readonly scoring: Scoring<T>;
  readonly bots: readonly BuiltInBot<T>[];
}
