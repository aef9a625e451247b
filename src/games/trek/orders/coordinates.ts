// Orders given by coordinates, which the computer turns into courses.

import { Refused } from "../../../engine/rules.ts";
import { aimTorpedo } from "../computer/gunnery.ts";
import {
  MIDDLE,
  nearestKnownBase,
  plotToDock,
  plotToQuadrant,
  plotToSector,
  plotToward,
  straightened,
} from "../computer/navigation.ts";
import { sureKills } from "../computer/prediction.ts";
import { refuseIfDamaged } from "../rules/damage.ts";
import { countsOf } from "../rules/galaxy.ts";
import { thingAt } from "../rules/quadrant.ts";
import {
  cellAt,
  formatLocation,
  formatPosition,
  GRID_SIZE,
  isSame,
  type Location,
  type Position,
  squaredDistance,
} from "../rules/space.ts";
import { refuseTubes } from "../rules/torpedoes.ts";
import { MAX_ENERGY } from "../rules/turn.ts";
import type { Move, View, Warp } from "../rules/types.ts";
import { type Helm, warpRange } from "../rules/warp.ts";
import { THING_NAMES } from "../wording/names.ts";
import { insteadOf } from "../wording/remedies.ts";

/** A move that the computer worked out, and what for. */
export interface Plotted<AnyMove = Move> {
  readonly move: AnyMove;
  readonly purpose: string;
}

/** Energy worth spending, per squared sector, to land nearer a quadrant's middle. */
const PULL_TO_MIDDLE = 4;

export function torpedoAt({ ship, here }: View, sector: Position): Plotted | Refused {
  const refused = refuseTubes(ship);
  if (refused) return new Refused(`${refused.reason} ${insteadOf("torpedo", ship)}`);
  if (isSame(sector, ship.sector)) return new Refused("That is our own sector. Aim at another.");
  const course = aimTorpedo(ship.sector, sector, here);
  const target = formatPosition(sector);
  if (course === undefined)
    return new Refused(
      `No course to ${target} is clear for a torpedo. Move to another sector, or fire phasers.`,
    );
  return { move: { type: "torpedo", course }, purpose: `Torpedo at ${target}` };
}

export function phasersToKill(view: View): Plotted | Refused {
  const refused = refuseIfDamaged(view.ship, "phasers");
  if (refused) return new Refused(`${refused.reason} ${insteadOf("phasers", view.ship)}`);
  if (view.here.klingons.length === 0)
    return new Refused("There is no Klingon here. Jump to a quadrant that has one.");
  const best = sureKills(view).at(-1);
  if (!best)
    return new Refused(
      "No volley that we can fire is sure to kill. Move closer, fire a torpedo, or name the energy.",
    );
  const victims = `${best.kills} of ${view.here.klingons.length}`;
  return { move: { type: "phasers", energy: best.energy }, purpose: `To destroy ${victims}` };
}

export function moveTo(view: View, target: Location): Plotted | Refused {
  const place = placeToMoveTo(view, target);
  if (place instanceof Refused) return place;
  return plotted(view, place, (helm) => plotToSector(helm, target));
}

/** The sector in words, unless it is taken. */
export function placeToMoveTo({ ship, here }: View, target: Location): string | Refused {
  const isLocal = isSame(target.quadrant, ship.quadrant);
  const place = isLocal ? `sector ${formatPosition(target.sector)}` : formatLocation(target);
  if (isLocal && isSame(target.sector, ship.sector))
    return new Refused(`We are in ${place}. Name another.`);
  const thing = isLocal && thingAt(here, target.sector);
  if (thing) {
    const remedy = thing === "base" ? "Type dock to stop beside it." : "Name an empty one.";
    return new Refused(`There is ${THING_NAMES[thing]} in ${place}. ${remedy}`);
  }
  return place;
}

export function jumpTo(view: View, quadrant: Position): Plotted | Refused {
  const place = `quadrant ${formatPosition(quadrant)}`;
  if (isSame(quadrant, view.ship.quadrant))
    return new Refused(`We are in ${place}. Name another, or use move for a sector.`);
  return plotted(view, place, (helm) => plotNearMiddle(helm, quadrant));
}

/** Docks at the base here, or heads for the nearest one on the chart. */
export function dock(view: View): Plotted | Refused {
  const { ship, here, chart } = view;
  if (ship.docked)
    return new Refused("We are docked already. Jump to a quadrant when you are ready.");
  if (here.base) {
    const base = { quadrant: ship.quadrant, sector: here.base };
    return headFor(view, base, "To dock", straightened(view, plotToDock(view, here.base)));
  }
  if (ship.damage.chartDisplay > 0) {
    return new Refused(
      "The nearest base is unknown while the chart display is down. Jump to one that you remember, or warp to repair for a day.",
    );
  }
  if (countsOf(cellAt(chart, ship.quadrant) ?? 0).bases > 0) {
    return new Refused(
      "A base is here, but its sector is unknown while the sensor is down. Move to another sector: each warp repairs for a day.",
    );
  }
  const quadrant = nearestKnownBase(view);
  if (!quadrant)
    return new Refused("No base is on the chart. Jump to an uncharted quadrant, and scan for one.");
  const purpose = `To the base in quadrant ${formatPosition(quadrant)}`;
  return headFor(view, { quadrant, sector: MIDDLE }, purpose, plotNearMiddle(view, quadrant));
}

function headFor(
  view: View,
  base: Location,
  purpose: string,
  direct: Warp | undefined,
): Plotted | Refused {
  if (direct) return { move: direct, purpose };
  const closer = plotToward(view, base, Math.min(GRID_SIZE, warpRange(view.ship)));
  if (!closer) return new Refused("No course to the base is clear. Move to another sector first.");
  return { move: closer, purpose: "No one warp reaches the base. To get closer" };
}

function plotNearMiddle(helm: Helm, quadrant: Position): Warp | undefined {
  const drawback = (sector: Position) => PULL_TO_MIDDLE * squaredDistance(sector, MIDDLE);
  return straightened(helm, plotToQuadrant(helm, quadrant, drawback));
}

/** If there is no course, it finds out why by plotting again without each hindrance. */
function plotted(
  view: View,
  place: string,
  plot: (helm: Helm) => Warp | undefined,
): Plotted | Refused {
  const move = plot(view);
  if (move) return { move, purpose: `To ${place}` };

  const inEmptySpace = { ...view, here: { klingons: [], base: null, stars: [], scanned: true } };
  if (plot(inEmptySpace)) {
    return new Refused(`No course to ${place} is clear. Move to another sector first.`);
  }
  const damage = { ...view.ship.damage, warpEngine: 0 };
  const unhindered = plot({ ...inEmptySpace, ship: { ...view.ship, energy: MAX_ENERGY, damage } });
  if (!unhindered)
    return new Refused(
      `With ${view.movement} movement, no warp ends in ${place}. Name a place beside it.`,
    );
  const [limit, remedy] =
    view.ship.damage.warpEngine > 0
      ? ["the damaged engine", "Move a little way: each warp repairs for a day."]
      : ["our energy", "Go somewhere nearer, or dock."];
  const shortfall = `${unhindered.distance} sectors to ${place}, and ${limit} allows ${warpRange(view.ship)}`;
  return new Refused(`It is ${shortfall}. ${remedy}`);
}
