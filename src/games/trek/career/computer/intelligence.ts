// What the chart says of the Klingons in another quadrant.

import { sum } from "../../rules/arithmetic.ts";
import { countsOf } from "../../rules/galaxy.ts";
import { cellAt, isSame, type Position } from "../../rules/space.ts";
import type { CareerView, Tracked } from "../rules/types.ts";

export type Foe = Pick<Tracked, "kind" | "strength">;

/** A Klingon that is not tracked is a cruiser, which is taken to have `cruiserStrength`. */
export function foesIn(view: CareerView, quadrant: Position, cruiserStrength: number): Foe[] {
  const foes: Foe[] = view.tracked.filter((klingon) => isSame(klingon.quadrant, quadrant));
  const { klingons } = countsOf(cellAt(view.chart, quadrant) ?? 0);
  while (foes.length < klingons) foes.push({ kind: "cruiser", strength: cruiserStrength });
  return foes;
}

/** Those in uncharted space, and raiders not yet met. */
export function klingonsOffChart({ chart, klingonsLeft }: CareerView): number {
  return (
    klingonsLeft - sum(chart.map((row) => sum(row.map((code) => countsOf(code ?? 0).klingons))))
  );
}
