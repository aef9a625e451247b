// What the chart says of the Klingons in another quadrant.

import { quadrantsWith } from "../../computer/chart.ts";
import { least, sum } from "../../rules/arithmetic.ts";
import { countsOf } from "../../rules/galaxy.ts";
import { blockAround, cellAt, isSame, type Position, squaredDistance } from "../../rules/space.ts";
import { DAYS_PER_QUADRANT, isBesieged } from "../rules/commanders.ts";
import { TICK, toTenths } from "../rules/days.ts";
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

export function commandersOffChart({ commandersLeft, tracked, here }: CareerView): number {
  const known = [...tracked, ...here.klingons].filter(({ kind }) => kind === "commander");
  return commandersLeft - known.length;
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

export interface Visitor extends Foe {
  /** In days from now. */
  readonly arrives: number;
}

/** The commanders that are not in the quadrant now, but can reach it within `days`, soonest first. */
export function commandersDue(view: CareerView, quadrant: Position, days: number): Visitor[] {
  return commandersAtLarge(view)
    .flatMap((commander) => dueAt(view, commander, quadrant, days) ?? [])
    .sort((a, b) => a.arrives - b.arrives);
}

/** Undefined unless its course brings it to the quadrant within `days`. */
export function dueAt(
  view: CareerView,
  commander: Tracked,
  quadrant: Position,
  days: number,
): Visitor | undefined {
  const [, ...ahead] = courseOf(view, commander);
  const stop = ahead.find((waypoint) => isSame(waypoint.quadrant, quadrant));
  if (!stop || stop.arrives > days) return undefined;
  return { kind: commander.kind, strength: commander.strength, arrives: stop.arrives };
}

/** Those on the chart that hold no siege. */
export function commandersAtLarge(view: CareerView): Tracked[] {
  const roaming = view.tracked.filter(({ sailsAt }) => sailsAt !== undefined);
  return [...roaming, ...commandersLeftBehind(view)];
}

/** One that is in the ship's quadrant, and holds no siege, may sail as soon as the ship has gone. */
function commandersLeftBehind(view: CareerView): Tracked[] {
  const { quadrant } = view.ship;
  if (isBesieged(view, quadrant)) return [];
  return view.here.klingons
    .filter(({ kind }) => kind === "commander")
    .map(({ kind, strength }) => ({ quadrant, kind, strength, sailsAt: view.daysLeft - TICK }));
}
