export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** A rectangle of `size`, cut down to fit, in the middle of `outer`. */
export function centred(size: Size, outer: Size): Rect {
  const width = Math.min(size.width, outer.width);
  const height = Math.min(size.height, outer.height);
  return {
    x: Math.floor((outer.width - width) / 2),
    y: Math.floor((outer.height - height) / 2),
    width,
    height,
  };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The first of `shown` items out of `total` that keeps `focus` near the middle. */
export function scrollTo(focus: number, shown: number, total: number): number {
  return clamp(focus - Math.floor(shown / 2), 0, total - shown);
}
