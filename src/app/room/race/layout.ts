// Where the standings go around a game, which keeps all the room that it needs.

import { clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import { type Scene, SMALLEST_SIZES, STANDARD_SIZE } from "../../../ui/screen.ts";

const SIDE = { least: 17, roomy: 24, most: 36 };
const MOST_STRIP_ROWS = 4;

/** With neither a side nor a strip, there is only the row of hints. */
export interface Layout {
  readonly game: Rect;
  readonly side?: Rect;
  /** A few rows under the game. */
  readonly strip?: Rect;
}

export function layOut({ width, height }: Size, leastWidth: number, racers: number): Layout {
  const whole = { x: 0, y: 0, width, height };
  const fitting = SMALLEST_SIZES.filter((size) => size.height <= height);
  const narrowest = Math.max(leastWidth, Math.min(...fitting.map((size) => size.width)));
  const gameWidth = width >= STANDARD_SIZE.width + SIDE.roomy ? STANDARD_SIZE.width : narrowest;
  if (width - gameWidth >= SIDE.least) {
    const wanted = clamp(Math.floor(width / 4), SIDE.roomy + 4, SIDE.most);
    const [game, side] = splitColumns(whole, ["fill", Math.min(wanted, width - gameWidth)]);
    return { game, side };
  }
  const rows = Math.min(height - STANDARD_SIZE.height, racers, MOST_STRIP_ROWS);
  if (rows < Math.min(2, racers) || rows < 1) return { game: whole };
  const [game, strip] = splitRows(whole, ["fill", rows]);
  return { game, strip };
}

/** The scene as a game sees it, which has only a part of the room. */
export function withRoom(scene: Scene, room: () => Size): Scene {
  return {
    ...scene,
    get room() {
      return room();
    },
    get isTouch() {
      return scene.isTouch;
    },
  };
}
