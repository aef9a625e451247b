// The boards to play on: an open one of any size, or one of Snake's maps.

import { Problem } from "../../../engine/problem.ts";
import { EMPTY, type Rows, type SnakeMap, START, WALL } from "../../../field/maps/grid.ts";
import { rowsInPlay } from "../../../field/maps/maps.ts";
import { Board } from "./board.ts";
import { SIDES } from "./limits.ts";
import type { Setup } from "./types.ts";

const LEAST_CELLS_EACH = 3;

export interface BoardSize {
  readonly width: number;
  readonly height: number;
}

/** The part of a setup that says where the game is played. */
export type Ground = Pick<Setup, "name" | "rows" | "wrap">;

/** Throws a `Problem` if so many snakes cannot play there. */
export function groundFor(choice: BoardSize | SnakeMap, wrap: boolean, snakes: number): Ground {
  const ground = "rows" in choice ? onMap(choice, wrap) : openBoard(choice, wrap);
  const fault = faultOf({ ...ground, snakes });
  if (fault) throw new Problem(`${ground.name} will not do for Snakepit: ${fault}.`);
  return ground;
}

/** What keeps a game from being played on a board, if anything does. */
export function faultOf({ rows, wrap, snakes }: Ground & { snakes: number }): string | undefined {
  const sides = [rows[0]?.length ?? 0, rows.length];
  if (sides.some((side) => side < SIDES.min || side > SIDES.max)) {
    return `it is ${sides.join("x")}, and a side must be from ${SIDES.min} to ${SIDES.max}`;
  }
  const needed = LEAST_CELLS_EACH * snakes;
  if (new Board(rows, wrap).floorSize >= needed) return undefined;
  return `${snakes} snakes need ${needed} empty cells that join up`;
}

/** The cells round the edge of a map, as text. */
export function rimOf(rows: Rows): string {
  const isEnd = (y: number): boolean => y === 0 || y === rows.length - 1;
  return rows.map((row, y) => (isEnd(y) ? row : row.charAt(0) + row.slice(-1))).join("");
}

function openBoard({ width, height }: BoardSize, wrap: boolean): Ground {
  const rows = new Array<string>(height).fill(EMPTY.repeat(width));
  return { name: `${width}x${height}`, rows, wrap };
}

/** As in Snake, `wrap` takes a map's border away, and without it a gap in the border is a tunnel. */
function onMap({ name, rows }: SnakeMap, wrap: boolean): Ground {
  const inPlay = rowsInPlay({ rows, wrap }).map((row) => row.replace(START, EMPTY));
  const rim = rimOf(inPlay);
  const gaps = rim.replaceAll(WALL, "").length;
  return { name, rows: inPlay, wrap: wrap || (gaps > 0 && gaps < rim.length / 2) };
}
