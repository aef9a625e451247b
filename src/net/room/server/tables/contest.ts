// Between a table and the game that is played at it, which is a match or a race.

import type { Clock } from "../../../../engine/clock.ts";
import type { GameTypes, Rulebook, Seat } from "../../../../engine/rules.ts";
import type { News, Racer } from "../../news.ts";
import type { Handout } from "../member.ts";
import type { RoomHost } from "../ports.ts";
import type { Attendee } from "./company.ts";
import type { Step } from "./journal-format.ts";

/** Why a seat gave up, as its record says. */
export const REASONS = {
  resigned: "resignation",
  dropped: "lost the connection",
  removed: "was removed from the room",
  slow: "ran out of time",
  deserted: "no player was left",
  stopped: "the race was stopped",
  long: "the game went on too long",
};

/** All that decides a game, besides its moves. */
export interface Deal<T extends GameTypes> {
  readonly id: string;
  readonly rulebook: Rulebook<T>;
  /** A match has one. */
  readonly legs: readonly Leg<T>[];
}

export interface Leg<T extends GameTypes> {
  readonly setup: T["setup"];
  readonly seed: string;
}

/** A member at the table who is connected. A watcher has no seat. */
export interface Listener {
  readonly member: string;
  readonly seat: Seat | null;
}

export interface Ending {
  /** By seat, from 1. */
  readonly places: readonly number[];
  readonly handouts: readonly Handout[];
}

/** What a game may ask of its table. */
export interface Venue<T extends GameTypes> {
  readonly host: RoomHost<T>;
  /** Its timers end with the table, and a fault in one closes that table alone. */
  readonly clock: Clock;
  /** By seat. A latecomer to a race is added to it. */
  readonly lineup: readonly Attendee[];
  audience(): readonly Listener[];
  /** Whether any person plays or watches. If none does, there is nobody to go slowly for. */
  isFollowed(): boolean;
  send(member: string, news: News): void;
  /** Writes a step in the journal. Nobody may be told of it before. */
  note(step: Step): void;
  standingsChanged(): void;
  finished(ending: Ending): void;
  failed(error: unknown): void;
}

export interface MoveRequest {
  readonly game: string;
  readonly move: string;
  readonly at?: number;
}

export interface Contest {
  readonly racers?: readonly Racer[];
  /** While the clock of a race is running. */
  readonly endsInMs?: number;
  /** Takes a step from the journal again, before `start`. It tells nobody. */
  redo?(step: Step): void;
  /** If the journal has taken it to the end already, it only needs `start` to be finished. */
  readonly isOver: boolean;
  /** Sets the clocks and the bots going. */
  start(): void;
  /** Sends all that this listener may know. */
  show(listener: Listener): void;
  /** Throws a `Refusal` if the move cannot be played. */
  move(seat: Seat, request: MoveRequest): void;
  /** Takes a seat out of the game. It does nothing to one that is out already. */
  quit(seat: Seat, reason: string): void;
  /** Ends a race as it stands. `by` are the seats, if any, whose doing that is. */
  stop?(reason: string, by: readonly Seat[]): void;
  /** A racer has come late, or may have another name. */
  lineupChanged?(): void;
  close(): void;
}

export function onlyLeg<T extends GameTypes>({ legs: [leg] }: Deal<T>): Leg<T> {
  if (!leg) throw new Error("Nothing was dealt.");
  return leg;
}
