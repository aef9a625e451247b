import type { Direction, Point, Rows } from "../../../field/maps/grid.ts";
import { START_LENGTH } from "../../../field/maps/start.ts";
import type { State, View } from "./types.ts";

/** After this many steps without a meal, the trail starts afresh. No sensible route is as long. */
export function trailLimit(capacity: number): number {
  return 2 * capacity;
}

/**
 * A view that costs the same at any length. The snake's track is only ever added to, so it is
 * enough to note where it ended, and to list the body when someone asks.
 */
export class Snapshot implements View {
  readonly mapName: string;
  readonly map: Rows;
  readonly width: number;
  readonly height: number;
  readonly speed: number;
  declare readonly fairFood?: boolean;
  readonly head: Point;
  readonly heading: Direction;
  readonly length: number;
  readonly capacity: number;
  readonly food: Point | null;
  readonly eaten: number;
  readonly steps: number;
  readonly hunger: number;
  readonly #state: State;
  readonly #trackLength: number;
  #body: Point[] | undefined;

  constructor(state: State) {
    const { grid, setup, track } = state;
    this.mapName = setup.name;
    this.map = grid.rows;
    this.width = grid.width;
    this.height = grid.height;
    this.speed = setup.speed;
    if (setup.fairFood) this.fairFood = true;
    this.head = grid.pointOf(track[track.length - 1] ?? 0);
    this.heading = state.heading;
    this.length = state.length;
    this.capacity = state.capacity;
    this.food = state.food === undefined ? null : grid.pointOf(state.food);
    this.eaten = state.length - START_LENGTH;
    this.steps = track.length - START_LENGTH;
    this.hunger = state.hunger;
    this.#state = state;
    this.#trackLength = track.length;
  }

  get body(): readonly Point[] {
    this.#body ??= this.#lookBack(0, this.length);
    return this.#body;
  }

  get trail(): readonly Point[] {
    return this.#lookBack(this.length, this.hunger % trailLimit(this.capacity));
  }

  toJSON(): View {
    return { ...this, body: this.body, trail: this.trail };
  }

  #lookBack(skipped: number, count: number): Point[] {
    const { grid, track } = this.#state;
    const end = this.#trackLength - skipped;
    return track
      .slice(end - count, end)
      .reverse()
      .map((cell) => grid.pointOf(cell));
  }
}
