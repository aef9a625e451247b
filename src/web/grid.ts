// Chooses the size of the text, and so the columns and rows, for the room that the window gives.

import type { Size } from "../ui/geometry.ts";

export const READABLE_FONT_SIZE = 14;
/** Past this, more room buys more cells instead of larger ones, until there are `MOST`. */
const COMFORTABLE_FONT_SIZE = 20;
const TINY_FONT_SIZE = 8;

const MOST: Size = { width: 200, height: 60 };
const LARGE: Size = { width: 120, height: 36 };
const STANDARD: Size = { width: 80, height: 24 };
export const NARROW: Size = { width: 40, height: 24 };
export const SHORT: Size = { width: 64, height: 15 };

export interface Grid extends Size {
  readonly fontSize: number;
}

/** `room` is in pixels, and so is what `cellOf` gives for a font size. */
export function gridFor(room: Size, cellOf: (fontSize: number) => Size): Grid {
  const gridAt = (fontSize: number): Grid => {
    const cell = cellOf(fontSize);
    return {
      fontSize,
      width: Math.max(1, Math.min(MOST.width, Math.floor(room.width / cell.width))),
      height: Math.max(1, Math.min(MOST.height, Math.floor(room.height / cell.height))),
    };
  };
  const largestFontFor = ({ width, height }: Size): number => {
    for (let fontSize = TINY_FONT_SIZE; ; fontSize++) {
      const next = gridAt(fontSize + 1);
      if (next.width < width || next.height < height) return fontSize;
    }
  };
  // In a window too small even for a phone's screens, small text is better than no game.
  const fitting =
    [LARGE, STANDARD].map(largestFontFor).find((fontSize) => fontSize >= READABLE_FONT_SIZE) ??
    Math.max(largestFontFor(NARROW), largestFontFor(SHORT));
  return gridAt(Math.max(Math.min(fitting, COMFORTABLE_FONT_SIZE), largestFontFor(MOST)));
}
