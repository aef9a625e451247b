// The classic computer plots the career's courses too. Only the fares differ.

import { courseTo } from "../../computer/gunnery.ts";
import { plotToSector } from "../../computer/navigation.ts";
import { least } from "../../rules/arithmetic.ts";
import { warpFlight } from "../../rules/courses.ts";
import { noDamage } from "../../rules/damage.ts";
import {
  allPositions,
  blockAround,
  galaxyWide,
  isSame,
  type Location,
  type Position,
  squaredDistance,
} from "../../rules/space.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import type { Warp } from "../../rules/types.ts";
import { followFlight, type Helm } from "../../rules/warp.ts";
import type { CareerView, Impulse } from "../rules/types.ts";

/** A helm that the classic limits on distance do not bind. The prediction checks the fare. */
export function helmOf({ ship, here }: CareerView): Helm {
  return { ship: { ...ship, energy: MAX_ENERGY, damage: noDamage() }, here, movement: "exact" };
}

export function plotImpulse(view: CareerView, sector: Position): Impulse | undefined {
  return byImpulse(plotToSector(helmOf(view), { quadrant: view.ship.quadrant, sector }));
}

export function byImpulse(warp: Warp | undefined): Impulse | undefined {
  return warp && { type: "impulse", course: warp.course, distance: warp.distance };
}

/**
 * The clear warp to the quadrant that lands with the least `drawback`. It tries only the true
 * course to each sector, which is many times quicker than the classic search.
 */
export function plotJump(
  helm: Helm,
  quadrant: Position,
  drawback: (sector: Position) => number,
): Warp | undefined {
  const landings = allPositions()
    .map((sector) => ({ sector, cost: drawback(sector) }))
    .sort((a, b) => a.cost - b.cost);
  for (const { sector } of landings) {
    const warp = trueCourse(helm.ship, { quadrant, sector });
    const flight = warpFlight(warp.course, warp.distance, helm.movement);
    const { obstacle, destination } = followFlight(helm.ship, flight, helm.here);
    if (!obstacle && destination && isSame(destination.quadrant, quadrant)) return warp;
  }
  return undefined;
}

/** The true course to a sector of this quadrant, if nothing is in its way. */
export function plotStraight({ ship, here }: CareerView, sector: Position): Warp | undefined {
  const warp = trueCourse(ship, { quadrant: ship.quadrant, sector });
  const flight = warpFlight(warp.course, warp.distance, "exact");
  return flight.steps === 0 || followFlight(ship, flight, here).obstacle ? undefined : warp;
}

/** For a ship that is hemmed in: the shortest move to a sector from which `isClear` holds. */
export function plotSidestep(
  view: CareerView,
  isClear: (from: CareerView) => boolean,
): Warp | undefined {
  const { ship } = view;
  const sectors = allPositions().sort(
    (a, b) => squaredDistance(a, ship.sector) - squaredDistance(b, ship.sector),
  );
  const sector = sectors.find(
    (to) => plotStraight(view, to) && isClear({ ...view, ship: { ...ship, sector: to } }),
  );
  return sector && plotStraight(view, sector);
}

/** The shortest straight run to a berth, or else to a sector from which there is one. */
export function plotApproach(view: CareerView, base: Position): Warp | undefined {
  const toBerth = (from: CareerView) =>
    least(
      blockAround(base).flatMap((sector) => plotStraight(from, sector) ?? []),
      ({ distance }) => distance,
    );
  return toBerth(view) ?? plotSidestep(view, (from) => toBerth(from) !== undefined);
}

export function sectorsBetween(from: Location, to: Location): number {
  return Math.sqrt(squaredDistance(galaxyWide(from), galaxyWide(to)));
}

function trueCourse(from: Location, to: Location): Warp {
  const course = courseTo(galaxyWide(from), galaxyWide(to));
  return { type: "warp", course, distance: Math.round(sectorsBetween(from, to)) };
}
