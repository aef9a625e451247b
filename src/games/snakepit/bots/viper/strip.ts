import type { Terrain } from "./terrain.ts";

/** 32 cells, as a word from each set. Fields are read faster than arrays, which check the index. */
export class Strip {
  mine = 0;
  theirs = 0;
  unclaimed = 0;
  open = 0;
  food = 0;
  /** The cells one step from each flood, on a board where shifts alone cannot find them. */
  besideMine = 0;
  besideTheirs = 0;
  notFirstColumn = 0;
  notLastColumn = 0;
  dark = 0;
  inland = 0;
  hazards = 0;
  next: Strip = this;
}

/** The board's strips in order, each linked to the next, and the last to `end`. */
export function stripsOf(terrain: Terrain, end: Strip): Strip[] {
  const strips = Array.from({ length: terrain.words }, () => new Strip());
  for (const [word, strip] of strips.entries()) {
    strip.notFirstColumn = ~(terrain.firstColumn[word] ?? 0);
    strip.notLastColumn = ~(terrain.lastColumn[word] ?? 0);
    strip.dark = terrain.dark[word] ?? 0;
    strip.inland = terrain.inland[word] ?? 0;
    strip.hazards = terrain.hazards[word] ?? 0;
    strip.next = strips[word + 1] ?? end;
  }
  return strips;
}

/** The cells beside those of `word`: one bit along, or a row along, with what spills over. */
export function shifted(
  before: number,
  word: number,
  after: number,
  strip: Strip,
  width: number,
): number {
  const right = ((word << 1) | (before >>> 31)) & strip.notFirstColumn;
  const left = ((word >>> 1) | (after << 31)) & strip.notLastColumn;
  const down = (word << width) | (before >>> (32 - width));
  const up = (word >>> width) | (after << (32 - width));
  return right | left | down | up;
}
