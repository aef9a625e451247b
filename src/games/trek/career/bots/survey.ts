// The chart as the route planner sees it: places worth a visit, and the work that each holds.

import { gapsAround, klingonsCharted, quadrantsWith } from "../../computer/chart.ts";
import { MIDDLE } from "../../computer/navigation.ts";
import { sum } from "../../rules/arithmetic.ts";
import { allPositions, cellAt, galaxyWide, isSame, type Position } from "../../rules/space.ts";
import {
  commandersOffChart,
  courseOf,
  foesIn,
  klingonsOffChart,
} from "../computer/intelligence.ts";
import { SIEGE_DAYS } from "../rules/commanders.ts";
import { COMMANDER_STRENGTH, RAIDER_STRENGTH } from "../rules/fleet.ts";
import { RANKS } from "../rules/ranks.ts";
import type { CareerView, Siege, Tracked } from "../rules/types.ts";

export interface Stop {
  readonly quadrant: Position;
  /** Among all the galaxy's sectors. */
  readonly middle: Position;
  /** Of the Klingons to be fought there. */
  readonly strength: number;
  /** The days from now between which they are there. A siege's end is the fall of its base. */
  readonly from: number;
  readonly until: number;
  readonly isSiege: boolean;
  /** The squadrons that a scan from there can be expected to find. */
  readonly finds: number;
}

/** A squadron stays at one stop. A roaming commander has one for each quadrant on its course. */
export type Target = readonly Stop[];

export interface Survey {
  readonly targets: readonly Target[];
  readonly bases: readonly Stop[];
  /** Places that are worth a visit only for a scan. */
  readonly lookouts: readonly Stop[];
  readonly hidden: Hidden;
}

/** The forces that are not on the chart, the mean strength of each, and where they may be. */
interface Hidden {
  readonly count: number;
  readonly strength: number;
  readonly near: Position;
  readonly perQuadrant: number;
}

const FEWEST_GAPS_FOR_LOOKOUT = 5;
const FOR_EVER = Number.POSITIVE_INFINITY;

export function surveyOf(view: CareerView): Survey {
  const { ship, tracked } = view;
  const isElsewhere = (quadrant: Position) => !isSame(quadrant, ship.quadrant);
  const hostile = quadrantsWith(view, "klingons").filter(isElsewhere);
  const hidden = hiddenForces(view, hostile);
  const stopAt = (quadrant: Position): Stop => ({
    quadrant,
    middle: galaxyWide({ quadrant, sector: MIDDLE }),
    strength: 0,
    from: 0,
    until: FOR_EVER,
    isSiege: false,
    finds: hidden.count > 0 ? hidden.perQuadrant * gapsAround(view, quadrant) : 0,
  });
  const squadrons = hostile.map((quadrant) => squadronAt(view, stopAt(quadrant)));
  const roamers = tracked.filter(({ sailsAt }) => sailsAt !== undefined);
  const canScout = hidden.count > 0 && ship.damage.longRangeSensor === 0;
  const isLookout = (at: Position) =>
    isElsewhere(at) &&
    klingonsCharted(view, at) === 0 &&
    gapsAround(view, at) >= FEWEST_GAPS_FOR_LOOKOUT;
  return {
    targets: [
      ...squadrons.filter(({ strength }) => strength > 0).map((stop) => [stop]),
      ...roamers.map((commander) => hauntsOf(view, commander, stopAt)),
    ],
    bases: quadrantsWith(view, "bases").map(stopAt),
    lookouts: canScout ? allPositions().filter(isLookout).map(stopAt) : [],
    hidden,
  };
}

/** Of all who are there now, with an allowance for a raider. */
export function strengthIn(view: CareerView, quadrant: Position): number {
  const foes = foesIn(view, quadrant, RANKS[view.rank].strength);
  return sum(foes.map(({ strength }) => strength)) + RAIDER_STRENGTH * raiderOdds(view, quadrant);
}

function raiderOdds(view: CareerView, quadrant: Position): number {
  const { raiders, squadrons } = RANKS[view.rank];
  const isNew = !view.route.some((visited) => isSame(visited, quadrant));
  return isNew && klingonsCharted(view, quadrant) > 1 ? raiders / squadrons.length : 0;
}

function squadronAt(view: CareerView, stop: Stop): Stop {
  const isThere = ({ quadrant }: Tracked | Siege) => isSame(quadrant, stop.quadrant);
  const passing = view.tracked.filter((it) => isThere(it) && it.sailsAt !== undefined);
  const strength = strengthIn(view, stop.quadrant) - sum(passing.map((it) => it.strength));
  const siege = view.sieges.find(isThere);
  if (!siege) return { ...stop, strength };
  return { ...stop, strength, until: view.daysLeft - siege.fallsAt, isSiege: true };
}

function hauntsOf(view: CareerView, commander: Tracked, stopAt: (at: Position) => Stop): Target {
  const course = courseOf(view, commander);
  return course.map(({ quadrant, arrives }, index) => {
    const leaves = course[index + 1]?.arrives;
    const isSiege = leaves === undefined && index > 0;
    const until = leaves ?? (isSiege ? arrives + SIEGE_DAYS : FOR_EVER);
    return { ...stopAt(quadrant), strength: commander.strength, from: arrives, until, isSiege };
  });
}

function hiddenForces(view: CareerView, hostile: readonly Position[]): Hidden {
  const mission = RANKS[view.rank];
  const perSquadron = (sum(mission.squadrons) + mission.raiders) / mission.squadrons.length;
  const commanders = commandersOffChart(view);
  const lurking = sum(hostile.map((quadrant) => raiderOdds(view, quadrant)));
  const others = Math.max(0, klingonsOffChart(view) - commanders - lurking);
  const uncharted = allPositions().filter((quadrant) => cellAt(view.chart, quadrant) === null);
  const count = Math.min(uncharted.length, commanders + Math.round(others / perSquadron));
  return {
    count,
    strength: (commanders * COMMANDER_STRENGTH + others * mission.strength) / Math.max(1, count),
    near: middleOf(uncharted),
    perQuadrant: count / Math.max(1, uncharted.length),
  };
}

function middleOf(quadrants: readonly Position[]): Position {
  const mean = (axis: keyof Position) =>
    sum(quadrants.map((quadrant) => quadrant[axis])) / Math.max(1, quadrants.length);
  return galaxyWide({ quadrant: { row: mean("row"), column: mean("column") }, sector: MIDDLE });
}
