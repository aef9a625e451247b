import type { Player } from "./record.ts";
import type { Bot, GameTypes, Outcome, Refused, Seat } from "./rules.ts";

/** Called after each move, anyone's, with what it caused. */
export type TableListener<T extends GameTypes> = (events: readonly T["event"][]) => void;

/** All that a screen or a plain mode talks to, be it a local game, a socket or a replay. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly players: readonly Player[];
  /** Whose view this is. Between two people at one keyboard, it follows the turn. */
  readonly seat: Seat;
  /** Every event so far, so that a resumed game can rebuild its log. */
  readonly events: readonly T["event"][];
  view(): T["view"];
  outcome(): Outcome | undefined;
  /** Whether `play` is expected now. Never so in a replay. */
  isMyTurn(): boolean;
  /** In a local game, listeners have heard this move and any bot's reply when it returns. */
  play(move: T["move"]): Refused | undefined;
  /** Like `play`, for a move that the screen makes by itself: alone, it is no reason to save. */
  playUnasked(move: T["move"]): Refused | undefined;
  /** What `bot` would play now. The game then sets no records. */
  consult(bot: Bot<T>): T["move"];
  /** Notes that the player had some other help, so that the game sets no records. */
  markAssisted(): void;
  /** Saves now. Only a real-time game need ask, when it pauses. */
  checkpoint(): void;
  /** Returns a function that stops listening. */
  listen(listener: TableListener<T>): () => void;
}
