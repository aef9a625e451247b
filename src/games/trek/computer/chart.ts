// Questions that the chart can answer.

import { countsOf } from "../rules/galaxy.ts";
import { allPositions, blockAround, cellAt, type Position } from "../rules/space.ts";
import type { View } from "../rules/types.ts";

type Charted = Pick<View, "chart">;

/** The charted quadrants that hold any of these. */
export function quadrantsWith({ chart }: Charted, what: "klingons" | "bases"): Position[] {
  return allPositions().filter((quadrant) => countsOf(cellAt(chart, quadrant) ?? 0)[what] > 0);
}

export function klingonsCharted({ chart }: Charted, quadrant: Position): number {
  return countsOf(cellAt(chart, quadrant) ?? 0).klingons;
}

/** How many quadrants a long-range scan from there would add to the chart. */
export function gapsAround({ chart }: Charted, centre: Position): number {
  return blockAround(centre).filter((quadrant) => cellAt(chart, quadrant) === null).length;
}
