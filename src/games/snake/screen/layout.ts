// How a map is fitted to the room there is.

import { clamp, type Rect, type Size, scrollTo } from "../../../ui/geometry.ts";
import { STANDARD_SIZE } from "../../../ui/screen.ts";
import { type Point, type Rows, WALL } from "../rules/grid.ts";

export interface Layout {
  readonly cellWidth: 1 | 2;
  /** Where on the canvas the map shows. */
  readonly area: Rect;
  /** How many of its cells show. */
  readonly shown: Size;
  /**
   * Words get a row of their own if one is spare. If not they go in the border, or among the key
   * hints where the border has gaps that they would hide.
   */
  readonly words: "row" | "border" | "hints";
}

export const SMALLEST_SCREEN: Size = { width: 40, height: 12 };

export function layOut(map: Rows, room: Size): Layout {
  const width = map[0]?.length ?? 0;
  if (map.length !== room.height || width > room.width) return layOutUnderBar(map, room);
  const isWalled = [map[0], map.at(-1)].every((row) => row === WALL.repeat(width));
  return { ...fit(map, room, 0), words: isWalled ? "border" : "hints" };
}

export function layOutUnderBar(map: Rows, room: Size): Layout {
  return { ...fit(map, room, 1), words: "row" };
}

/** The standard size, or more if the map needs it and there is room. */
export function sizeFor({ area, words }: Layout, room: Size): Size {
  const height = area.height + (words === "row" ? 1 : 0);
  return {
    width: Math.min(room.width, Math.max(STANDARD_SIZE.width, area.width)),
    height: Math.min(room.height, Math.max(STANDARD_SIZE.height, height)),
  };
}

function fit(map: Rows, room: Size, top: number): Omit<Layout, "words"> {
  const width = map[0]?.length ?? 0;
  const cellWidth = 2 * width <= room.width ? 2 : 1;
  const shown = {
    width: Math.min(width, room.width),
    height: Math.min(map.length, room.height - top),
  };
  const area = {
    x: Math.floor((room.width - shown.width * cellWidth) / 2),
    y: top + Math.floor((room.height - top - shown.height) / 2),
    width: shown.width * cellWidth,
    height: shown.height,
  };
  return { cellWidth, area, shown };
}

/** Which part of a large map shows. It moves in jumps, since each one redraws the screen. */
export class Camera {
  #corner: Point | undefined;

  /** Returns the top left cell to show. */
  follow(focus: Point, shown: Size, whole: Size): Point {
    this.#corner = {
      x: scrolled(this.#corner?.x, focus.x, shown.width, whole.width),
      y: scrolled(this.#corner?.y, focus.y, shown.height, whole.height),
    };
    return this.#corner;
  }
}

function scrolled(first: number | undefined, focus: number, shown: number, total: number): number {
  const margin = Math.floor(shown / 4);
  const isClearOfEdges =
    first !== undefined && focus >= first + margin && focus < first + shown - margin;
  return isClearOfEdges ? clamp(first, 0, total - shown) : scrollTo(focus, shown, total);
}
