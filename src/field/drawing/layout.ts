// How a map is fitted to the room there is.

import type { Rect, Size } from "../../ui/geometry.ts";
import { shapeOf } from "../../ui/layout.ts";
import { type Point, type Rows, WALL } from "../maps/grid.ts";
import { SPRITES } from "./sprites.ts";

/** In columns and rows. One that is scaled up may end in half of either. */
interface Cell extends Size {
  /** The dots from one cell to the next, if it is scaled up. */
  readonly scale?: number;
}

/** Where a map is drawn, and how large. */
export interface Placement {
  readonly cell: Cell;
  /** Where on the canvas the map shows. */
  readonly area: Rect;
  /** How many of its cells show. */
  readonly shown: Size;
  readonly scrolls: boolean;
}

export interface Layout extends Placement {
  /**
   * Words get a row of their own if one is spare. If not they go in the border, or among the key
   * hints where the border is too short, or has gaps that they would hide.
   */
  readonly words: "row" | "border" | "hints";
}

/** Letters cannot be cut in half, so in ASCII a cell is a whole number of them. */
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

/** A character is twice as tall as it is wide, and so is a cell of as many columns as rows. */
export function isTall({ width, height }: Size): boolean {
  return width === height;
}

/** The cell at a place on the canvas, counted from the first that shows. */
export function cellAt({ area, cell }: Layout, { x, y }: Point): Point {
  return {
    x: Math.floor((x - area.x + 0.5) / cell.width),
    y: Math.floor((y - area.y + 0.5) / cell.height),
  };
}

function fit(map: Rows, room: Room, top: number): Placement {
  const whole = sizeOf(map);
  const rows = room.height - top;
  const cell = largestCell(whole, room, rows);
  const shown = { width: Math.min(whole.width, room.width), height: Math.min(whole.height, rows) };
  const { width, height } = spanOf(shown, cell);
  const x = Math.floor((room.width - width) / 2);
  const y = top + Math.floor((rows - height) / 2);
  const scrolls = shown.width < whole.width || shown.height < whole.height;
  return { cell, area: { x, y, width, height }, shown, scrolls };
}

/** Half a character left over is only the gap after the last cell. */
export function spanOf(cells: Size, cell: Cell): Size {
  return {
    width: Math.floor(cells.width * cell.width),
    height: Math.floor(cells.height * cell.height),
  };
}

/** Square if it can be. ASCII changes the size but never the shape, on which the pace depends. */
function largestCell(map: Size, room: Room, rows: number): Cell {
  const plain = { width: 2 * map.width <= room.width ? 2 : 1, height: 1 };
  if (shapeOf(room) !== "large") return plain;
  const fits = (cell: Cell): boolean => {
    const { width, height } = spanOf(map, cell);
    return cell.width >= plain.width && width <= room.width && height <= rows;
  };
  const scales = [...SPRITES.keys()];
  const square = scales.map((scale) => ({ scale, width: scale, height: scale / 2 })).filter(fits);
  const tall = scales.map((scale) => ({ scale, width: scale / 2, height: scale / 2 })).filter(fits);
  const cells = square.length > 0 ? square : tall;
  return cells.findLast(({ height }) => !room.ascii || Number.isInteger(height)) ?? plain;
}
