import type { SnakeMap } from "./grid.ts";
import { EMPTY, type Rows, WALL } from "./grid.ts";
import { findLevel } from "./levels.ts";
import { CLASSIC_SIZE } from "./limits.ts";

export const CLASSIC = "classic";
export const NO_ROOM = "no room for the snake, which needs 5 empty cells in a straight line";

/** An empty field. The size includes its border wall. */
export function openMap({ width, height }: { width: number; height: number }): SnakeMap {
  const isClassic = width === CLASSIC_SIZE.width && height === CLASSIC_SIZE.height;
  const edge = WALL.repeat(width);
  const middle = `${WALL}${EMPTY.repeat(width - 2)}${WALL}`;
  return {
    name: isClassic ? CLASSIC : `${width}x${height}`,
    rows: [edge, ...new Array<string>(height - 2).fill(middle), edge],
  };
}

/** `classic`, or one of the levels. */
export function builtInMap(name: string): SnakeMap | undefined {
  return name === CLASSIC ? openMap(CLASSIC_SIZE) : findLevel(name);
}

/** The map that the snake meets: with `wrap`, its outermost cells are cleared. */
export function rowsInPlay({ rows, wrap }: { rows: Rows; wrap: boolean }): Rows {
  if (!wrap) return rows;
  return rows.map((row, y) =>
    y === 0 || y === rows.length - 1 ? row.replaceAll(WALL, EMPTY) : row.replace(/^#|#$/g, EMPTY),
  );
}
