import type { Seat } from "../../../engine/rules.ts";
import type { Direction } from "../../../field/maps/grid.ts";

export type Phase = "paused" | "counting" | "playing" | "skipping" | "break";

/** Where a round stands, whether this machine keeps the time or a room does. */
export interface Progress {
  readonly phase: Phase;
  /** The number that a countdown has reached. */
  readonly count: number;
  /** From the end of a round until the next countdown, though the table has gone on already. */
  readonly isRoundOver: boolean;
  /** The way that a person has chosen, until the snakes have moved. */
  aimOf(seat: Seat, turn: number): Direction | undefined;
  steer(seat: Seat, direction: Direction): void;
}
