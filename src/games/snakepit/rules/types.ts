import type { Seat } from "../../../engine/rules.ts";
import type { Direction, Point, Rows, SnakeMap } from "../../../field/maps/grid.ts";
import type { Board } from "./board.ts";

/** `rows` are the board itself, so an open one has no wall round it. */
export interface Setup extends SnakeMap {
  /** Whether a head that leaves one edge enters at the other. */
  readonly wrap: boolean;
  readonly snakes: number;
  /** The rounds that a snake must win. With 1 there is a single round, which may be drawn. */
  readonly firstTo: number;
  /** From 1 to 10. The rules ignore it, but only scores made at one speed can be compared. */
  readonly speed: number;
  /** How many of the first seats are people's, if any. The rules ignore it, but a bot need not. */
  readonly people?: number;
}

export type Cause = "starved" | "wall" | "itself" | "body" | "head" | "forfeit";

/** How a snake went out. */
export interface Exit {
  readonly cause: Cause;
  /** Whose body or head it met. */
  readonly by?: Seat;
  /** For a forfeit: what the bot did. */
  readonly reason?: string;
}

export interface PitSnake {
  /** Head first. A segment that is doubled is listed twice. */
  readonly body: readonly Point[];
  readonly health: number;
  /** Null until its first move of the round. */
  readonly lastMove: Direction | null;
  /** Null while it is in. After that its body is off the board, and is kept only as it last was. */
  readonly out: Exit | null;
}

/** All that is on the board. */
export interface Position {
  /** By seat, with those that are out. */
  readonly snakes: readonly PitSnake[];
  readonly food: readonly Point[];
}

export interface State {
  readonly setup: Setup;
  readonly board: Board;
  position: Position;
  /** Counted from 1. */
  round: number;
  /** The turns played in this round. */
  turn: number;
  /** By seat: its place in this round, which is 1 until it goes out. */
  places: number[];
  /** By seat: the rounds that it has won. */
  readonly wins: number[];
  /** By seat: the greatest length that it has had. */
  readonly longest: number[];
  isOver: boolean;
}

/** Cells that cost health. Our own games have none, but another engine's may. */
interface Hazards {
  /** A cell that is listed twice costs twice as much. */
  readonly cells: readonly Point[];
  /** What a head loses for ending a turn on one, unless it eats there. */
  readonly damage: number;
}

/** Snakepit hides nothing but the others' moves, and where food will fall. `y` counts downward. */
export interface View extends Position {
  readonly mapName: string;
  /** `map[y][x]` is `#` for a wall. Any other character is open. */
  readonly map: Rows;
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly hazards?: Hazards;
  /** Which of `snakes` is this seat's. */
  readonly you: Seat;
  /** The turns played in this round. */
  readonly turn: number;
  /** Counted from 1. */
  readonly round: number;
  readonly firstTo: number;
  /** By seat: the rounds that it has won. */
  readonly wins: readonly number[];
  readonly speed: number;
  /** How many of the first seats are people's. Absent among bots alone. */
  readonly people?: number;
}

export interface RoundEnded {
  readonly type: "round-ended";
  readonly round: number;
  readonly turns: number;
  /** Null for a draw. */
  readonly winner: Seat | null;
  /** How it ended, since the view goes straight on to the next round. */
  readonly position: Position;
}

export type Event =
  | { readonly type: "ate"; readonly seat: Seat; readonly at: Point; readonly length: number }
  | { readonly type: "out"; readonly seat: Seat; readonly exit: Exit; readonly turn: number }
  | RoundEnded;

export interface Snakepit {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Direction;
  readonly view: View;
  readonly event: Event;
  /** The view says it all. */
  readonly briefing: null;
}
