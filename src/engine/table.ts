// All that a screen or a plain mode talks to. A replay offers only a `Table`, a network game adds
// `Controls`, and a game on this machine offers all four.

import type { Player } from "./record.ts";
import type { Bot, GameTypes, Outcome, Refused, Seat } from "./rules.ts";

/** Called after each move, anyone's, with what it caused. */
export type TableListener<T extends GameTypes> = (events: readonly T["event"][]) => void;

/** A game as one seat sees it. */
export interface Table<T extends GameTypes> {
  readonly players: readonly Player[];
  /** Whose view this is. Between two people at one keyboard, it follows the turn. */
  readonly seat: Seat;
  /** Every event so far, so that a resumed game can rebuild its log. */
  readonly events: readonly T["event"][];
  view(): T["view"];
  outcome(): Outcome | undefined;
  /** Returns a function that stops listening. */
  listen(listener: TableListener<T>): () => void;
}

export interface MoveOptions {
  /** The screen's own move, which alone is no reason to save. */
  readonly unasked?: boolean;
  /** Another person's seat at this keyboard, where both move at once. */
  readonly seat?: Seat;
}

/** Playing that seat. */
export interface Controls<T extends GameTypes> {
  /** Whether `play` is expected now. */
  isMyTurn(): boolean;
  /** At a local table, any bot's reply is played before it returns. In real time it awaits a tick. */
  play(move: T["move"], options?: MoveOptions): Refused | undefined;
  /**
   * Only where the rules are run elsewhere, so that `play` cannot know the answer. Plays a move, and
   * settles once it is refused, or the table's listeners have heard of it.
   */
  send?(move: T["move"]): Promise<Refused | undefined>;
  /** Notes that the player had help, so that the game sets no records. */
  markAssisted(): void;
}

/** The time to wait before the next move, in milliseconds. */
export type Pace<T extends GameTypes> = (view: T["view"]) => number;

/** Lending the seat to a bot. Once that has moved, the game sets no records. */
export interface Autopilot<T extends GameTypes> {
  readonly isOnAutopilot: boolean;
  /** Without a pace, the bot plays as fast as it can. */
  handOver(bot: Bot<T>, pace?: Pace<T>): void;
  /** Stops the ticking too, so that nobody is caught unready. */
  takeBack(): void;
}

/** The table's clock, which runs in a real-time game and under a paced autopilot. */
export interface Ticking {
  readonly isTicking: boolean;
  /** The bots that hold up this tick, or held up the last. Listeners hear when that changes. */
  readonly awaited: readonly Seat[];
  /** The first tick comes after a whole wait, so that pausing is no way to go faster. */
  startTicking(): void;
  /** Ticks as fast as the agents can answer, hurrying them, until the ticking is stopped. */
  fastForward(): void;
  /** Forgets any steering, and saves. Nothing moves until it starts again. */
  stopTicking(): void;
}

/** What a game offers to the person who is shown it. */
export interface Seating<T extends GameTypes> {
  readonly table: Table<T>;
  readonly controls?: Controls<T>;
  readonly autopilot?: Autopilot<T>;
  readonly ticking?: Ticking;
}
