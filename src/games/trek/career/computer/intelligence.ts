// What the chart says of the Klingons in another quadrant.

import { quadrantsWith } from "../../computer/chart.ts";
import { least, sum } from "../../rules/arithmetic.ts";
import { countsOf } from "../../rules/galaxy.ts";
import { blockAround, cellAt, isSame, type Position, squaredDistance } from "../../rules/space.ts";
import { DAYS_PER_QUADRANT, isBesieged } from "../rules/commanders.ts";
import { toTenths } from "../rules/days.ts";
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

export interface Waypoint {
  readonly quadrant: Position;
  /** In days from now. */
  readonly arrives: number;
}

/** From where it is to the base that it is making for, if nothing changes its mind. */
export function courseOf(view: CareerView, { quadrant, sailsAt }: Tracked): Waypoint[] {
  const course = [{ quadrant, arrives: 0 }];
  const bases = quadrantsWith(view, "bases").filter((base) => !isBesieged(view, base));
  const prey = least(bases, (base) => squaredDistance(quadrant, base));
  if (sailsAt === undefined || !prey) return course;

  let at = quadrant;
  for (let days = view.daysLeft - sailsAt; !isSame(at, prey); days += DAYS_PER_QUADRANT) {
    at = least(blockAround(at), (to) => squaredDistance(to, prey)) ?? prey;
    course.push({ quadrant: at, arrives: toTenths(days) });
  }
  return course;
}
