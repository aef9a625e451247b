// Where the snake starts: heading right, at the map's `@` or in the middle. If it does not fit
// there it takes the nearest place where it does, and if it can, one with a clear run ahead.

import { type Cell, DIRECTIONS, type Direction, type Grid, OPPOSITE } from "./grid.ts";

export const START_LENGTH = 4;
const CLEAR_RUN = 4;

export interface Start {
  /** Tail first. */
  readonly snake: readonly Cell[];
  readonly heading: Direction;
  /** Every cell that the snake can reach, its own included. */
  readonly room: readonly Cell[];
}

/** Undefined if the map has no straight run of cells for the snake and its first step. */
export function findStart(grid: Grid): Start | undefined {
  const { mark } = grid;
  const wanted =
    mark ?? grid.cellAt({ x: Math.floor(grid.width / 2), y: Math.floor(grid.height / 2) });
  const rooms = grid.rooms().sort((a, b) => b.length - a.length);
  const markedRoom = mark === undefined ? [] : rooms.filter((room) => room.includes(mark));
  for (const room of [...markedRoom, ...rooms]) {
    const start =
      (room.includes(wanted) ? startAt(grid, room, wanted, "right", 1) : undefined) ??
      nearestStart(grid, room, wanted, CLEAR_RUN) ??
      nearestStart(grid, room, wanted, 1);
    if (start) return start;
  }
  return undefined;
}

function nearestStart(grid: Grid, room: Cell[], wanted: Cell, run: number): Start | undefined {
  const target = grid.pointOf(wanted);
  let nearest: Start | undefined;
  let leastDistance = Number.POSITIVE_INFINITY;
  for (const head of room) {
    const { x, y } = grid.pointOf(head);
    const distance = Math.abs(x - target.x) + Math.abs(y - target.y);
    for (const heading of DIRECTIONS) {
      const start = distance < leastDistance && startAt(grid, room, head, heading, run);
      if (!start) continue;
      nearest = start;
      leastDistance = distance;
    }
  }
  return nearest;
}

function startAt(
  grid: Grid,
  room: Cell[],
  head: Cell,
  heading: Direction,
  run: number,
): Start | undefined {
  const span = heading === "left" || heading === "right" ? grid.width : grid.height;
  if (span <= START_LENGTH || !openRun(grid, head, heading, 1 + run)) return undefined;
  const snake = openRun(grid, head, OPPOSITE[heading], START_LENGTH)?.reverse();
  return snake && { snake, heading, room };
}

function openRun(grid: Grid, from: Cell, direction: Direction, length: number): Cell[] | undefined {
  const cells: Cell[] = [];
  for (let cell = from; cells.length < length; cell = grid.neighbour(cell, direction)) {
    if (grid.isWall(cell)) return undefined;
    cells.push(cell);
  }
  return cells;
}
