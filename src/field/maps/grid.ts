export type Direction = "up" | "down" | "left" | "right";

/** Counted from 0 at the top left corner of the map, border included. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A map as text, a string to a row: `#` is a wall, `.` is empty and `@` is where the head starts. */
export type Rows = readonly string[];

export interface SnakeMap {
  readonly name: string;
  readonly rows: Rows;
}

/** A point as one number, `y * width + x`, so that it can index a typed array. */
export type Cell = number;

export const WALL = "#";
export const EMPTY = ".";
export const START = "@";

export const DIRECTIONS: readonly Direction[] = ["right", "down", "up", "left"];
export const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;
/** What a step adds to x and to y. */
export const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/** A map's geometry. Its edges join, so whatever leaves on one side enters on the other. */
export class Grid {
  readonly rows: Rows;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly #symbols: string;

  constructor(rows: Rows) {
    this.rows = Object.freeze([...rows]);
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    this.size = this.width * this.height;
    this.#symbols = rows.join("");
  }

  /** Where the map's `@` is, if it has one. */
  get mark(): Cell | undefined {
    const cell = this.#symbols.indexOf(START);
    return cell < 0 ? undefined : cell;
  }

  isWall(cell: Cell): boolean {
    return this.#symbols[cell] === WALL;
  }

  cellAt({ x, y }: Point): Cell {
    return y * this.width + x;
  }

  pointOf(cell: Cell): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  neighbour(cell: Cell, direction: Direction): Cell {
    const { width, size } = this;
    switch (direction) {
      case "right":
        return (cell + 1) % width === 0 ? cell + 1 - width : cell + 1;
      case "left":
        return cell % width === 0 ? cell - 1 + width : cell - 1;
      case "down":
        return (cell + width) % size;
      case "up":
        return (cell - width + size) % size;
    }
  }

  /** Undefined unless the cells are neighbours. */
  directionBetween(from: Cell, to: Cell): Direction | undefined {
    return DIRECTIONS.find((direction) => this.neighbour(from, direction) === to);
  }

  /** The open cells, grouped so that a snake can get from any cell of a room to any other. */
  rooms(): Cell[][] {
    const seen = new Uint8Array(this.size);
    const rooms: Cell[][] = [];
    const enter = (room: Cell[], cell: Cell): void => {
      if (seen[cell] || this.isWall(cell)) return;
      seen[cell] = 1;
      room.push(cell);
    };
    for (let first = 0; first < this.size; first++) {
      if (seen[first] || this.isWall(first)) continue;
      const room: Cell[] = [];
      enter(room, first);
      for (let next = 0; next < room.length; next++) {
        const cell = room[next] ?? first;
        enter(room, this.neighbour(cell, "right"));
        enter(room, this.neighbour(cell, "down"));
        enter(room, this.neighbour(cell, "up"));
        enter(room, this.neighbour(cell, "left"));
      }
      rooms.push(room);
    }
    return rooms;
  }
}
