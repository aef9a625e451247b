// What the edges of a board that scrolls say about the part that is out of sight.

import { arrowTo, nearestIn } from "../../../field/drawing/camera.ts";
import { sizeOf } from "../../../field/drawing/layout.ts";
import { type Point, type Rows, WALL } from "../../../field/maps/grid.ts";
import { contains, type Rect } from "../../../ui/geometry.ts";

export interface Marker {
  readonly at: Point;
  readonly arrow: string;
}

/**
 * One for each head that is out of sight, in their order, which hides no wall, nothing that is
 * `taken`, and no other marker. It moves along the edge to find a place before it moves inward.
 */
export function headMarkers(
  map: Rows,
  window: Rect,
  heads: readonly Point[],
  taken: readonly Point[],
): (Marker | undefined)[] {
  const { width } = sizeOf(map);
  const used = new Set(taken.map(({ x, y }) => y * width + x));
  const isFree = ({ x, y }: Point): boolean => map[y]?.[x] !== WALL && !used.has(y * width + x);
  return heads.map((head) => {
    if (contains(window, head.x, head.y)) return undefined;
    for (const at of placesFor(head, window)) {
      if (!isFree(at)) continue;
      used.add(at.y * width + at.x);
      return { at, arrow: arrowTo(head, nearestIn(window, head)) };
    }
    return undefined;
  });
}

/** The wall round the board ends in an arrow wherever it runs out of sight. */
export function wallMarkers(map: Rows, window: Rect): Marker[] {
  const { width, height } = sizeOf(map);
  const whole = { x: 0, y: 0, width, height };
  const corners = cornersOf(whole);
  return cornersOf(window).flatMap((at, index) => {
    const corner = corners[index] ?? at;
    const isOnOneWall = (at.x === corner.x) !== (at.y === corner.y);
    return isOnOneWall && map[at.y]?.[at.x] === WALL ? [{ at, arrow: arrowTo(corner, at) }] : [];
  });
}

/** The window's cells, from the best place for a marker to the worst. */
function* placesFor(head: Point, window: Rect): Generator<Point> {
  const edge = nearestIn(window, head);
  const isBeside = head.y === edge.y;
  const inward = Math.sign(isBeside ? edge.x - head.x : edge.y - head.y);
  const reach = Math.max(window.width, window.height);
  for (let depth = 0; depth < reach; depth++) {
    for (let step = 0; step < 2 * reach; step++) {
      const along = step % 2 === 0 ? step / 2 : -(step + 1) / 2;
      const [dx, dy] = isBeside ? [inward * depth, along] : [along, inward * depth];
      const at = { x: edge.x + dx, y: edge.y + dy };
      if (contains(window, at.x, at.y)) yield at;
    }
  }
}

function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [y, y + height - 1].flatMap((row) => [
    { x, y: row },
    { x: x + width - 1, y: row },
  ]);
}
