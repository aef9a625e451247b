// Orders given by coordinates. Within a quadrant the computer uses the impulse engines.

import { Refused } from "../../../../engine/rules.ts";
import { MIDDLE, nearestKnownBase, plotToSector } from "../../computer/navigation.ts";
import { type Plotted, placeToMoveTo } from "../../orders/coordinates.ts";
import {
  formatPosition,
  isBeside,
  isSame,
  type Position,
  squaredDistance,
} from "../../rules/space.ts";
import type { Warp } from "../../rules/types.ts";
import {
  byImpulse,
  helmOf,
  plotApproach,
  plotImpulse,
  plotJump,
  plotSidestep,
  sectorsBetween,
} from "../computer/navigation.ts";
import { isInBattle, volleyToKill } from "../computer/prediction.ts";
import { factorOf, traceTrip, warpFare } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import type { CareerMove, CareerView, CareerWarp } from "../rules/types.ts";

type Plot = Plotted<CareerMove> | Refused;

/** The sectors of warp worth flying, per squared sector, to land nearer a quadrant's middle. */
const PULL_TO_MIDDLE = 0.15;

export function impulseTo(view: CareerView, sector: Position): Plot {
  const place = placeToMoveTo(view, { quadrant: view.ship.quadrant, sector });
  if (place instanceof Refused) return place;
  const move = plotImpulse(view, sector);
  if (move) return { move, purpose: `To ${place}` };
  return new Refused(`No course to ${place} is clear. Move to another sector first.`);
}

export function warpToSector(
  view: CareerView,
  quadrant: Position,
  sector: Position,
  factor?: number,
): Plot {
  const place = placeToMoveTo(view, { quadrant, sector });
  if (place instanceof Refused) return place;
  const warp = plotToSector(helmOf(view), { quadrant, sector });
  if (warp) return { move: atFactor(view, warp, factor), purpose: `To ${place}` };
  return new Refused(`No course to ${place} is clear. Move to another sector first.`);
}

export function warpToQuadrant(view: CareerView, quadrant: Position, factor?: number): Plot {
  const place = `quadrant ${formatPosition(quadrant)}`;
  if (isSame(quadrant, view.ship.quadrant)) {
    return new Refused(`We are in ${place}. Name another, or use move for a sector.`);
  }
  const plotFrom = (from: CareerView) =>
    plotJump(
      helmOf(from),
      quadrant,
      (sector) =>
        sectorsBetween(from.ship, { quadrant, sector }) +
        PULL_TO_MIDDLE * squaredDistance(sector, MIDDLE),
    );
  const warp = plotFrom(view);
  if (warp) return { move: atFactor(view, warp, factor), purpose: `To ${place}` };
  const move = byImpulse(plotSidestep(view, (from) => plotFrom(from) !== undefined));
  if (move) return { move, purpose: `The way to ${place} is blocked. To get clear` };
  return new Refused(`No course to ${place} is clear. Move to another sector first.`);
}

/** Docks at the base here, or heads for the nearest one. */
export function dock(view: CareerView, factor?: number): Plot {
  const { ship, here } = view;
  if (ship.docked)
    return new Refused("We are docked already. Jump to a quadrant when you are ready.");
  if (here.base) {
    if (isInBattle(view)) {
      return new Refused(
        "The base keeps its doors shut while a Klingon is here. Fight, or jump away.",
      );
    }
    const move = byImpulse(plotApproach(view, here.base));
    if (!move) return new Refused("No course to the base is clear. Move to another sector first.");
    const trip = traceTrip(view, move);
    const fallsShort = !(trip instanceof Refused) && !isBeside(trip.destination.sector, here.base);
    return {
      move,
      purpose: fallsShort ? "The way to the base is blocked. To get clear" : "To the base",
    };
  }
  if (view.basesLeft === 0)
    return new Refused("Every base has fallen. Rest to repair and recharge.");
  const quadrant = ship.damage.chartDisplay > 0 ? undefined : nearestKnownBase(view);
  if (!quadrant) {
    return new Refused(
      "The chart display is down. Jump to a base that you remember, or rest to repair it.",
    );
  }
  if (!isSame(quadrant, ship.quadrant)) return warpToQuadrant(view, quadrant, factor);
  return new Refused(
    "A base is here, but we cannot find it with the sensor down. Rest to repair it.",
  );
}

export function phasersToKill(view: CareerView): Plot {
  const { here, echoes } = view;
  if (here.klingons.length === 0) {
    const remedy =
      echoes.length > 0
        ? "Wait for the raider to fire, or move close to it."
        : "Jump to a quadrant that has one.";
    return new Refused(`No Klingon is in sight. ${remedy}`);
  }
  const { energy, kills } = volleyToKill(view);
  const purpose =
    kills > 0 ? `To destroy ${kills} of ${here.klingons.length}` : "No kill is sure. Full banks";
  return { move: { type: "phasers", energy }, purpose };
}

/** With no factor given, a captain who may choose one is slowed to what the ship can pay for. */
function atFactor({ rank, ship }: CareerView, warp: Warp, given: number | undefined): CareerWarp {
  if (given !== undefined) return { ...warp, factor: given };
  if (!rankHas(rank, "warpFactor")) return warp;
  const costAt = (factor: number) => warpFare(warp.distance, factor, ship.shields > 0).energy;
  const usual = factorOf(ship, {});
  let factor = usual;
  while (factor > 1 && costAt(factor) > ship.energy) factor--;
  return factor === usual ? warp : { ...warp, factor };
}
