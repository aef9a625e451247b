// What a game supplies so that it can be played in a room, which knows no game by name.

import type { GenericSchema } from "valibot";
import type { Match } from "../../engine/match.ts";
import type { Steering } from "../../engine/person.ts";
import type { Random } from "../../engine/random.ts";
import type { GameTypes, Rulebook } from "../../engine/rules.ts";

interface SeatRange {
  readonly least: number;
  readonly most: number;
}

interface CommonRoomGame<T extends GameTypes> {
  readonly rulebook: Rulebook<T>;
  readonly seats: SeatRange;
  /** The built-in bot that fills a seat unless another is asked for. */
  readonly usualBot: string;
  /** The least time that a room's bot takes over a turn, so that people can follow it. */
  readonly botPaceMs: number;
  /** What a bot is told before it plays, if anything. It is the same at every table. */
  briefing?(): Promise<T["briefing"]>;
  /** A client reads back with these what the room wrote with `JSON.stringify`. */
  readonly viewSchema: GenericSchema<unknown, T["view"]>;
  readonly eventSchema: GenericSchema<unknown, T["event"]>;
  /**
   * Checks a stranger's JSON, where undefined asks for the usual game. Throws a `Problem` for what
   * is past the room's limits. It reads no file, and is quick whatever it is given.
   */
  offer(options: unknown, seats: number): Promise<Offer<T>>;
}

/** The rules of one table. */
export interface Offer<T extends GameTypes> {
  /** In a few words, which all can see. */
  readonly description: string;
  /** One setup for a match, or one for each leg of a race. The first `people` seats are people's. */
  deal(random: Random, seats: number, people: number): Promise<readonly T["setup"][]>;
}

/** All play in one match. */
export interface MatchGame<T extends GameTypes> extends CommonRoomGame<T> {
  readonly kind: "match";
  /** Holds nothing that any seat does not know. Once a match is over, all are shown everything. */
  watcherView(match: Match<T>): T["view"];
  /** Whether this seat may give its move before its turn, as when both place their fleets. */
  mayMoveEarly?(view: T["view"]): boolean;
  readonly tempo?: RoomTempo<T>;
}

export interface RoomTempo<T extends GameTypes> {
  tickMs(view: T["view"]): number;
  /** How long play stands still before the first tick. */
  readonly countdownMs: number;
  /** How long it stands still after these events, with its countdown, or 0. */
  breakMs(events: readonly T["event"][]): number;
  steering(): Steering<T>;
}

export const RACE_COUNTDOWN_MS = 3000;

/** Each plays the same games for one, called legs, and sees only their own. */
export interface RaceGame<T extends GameTypes> extends CommonRoomGame<T> {
  readonly kind: "race";
  /** How long people are given to get ready, before anyone is shown a game. */
  readonly countdownMs?: number;
  /** After this, those who have not finished are placed as they stand. */
  timeLimitMs(legs: number): number;
  /** `played` are the legs that one racer has begun. Most points win, and then whoever was first. */
  standing(played: readonly Match<T>[], legs: number): RaceStanding;
}

/** All can see it, so it must not help anyone. */
export interface RaceStanding {
  readonly points: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly detail: string;
}

export type RoomGame<T extends GameTypes> = MatchGame<T> | RaceGame<T>;

/** Undefined unless the game is played in real time. */
export function tempoOf<T extends GameTypes>(game: RoomGame<T>): RoomTempo<T> | undefined {
  return game.kind === "match" ? game.tempo : undefined;
}
