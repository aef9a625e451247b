// Between the room, which knows who is there, and its tables, which know what they play.

import type { GameRecord } from "../../../engine/record.ts";
import type { News, RoomResult } from "../news.ts";

/** A player or a guest. It outlasts their connections. */
export interface Member {
  /** A player's is the same after a restart. It is never sent to anyone. */
  readonly id: string;
  readonly name: string;
  readonly kind: "person" | "program";
}

/** A finished game's record, for one of its players. */
export interface Handout {
  readonly member: string;
  /** The same if it is handed out again after a restart. At most 40 characters. */
  readonly id: string;
  readonly seat: number;
  readonly isOfRace: boolean;
  readonly record: GameRecord;
}

export interface Finished {
  /** The same if the game is finished again after a restart, and it then counts once. */
  readonly id: string;
  readonly result: RoomResult;
  /** In the order of the result's players. Undefined for the room's own bots. */
  readonly members: readonly (string | undefined)[];
  readonly handouts: readonly Handout[];
}

/** What the tables may ask of the room. */
export interface Hall {
  /** Does nothing for a member who is not connected. */
  send(member: string, news: News): void;
  /** The list of tables, or who is at them, has changed. */
  changed(): void;
  /** Counts a game at this member's table and gives 0, or else how long to wait before asking again. */
  claimGame(member: string): number;
  /** Stores the result and the records, and hands those out. False if they could not be stored. */
  finished(game: Finished): boolean;
}
