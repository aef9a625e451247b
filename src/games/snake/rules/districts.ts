// Which cells lie on a circuit, and with which others.
//
// A district is an area in which any two cells lie on one circuit: in graph theory, a biconnected
// component. A dead end is in no district, and nor is a passage that is the only way between two.
// Two districts share one cell at most, so a snake that enters one must turn round inside it.

import { type Cell, DIRECTIONS, type Grid } from "../../../field/maps/grid.ts";

/** Two cells make no circuit, since the snake cannot turn straight back. */
const FEWEST_CELLS = 3;

/**
 * The districts that can be reached from `first`, largest first. This is Hopcroft and Tarjan's
 * depth-first search, with a stack of its own because a path may be 250,000 cells long.
 */
export function districtsOf(grid: Grid, first: Cell): Cell[][] {
  /** Counted from 1, so 0 is a cell not yet seen. */
  const depth = new Int32Array(grid.size);
  /** The least depth next to any cell that the search has found by way of this one. */
  const leadsBackTo = new Int32Array(grid.size);
  const waysTried = new Uint8Array(grid.size);
  const path: Cell[] = [];
  const unplaced: Cell[] = [];
  const districts: Cell[][] = [];

  const enter = (cell: Cell): void => {
    depth[cell] = path.push(cell);
    leadsBackTo[cell] = path.length;
    unplaced.push(cell);
  };
  const noteWayBack = (cell: Cell, to = 0): void => {
    leadsBackTo[cell] = Math.min(leadsBackTo[cell] ?? 0, to);
  };
  const leave = (cell: Cell): void => {
    path.pop();
    const door = path.at(-1);
    if (door === undefined) return;
    noteWayBack(door, leadsBackTo[cell]);
    if (leadsBackTo[cell] !== depth[door]) return;
    // Nothing beyond the door leads back except through it.
    const district = unplaced.splice(unplaced.lastIndexOf(cell)).concat(door);
    if (district.length >= FEWEST_CELLS) districts.push(district);
  };

  enter(first);
  for (let cell = path.at(-1); cell !== undefined; cell = path.at(-1)) {
    const tried = waysTried[cell] ?? 0;
    const direction = DIRECTIONS[tried];
    if (direction === undefined) {
      leave(cell);
      continue;
    }
    waysTried[cell] = tried + 1;
    const next = grid.neighbour(cell, direction);
    if (depth[next]) noteWayBack(cell, depth[next]);
    else if (!grid.isWall(next)) enter(next);
  }
  return districts.sort((a, b) => b.length - a.length);
}
