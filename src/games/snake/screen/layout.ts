// How a map is fitted to the room there is.

import type { Rect, Size } from "../../../ui/geometry.ts";
import { shapeOf } from "../../../ui/layout.ts";
import { type Point, type Rows, WALL } from "../rules/grid.ts";
import { SPRITES } from "./sprites.ts";

export interface Layout {
  /** In columns and rows. Beyond 2×1 it is drawn in half blocks, so it may end in half a row. */
  readonly cell: Size;
  /** Where on the canvas the map shows. */
  readonly area: Rect;
  /** How many of its cells show. */
  readonly shown: Size;
  readonly scrolls: boolean;
  /**
   * Words get a row of their own if one is spare. If not they go in the border, or among the key
   * hints where the border is too short, or has gaps that they would hide.
   */
  readonly words: "row" | "border" | "hints";
}

/** Letters cannot be cut in half, so in ASCII a cell is a whole number of rows. */
type Room = Size & { readonly ascii?: boolean };

export const SMALLEST_SCREEN: Size = { width: 40, height: 12 };

export function sizeOf(map: Rows): Size {
  return { width: map[0]?.length ?? 0, height: map.length };
}

export function layOut(map: Rows, room: Room): Layout {
  const { width, height } = sizeOf(map);
  if (height !== room.height || width > room.width) return layOutUnderBar(map, room);
  const isWalled = [map[0], map.at(-1)].every((row) => row === WALL.repeat(width));
  const fitted = fit(map, room, 0);
  const holdsWords = isWalled && fitted.area.width >= SMALLEST_SCREEN.width;
  return { ...fitted, words: holdsWords ? "border" : "hints" };
}

export function layOutUnderBar(map: Rows, room: Room): Layout {
  return { ...fit(map, room, 1), words: "row" };
}

/** The cell at a place on the canvas, counted from the first that shows. */
export function cellAt({ area, cell }: Layout, { x, y }: Point): Point {
  return {
    x: Math.floor((x - area.x) / cell.width),
    y: Math.floor((y - area.y + 0.5) / cell.height),
  };
}

function fit(map: Rows, room: Room, top: number): Omit<Layout, "words"> {
  const whole = sizeOf(map);
  const rows = room.height - top;
  const cell = largestCell(whole, room, rows);
  const shown = { width: Math.min(whole.width, room.width), height: Math.min(whole.height, rows) };
  const width = shown.width * cell.width;
  const height = Math.ceil(shown.height * cell.height);
  const x = Math.floor((room.width - width) / 2);
  const y = top + Math.floor((rows - height) / 2);
  const scrolls = shown.width < whole.width || shown.height < whole.height;
  return { cell, area: { x, y, width, height }, shown, scrolls };
}

function largestCell(map: Size, room: Room, rows: number): Size {
  const fits = (scale: number): boolean =>
    scale * map.width <= room.width &&
    scale * map.height <= 2 * rows &&
    (!room.ascii || scale % 2 === 0);
  const scale = shapeOf(room) === "large" ? [...SPRITES.keys()].findLast(fits) : undefined;
  if (scale) return { width: scale, height: scale / 2 };
  return { width: 2 * map.width <= room.width ? 2 : 1, height: 1 };
}
