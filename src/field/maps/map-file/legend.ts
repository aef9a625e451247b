// Works out which marks a picture uses for its walls.

import { EMPTY, START, WALL } from "../grid.ts";

interface WallStyle {
  readonly name: string;
  readonly marks: RegExp;
  /** Also walls, though they alone do not show the style. */
  readonly joints?: RegExp;
}

/**
 * A picture draws its walls in one style: the first of these that it has. So an x among #s is a
 * mistake to point out, since it may as well mean food as a wall.
 */
const WALL_STYLES: readonly WallStyle[] = [
  { name: WALL, marks: /#/ },
  { name: "a block", marks: /[█▓▒■⬛]/ },
  { name: "a line", marks: /[|\u2500-\u257f]/, joints: /[-+=_]/ },
  { name: "x", marks: /[x×]/i },
  { name: "W", marks: /w/i },
  { name: "%", marks: /%/ },
  { name: "*", marks: /\*/ },
  { name: "+", marks: /\+/, joints: /-/ },
  { name: "=", marks: /=/ },
  { name: "o", marks: /o/i },
];
const FLOOR = /[ .·░□⬜]/;
/** These are floor only where nothing else is, or they might be thin walls. */
const DASHES = /[-_]/;

export interface Legend {
  readonly description: string;
  /** WALL, EMPTY or START. Undefined for a mark that this picture has no use for. */
  symbolOf(mark: string): string | undefined;
}

export function legendOf(picture: string): Legend {
  const style = WALL_STYLES.find(({ marks }) => marks.test(picture));
  const floor = FLOOR.test(picture) ? FLOOR : DASHES;
  return {
    description:
      `this picture has ${style?.name ?? WALL} for a wall, ` +
      "a space or . for an empty cell, and @ for the head",
    symbolOf(mark) {
      if (mark.length > 1) return undefined;
      if (mark === START) return START;
      if (mark === " " || floor.test(mark)) return EMPTY;
      return style?.marks.test(mark) || style?.joints?.test(mark) ? WALL : undefined;
    },
  };
}
