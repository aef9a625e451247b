// The chart as the route planner sees it: places worth a visit, and the work that each holds.

import { gapsAround, quadrantsWith } from "../../computer/chart.ts";
import { MIDDLE } from "../../computer/navigation.ts";
import { sum } from "../../rules/arithmetic.ts";
import { allPositions, cellAt, galaxyWide, isSame, type Position } from "../../rules/space.ts";
import { foesIn, klingonsOffChart } from "../computer/intelligence.ts";
import { RAIDER_STRENGTH } from "../rules/fleet.ts";
import { RANKS } from "../rules/ranks.ts";
import type { CareerView } from "../rules/types.ts";

export interface Stop {
  readonly quadrant: Position;
  /** Among all the galaxy's sectors. */
  readonly middle: Position;
  /** Of all the Klingons that are expected there. */
  readonly strength: number;
  readonly hasBase: boolean;
  /** Whether a commander is there that may yet sail on. */
  readonly isRoaming: boolean;
  /** The days for which its base can hold out, which is for ever without a siege. */
  readonly holds: number;
  /** The squadrons that a scan from there can be expected to find. */
  readonly finds: number;
}

export interface Survey {
  readonly targets: readonly Stop[];
  readonly bases: readonly Stop[];
  /** Places that are worth a visit only for a scan. */
  readonly lookouts: readonly Stop[];
  /** The squadrons that are not on the chart, the strength of each, and where they may be. */
  readonly hidden: { readonly count: number; readonly strength: number; readonly near: Position };
}

const FEWEST_GAPS_FOR_LOOKOUT = 5;

export function surveyOf(view: CareerView): Survey {
  const { ship, chart, route, sieges, daysLeft } = view;
  const mission = RANKS[view.rank];
  const squadrons = mission.squadrons.length;
  const perSquadron = (sum(mission.squadrons) + mission.raiders) / squadrons;
  const lurking = mission.raiders / squadrons;
  const uncharted = allPositions().filter((quadrant) => cellAt(chart, quadrant) === null);
  const hostile = quadrantsWith(view, "klingons").filter((at) => !isSame(at, ship.quadrant));
  const isNew = (quadrant: Position) => !route.some((visited) => isSame(visited, quadrant));
  const offChart = klingonsOffChart(view) - lurking * hostile.filter(isNew).length;
  const count = Math.min(uncharted.length, Math.max(0, Math.round(offChart / perSquadron)));
  const baseQuadrants = quadrantsWith(view, "bases");

  function stopAt(quadrant: Position): Stop {
    const foes = isSame(quadrant, ship.quadrant) ? [] : foesIn(view, quadrant, mission.strength);
    const mayHideRaider = isNew(quadrant) && foes.length > 1;
    const siege = sieges.find((each) => isSame(each.quadrant, quadrant));
    return {
      quadrant,
      middle: galaxyWide({ quadrant, sector: MIDDLE }),
      strength:
        sum(foes.map(({ strength }) => strength)) + (mayHideRaider ? lurking * RAIDER_STRENGTH : 0),
      hasBase: baseQuadrants.some((base) => isSame(base, quadrant)),
      isRoaming: !siege && foes.some(({ kind }) => kind === "commander"),
      holds: siege ? daysLeft - siege.fallsAt : Number.POSITIVE_INFINITY,
      finds: count === 0 ? 0 : (count * gapsAround(view, quadrant)) / uncharted.length,
    };
  }

  const targets = hostile.map(stopAt);
  const canScout = count > 0 && ship.damage.longRangeSensor === 0;
  const isLookout = (at: Position) =>
    gapsAround(view, at) >= FEWEST_GAPS_FOR_LOOKOUT && !isSame(at, ship.quadrant);
  return {
    targets,
    bases: baseQuadrants.map(
      (base) => targets.find(({ quadrant }) => isSame(quadrant, base)) ?? stopAt(base),
    ),
    lookouts: (canScout ? allPositions().filter(isLookout) : [])
      .map(stopAt)
      .filter(({ strength }) => strength === 0),
    hidden: { count, strength: perSquadron * mission.strength, near: middleOf(uncharted) },
  };
}

function middleOf(quadrants: readonly Position[]): Position {
  const mean = (axis: keyof Position) =>
    sum(quadrants.map((quadrant) => quadrant[axis])) / Math.max(1, quadrants.length);
  return galaxyWide({ quadrant: { row: mean("row"), column: mean("column") }, sector: MIDDLE });
}
