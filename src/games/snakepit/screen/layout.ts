// How the board, the roster and the words share the room.

import { type Placement, sizeOf, spanOf } from "../../../field/drawing/layout.ts";
import { SPRITES } from "../../../field/drawing/sprites.ts";
import { type Rows, WALL } from "../../../field/maps/grid.ts";
import type { Rect, Size } from "../../../ui/geometry.ts";
import { shapeOf } from "../../../ui/layout.ts";
import { type Ground, rimOf } from "../rules/boards.ts";

/** The columns that one snake needs in the roster, on a single row. */
export const ENTRY_WIDTH = 19;
const WIDEST_SIDE = 44;
const WIDE = { width: 2, height: 1 };
const NARROW = { width: 1, height: 1 };

type Cell = Placement["cell"];
type Room = Size & { readonly ascii?: boolean };

/** The board as it is drawn: where leaving it is fatal and nothing shows that, a wall is added. */
export interface Frame {
  readonly rows: Rows;
  /** How far the board's own cells lie in from the corner: 1 with such a wall, or else 0. */
  readonly inset: number;
  readonly isWalled: boolean;
}

export interface PitLayout {
  readonly frame: Frame;
  readonly cell: Cell;
  readonly field: Rect;
  /** The blank column that is cut from each side of a wall of wide cells. */
  readonly trim: number;
  /** How many of the frame's cells show. */
  readonly shown: Size;
  readonly scrolls: boolean;
  readonly roster: Rect;
  readonly isRosterBeside: boolean;
  /** A row for what has just happened. Without one, that goes in the title bar. */
  readonly message: Rect | undefined;
}

export function frameOf({ rows, wrap }: Pick<Ground, "rows" | "wrap">): Frame {
  const hasWall = [...rimOf(rows)].every((symbol) => symbol === WALL);
  if (hasWall || wrap) return { rows, inset: 0, isWalled: hasWall };
  const edge = WALL.repeat(sizeOf(rows).width + 2);
  return { rows: [edge, ...rows.map((row) => WALL + row + WALL), edge], inset: 1, isWalled: true };
}

/** Takes the largest cells that leave room for the roster, beside the board if it can be. */
export function layOutPit(
  ground: Pick<Ground, "rows" | "wrap">,
  snakes: number,
  room: Room,
): PitLayout {
  const frame = frameOf(ground);
  const layouts = cellsFor(room).flatMap((cell) => [
    beside(frame, cell, room),
    beneath(frame, cell, snakes, room),
  ]);
  const cellsShown = ({ shown }: PitLayout): number => shown.width * shown.height;
  return layouts
    .filter(({ cell, scrolls }) => !(cell.scale && scrolls))
    .reduce((best, layout) => (cellsShown(layout) > cellsShown(best) ? layout : best));
}

/** Largest first. Letters cannot be cut in half, so in ASCII a cell is a whole number of rows. */
function cellsFor(room: Room): Cell[] {
  const scales = shapeOf(room) === "large" ? [...SPRITES.keys()].reverse() : [];
  const scaled = scales
    .filter((scale) => !room.ascii || scale % 2 === 0)
    .map((scale) => ({ scale, width: scale, height: scale / 2 }));
  return [...scaled, WIDE, NARROW];
}

function beside(frame: Frame, cell: Cell, room: Size): PitLayout {
  const space = { width: room.width - ENTRY_WIDTH, height: room.height - 1 };
  const { size, ...fitted } = fit(frame, cell, space);
  const spare = room.width - size.width;
  const gap = spare > ENTRY_WIDTH + 2 ? 1 : 0;
  const sideWidth = Math.min(WIDEST_SIDE, spare - 3 * gap);
  const x = Math.floor((spare - gap - sideWidth) / 2);
  const messageRows = size.height < space.height ? 1 : 0;
  // A small board has a roster as tall as a usual one, to hold every snake and the result.
  const height = Math.max(size.height, Math.min(space.height - messageRows, 21));
  const y = 1 + Math.floor((space.height - messageRows - height) / 2);
  return {
    ...fitted,
    field: { x, y: y + Math.floor((height - size.height) / 2), ...size },
    roster: { x: x + size.width + gap, y, width: sideWidth, height },
    isRosterBeside: true,
    message: messageRows ? { x: 0, y: y + height, width: room.width, height: 1 } : undefined,
  };
}

function beneath(frame: Frame, cell: Cell, snakes: number, room: Size): PitLayout {
  const leastRows = Math.ceil(snakes / Math.floor(room.width / ENTRY_WIDTH));
  const space = { width: room.width, height: room.height - 1 - leastRows };
  const { size, ...fitted } = fit(frame, cell, space);
  const messageRows = size.height < space.height ? 1 : 0;
  const rowsLeft = room.height - 1 - size.height - messageRows;
  const rosterRows = rowsLeft >= snakes ? snakes : leastRows;
  const y = 1 + Math.floor((rowsLeft - rosterRows) / 2);
  const row = { x: 0, width: room.width };
  return {
    ...fitted,
    field: { x: Math.floor((room.width - size.width) / 2), y, ...size },
    roster: { ...row, y: y + size.height + messageRows, height: rosterRows },
    isRosterBeside: false,
    message: messageRows ? { ...row, y: y + size.height, height: 1 } : undefined,
  };
}

type Fitted = Pick<PitLayout, "frame" | "cell" | "trim" | "shown" | "scrolls"> & { size: Size };

function fit(frame: Frame, cell: Cell, space: Size): Fitted {
  const whole = sizeOf(frame.rows);
  const trim = cell === WIDE && frame.isWalled && 2 * whole.width - 2 <= space.width ? 1 : 0;
  const shown = {
    width: Math.min(whole.width, Math.floor((space.width + 2 * trim) / cell.width)),
    height: Math.min(whole.height, Math.floor((space.height + 0.5) / cell.height)),
  };
  const scrolls = shown.width < whole.width || shown.height < whole.height;
  const { width, height } = spanOf(shown, cell);
  const rows = Math.min(height, space.height);
  return { frame, cell, trim, shown, scrolls, size: { width: width - 2 * trim, height: rows } };
}
