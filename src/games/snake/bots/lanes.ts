// One-way lanes, which turn Snake into a game that cannot be lost.
//
// The map is cut into blocks of 2×2 cells, and a lane runs round each block, all the same way.
// Wherever two blocks lie side by side their lanes pass each other, and there is a junction:
//
//     a → A      From a and from b there are two ways on, A and B,
//     ↓   ↑      and nothing else leads to A or to B.
//     B ← b
//
// A side of odd length ends in blocks 3 cells long. A map that is odd both ways has one block of
// 3×3, whose lane cuts its corner. The corner and the middle cell then share one place in the
// lane: the snake passes through the corner only to eat there.

import type { Cell, Direction, Grid } from "../../../field/maps/grid.ts";
import type { Start } from "../../../field/maps/start.ts";

export const NOWHERE = -1;

export interface Lanes {
  /** For each cell, the next one round its block. */
  readonly round: Int32Array;
  /** The way into the next block, from a cell at a junction. */
  readonly across: Int32Array;
  /** The two cells that share a place, if any do. Lanes lead only to `middle`. */
  readonly twins: Twins | undefined;
}

interface Twins {
  readonly corner: Cell;
  readonly middle: Cell;
}

/** The columns, or the rows, that a block spans. */
type Strip = readonly number[];

/** One way to cut a room into blocks, each of which lies wholly inside it or wholly outside. */
interface Blocks {
  readonly columns: readonly Strip[];
  readonly rows: readonly Strip[];
}

/** Lanes through the snake's whole room, if it can be cut into blocks. */
export function layLanes(grid: Grid, { room, snake }: Start): Lanes | undefined {
  const inRoom = maskOf(grid, room);
  let firstFound: Lanes | undefined;
  for (const blocks of waysToBlock(grid, inRoom)) {
    const lanes = lanesRoundBlocks(grid, inRoom, blocks);
    if (followsLanes(lanes, snake)) return lanes;
    firstFound ??= lanes;
  }
  return firstFound;
}

/** Quicker than laying them. */
export function canHaveLanes(grid: Grid, { room }: Start): boolean {
  return !waysToBlock(grid, maskOf(grid, room)).next().done;
}

/** A cell's place in the lanes: the cell itself, unless it is the corner that they cut. */
export function placeOf({ twins }: Lanes, cell: Cell): Cell {
  return cell === twins?.corner ? twins.middle : cell;
}

/** Whether a snake, listed from its tail, lies along the lanes and takes no place twice. */
export function followsLanes(lanes: Lanes, snake: readonly Cell[]): boolean {
  const { round, across, twins } = lanes;
  if (twins && snake.includes(twins.corner) && snake.includes(twins.middle)) return false;
  return snake.every((cell, index) => {
    if (index === 0) return true;
    const from = placeOf(lanes, snake[index - 1] ?? NOWHERE);
    return round[from] === placeOf(lanes, cell) || across[from] === placeOf(lanes, cell);
  });
}

function maskOf(grid: Grid, room: readonly Cell[]): Uint8Array {
  const inRoom = new Uint8Array(grid.size);
  for (const cell of room) inRoom[cell] = 1;
  return inRoom;
}

function* waysToBlock({ width, height }: Grid, inRoom: Uint8Array): Generator<Blocks> {
  const xs = new Set<number>();
  const ys = new Set<number>();
  inRoom.forEach((isIn, cell) => {
    if (!isIn) return;
    xs.add(cell % width);
    ys.add(Math.floor(cell / width));
  });
  if (xs.size < 2 || ys.size < 2) return;
  const isWhole = (column: Strip, row: Strip): boolean => {
    let inside = 0;
    for (const y of row) for (const x of column) inside += inRoom[y * width + x] ?? 0;
    return inside === 0 || inside === row.length * column.length;
  };
  for (const columns of waysToCut(xs, width)) {
    for (const rows of waysToCut(ys, height)) {
      if (rows.every((row) => columns.every((column) => isWhole(column, row))))
        yield { columns, rows };
    }
  }
}

/** Cutting from the far end mirrors the lanes, so one of these ways suits the snake's start. */
function waysToCut(used: ReadonlySet<number>, side: number): Strip[][] {
  const first = Math.min(...used);
  const lines = Array.from({ length: Math.max(...used) - first + 1 }, (_, index) => first + index);
  const ways = [lines, lines.toReversed()];
  // Where a map is open at its edges, a block may lie half on each side.
  if (lines.length === side) ways.push(...ways.map((way) => [...way.slice(1), ...way.slice(0, 1)]));
  const cuts = ways.map(cut);
  return [...cuts, ...cuts.map((strips) => strips.map((strip) => strip.toReversed()))];
}

function cut(lines: readonly number[]): Strip[] {
  const count = Math.floor(lines.length / 2);
  return Array.from({ length: count }, (_, index) =>
    lines.slice(2 * index, index === count - 1 ? undefined : 2 * index + 2),
  );
}

function lanesRoundBlocks(grid: Grid, inRoom: Uint8Array, { columns, rows }: Blocks): Lanes {
  const round = new Int32Array(grid.size).fill(NOWHERE);
  const blockOf = new Int32Array(grid.size).fill(NOWHERE);
  let twins: Twins | undefined;
  for (const ys of rows) {
    for (const xs of columns) {
      const block = ys.map((y) => xs.map((x) => grid.cellAt({ x, y })));
      const cells = block.flat();
      if (!cells.every((cell) => inRoom[cell])) continue;
      let lane = rim(block);
      if (lane.length < cells.length) {
        const [corner = NOWHERE, middle = NOWHERE] = [block[2]?.[2], block[1]?.[1]];
        twins = { corner, middle };
        lane = lane.with(lane.indexOf(corner), middle);
      }
      for (const [index, cell] of lane.entries()) {
        round[cell] = lane[(index + 1) % lane.length] ?? NOWHERE;
        blockOf[cell] = lane[0] ?? NOWHERE;
      }
    }
  }
  return { round, across: junctions(grid, round, blockOf), twins };
}

/** The cells round the edge of a block, in order. */
function rim(block: readonly Cell[][]): Cell[] {
  const [top = [], ...rest] = block;
  const bottom = rest.pop() ?? [];
  const [between = []] = rest;
  return [...top, ...between.slice(-1), ...bottom.toReversed(), ...between.slice(0, 1)];
}

function junctions(grid: Grid, round: Int32Array, blockOf: Int32Array): Int32Array {
  return round.map((next, cell) => {
    if (next === NOWHERE) return NOWHERE;
    const isAlongRow = grid.pointOf(cell).y === grid.pointOf(next).y;
    const sides: Direction[] = isAlongRow ? ["up", "down"] : ["left", "right"];
    const side = sides.find((direction) => {
      const oncoming = grid.neighbour(next, direction);
      const passes = round[oncoming] === grid.neighbour(cell, direction);
      return passes && blockOf[oncoming] !== blockOf[cell];
    });
    return side ? grid.neighbour(cell, side) : NOWHERE;
  });
}
