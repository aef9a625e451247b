import type { Cell, Direction, Grid, Point, Rows, SnakeMap } from "../../../field/maps/grid.ts";
import type { EmptyCells } from "./empty-cells.ts";

export interface Setup extends SnakeMap {
  /** Whether the map's border wall is taken away. */
  readonly wrap: boolean;
  /** From 1 to 10. The rules ignore it, but only scores made at one speed can be compared. */
  readonly speed: number;
  /** Whether food keeps to the cells that lie on a circuit. Left out when it does not. */
  readonly fairFood?: boolean;
}

export type Obstacle = "wall" | "body";

export interface State {
  readonly setup: Setup;
  readonly grid: Grid;
  /** How long the snake is when it has won. */
  readonly capacity: number;
  /** Every cell that the snake has been on, in order. The last `length` of them are the snake. */
  readonly track: Cell[];
  readonly empty: EmptyCells;
  length: number;
  heading: Direction;
  /** Undefined once the map is full. */
  food: Cell | undefined;
  hunger: number;
  crashedInto: Obstacle | undefined;
}

/** Snake hides nothing but where the next food will fall. */
export interface View {
  readonly mapName: string;
  /** `map[y][x]` is `#` for a wall. Any other character is open. */
  readonly map: Rows;
  readonly width: number;
  readonly height: number;
  readonly speed: number;
  /** Present only in a game with fair food. */
  readonly fairFood?: boolean;
  readonly head: Point;
  readonly heading: Direction;
  /** The whole snake, from head to tail. */
  readonly body: readonly Point[];
  readonly length: number;
  /** The length at which the snake fills the map. */
  readonly capacity: number;
  /** Null once the map is full. */
  readonly food: Point | null;
  readonly eaten: number;
  readonly steps: number;
  /** Steps since the last meal. */
  readonly hunger: number;
  /**
   * The cells that the tail has left since the last meal, latest first, so that it continues
   * `body`. It starts afresh after twice `capacity` steps without one.
   */
  readonly trail: readonly Point[];
}

export type Event =
  | { readonly kind: "ate"; readonly at: Point }
  | { readonly kind: "crashed"; readonly at: Point; readonly into: Obstacle }
  | { readonly kind: "filled" };

export interface Snake {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Direction;
  readonly view: View;
  readonly event: Event;
  /** The view says it all. */
  readonly briefing: null;
}
