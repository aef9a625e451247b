import {
  type Cell,
  type Direction,
  Grid,
  type Point,
  type Rows,
} from "../../../field/maps/grid.ts";
import { findStart, type Start } from "../../../field/maps/start.ts";
import type { View } from "../rules/types.ts";
import { type Lanes, layLanes } from "./lanes.ts";

/** What a bot can work out from the map alone. */
export interface Board {
  readonly grid: Grid;
  readonly start: Start;
  readonly lanes: Lanes | undefined;
}

/** Runs `study` once for each map in turn, since a bot may play many games on one. */
export function perMap<Result>(study: (board: Board) => Result): (view: View) => Result {
  let known: { map: Rows; result: Result } | undefined;
  return ({ map }) => {
    if (!known || !isSameMap(known.map, map)) known = { map, result: study(boardOf(map)) };
    known.map = map;
    return known.result;
  };
}

/** The cells of points that a view lists from the head, in the order that the snake took them. */
export function fromTail(grid: Grid, points: readonly Point[]): Cell[] {
  return points.map((point) => grid.cellAt(point)).reverse();
}

/** The move to a neighbouring cell. With nowhere to go, the snake goes on and meets its end. */
export function moveTo(grid: Grid, view: View, cell: Cell | undefined): Direction {
  if (cell === undefined) return view.heading;
  return grid.directionBetween(grid.cellAt(view.head), cell) ?? view.heading;
}

function isSameMap(a: Rows, b: Rows): boolean {
  return a === b || (a.length === b.length && a.every((row, y) => row === b[y]));
}

function boardOf(map: Rows): Board {
  const grid = new Grid(map);
  const start = findStart(grid);
  if (!start) throw new RangeError("This is not the map of a game: it has no room for a snake.");
  return { grid, start, lanes: layLanes(grid, start) };
}
