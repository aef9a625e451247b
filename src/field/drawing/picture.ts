// What is on a map, whatever the scale at which it is drawn.

import type { Role } from "../../ui/theme.ts";
import type { Direction, Point, Rows } from "../maps/grid.ts";

export const COLORS = {
  wall: "info",
  snake: "good",
  food: "danger",
  bonus: "warning",
  crash: "danger",
  sealed: "warning",
  cursor: "accent",
} as const;

export const BONUS_STYLE = { color: COLORS.bonus, bold: true, inverse: true } as const;

const CELLS_TO_A_BADGE = 3;

export interface Body {
  /** From head to tail. */
  readonly points: readonly Point[];
  readonly heading: Direction;
  readonly color?: Role;
  /** One character, repeated along the body, that tells it from other snakes without colour. */
  readonly badge?: string;
  /** Another colour for so many cells, from the head on. */
  readonly tint?: { readonly color: Role; readonly length: number };
}

export interface Mark {
  readonly kind: "crash" | "sealed" | "cursor";
  readonly at: Point;
}

export interface Picture {
  readonly map: Rows;
  readonly bodies: readonly Body[];
  readonly food: readonly Point[];
  /** Food that is running out, and one digit that counts it down. */
  readonly bonus?: { readonly at: Point; readonly digit: string };
  readonly marks: readonly Mark[];
}

export function colorAt({ tint, color = COLORS.snake }: Body, index: number): Role {
  return tint && index < tint.length ? tint.color : color;
}

/** The neck has the first badge, so that even the shortest snake shows one. */
export function badgeAt({ badge }: Body, index: number): string | undefined {
  return index % CELLS_TO_A_BADGE === 1 ? badge : undefined;
}

/** What stands for a cell of the body in ASCII. A number has no capital, so it cannot be a head. */
export function letterAt({ badge = "o" }: Body, index: number): string {
  if (index > 0) return badge.toLowerCase();
  return /[A-Z]/.test(badge) ? badge : "@";
}

/** The sides on which a cell of the body joins the one before it and the one after. */
export function joinsAt({ points }: Body, index: number): Direction[] {
  const from = points[index];
  return [points[index - 1], points[index + 1]].flatMap((to) =>
    from && to ? [sideOf(from, to)] : [],
  );
}

/** Neighbours that lie far apart are joined round the edge of the map. */
function sideOf(from: Point, to: Point): Direction {
  const offset = to.x - from.x + (to.y - from.y);
  const isForward = offset === 1 || offset < -1;
  if (to.y === from.y) return isForward ? "right" : "left";
  return isForward ? "down" : "up";
}
