// Splits a rectangle among panels, so that each draws in the one that it is given.

import type { Rect, Size } from "./geometry.ts";
import { STANDARD_SIZE } from "./screen.ts";

/** The room on a 120×36 terminal, from which games grow. */
const LARGE_SIZE: Size = { width: 120, height: 35 };

/** `narrow` is at least 40×23, `short` 64×14, `standard` 80×23 and `large` 120×35. */
export type Shape = "narrow" | "short" | "standard" | "large";

export function shapeOf({ width, height }: Size): Shape {
  if (height < STANDARD_SIZE.height) return "short";
  if (width < STANDARD_SIZE.width) return "narrow";
  return width >= LARGE_SIZE.width && height >= LARGE_SIZE.height ? "large" : "standard";
}

/** So many cells, or an equal share of what the others leave. */
type Length = number | "fill";

type RectsFor<Lengths extends readonly Length[]> = { -readonly [Index in keyof Lengths]: Rect };

/** From top to bottom. */
export function splitRows<const Lengths extends readonly Length[]>(
  area: Rect,
  lengths: Lengths,
): RectsFor<Lengths> {
  return split(area.height, lengths, (start, height) => ({ ...area, y: area.y + start, height }));
}

/** From left to right. */
export function splitColumns<const Lengths extends readonly Length[]>(
  area: Rect,
  lengths: Lengths,
): RectsFor<Lengths> {
  return split(area.width, lengths, (start, width) => ({ ...area, x: area.x + start, width }));
}

/** Where there is too little room, the last parts are cut short. */
function split<Lengths extends readonly Length[]>(
  total: number,
  lengths: Lengths,
  part: (start: number, length: number) => Rect,
): RectsFor<Lengths> {
  let spare = lengths.reduce<number>((left, each) => (each === "fill" ? left : left - each), total);
  let fills = lengths.filter((each) => each === "fill").length;
  let end = 0;
  const parts = lengths.map((each) => {
    const wanted = each === "fill" ? Math.max(0, Math.ceil(spare / fills--)) : each;
    if (each === "fill") spare -= wanted;
    const start = end;
    end = Math.min(total, start + wanted);
    return part(start, end - start);
  });
  // `map` keeps a tuple's length, but its type does not say so.
  return parts as RectsFor<Lengths>;
}
