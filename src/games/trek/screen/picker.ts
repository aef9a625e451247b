// The cursor. It gives no orders itself: it writes one on the command line, to be previewed.

import { clamp } from "../../../ui/geometry.ts";
import type { Arrow } from "../../../ui/keys.ts";
import { sensed } from "../computer/prediction.ts";
import { least } from "../rules/arithmetic.ts";
import { thingAt } from "../rules/quadrant.ts";
import {
  formatPosition,
  GRID_SIZE,
  type Offset,
  type Position,
  shifted,
  squaredDistance,
} from "../rules/space.ts";
import type { View } from "../rules/types.ts";

export type GridName = "scan" | "chart";

export interface Cursor {
  readonly on: GridName;
  readonly at: Position;
  /** On the scan, what to do there. Left out, it depends on what is there. */
  readonly verb?: "t" | "m" | undefined;
}

const STEPS: Readonly<Record<Arrow, Offset>> = {
  up: { east: 0, south: -1 },
  down: { east: 0, south: 1 },
  left: { east: -1, south: 0 },
  right: { east: 1, south: 0 },
};

/** On the scan it starts where an order is likeliest: the nearest Klingon, or else the base. */
export function firstCursor(on: GridName, view: View): Cursor {
  const { ship, here } = sensed(view);
  if (on === "chart") return { on, at: ship.quadrant };
  const nearest = least(here.klingons, ({ sector }) => squaredDistance(sector, ship.sector));
  return { on, at: nearest?.sector ?? here.base ?? ship.sector };
}

export function moved(cursor: Cursor, arrow: Arrow): Cursor {
  const { row, column } = shifted(cursor.at, STEPS[arrow]);
  return { ...cursor, at: { row: clamp(row, 1, GRID_SIZE), column: clamp(column, 1, GRID_SIZE) } };
}

export function orderAt({ on, at, verb }: Cursor, view: View): string {
  const place = formatPosition(at);
  if (on === "chart") return `j ${place}`;
  if (verb) return `${verb} ${place}`;
  const thing = thingAt(sensed(view).here, at);
  if (thing === "base") return "dock";
  return `${thing === "klingon" ? "t" : "m"} ${place}`;
}
