// The gunner is a yardstick: a careful captain who only charts, jumps, fires `phasers kill` and
// docks. A game that it wins has no need of anything more.

import { gapsAround, klingonsCharted, quadrantsWith } from "../computer/chart.ts";
import { safeKills } from "../computer/danger.ts";
import { MIDDLE, plotToDock, plotToQuadrant, plotToward } from "../computer/navigation.ts";
import { least } from "../rules/arithmetic.ts";
import { allPositions, GRID_SIZE, isSame, type Position, squaredDistance } from "../rules/space.ts";
import { MAX_ENERGY } from "../rules/turn.ts";
import type { Move, View, Warp } from "../rules/types.ts";
import { warpCost } from "../rules/warp.ts";
import { scansDue } from "./autopilot.ts";

export const GUNNER_SUMMARY = "only charts, jumps, fires phasers to kill, and docks";

/** To destroy one Klingon, with the fire that it gets in first. */
const ENERGY_PER_KLINGON = 650;
const RESERVE = 700;
/** The energy that it will spend to chart one more quadrant. */
const WORTH_OF_CHARTING = 110;
/** Energy worth spending, per squared sector, to land nearer a quadrant's middle. */
const PULL_TO_MIDDLE = 4;

export function gunner(view: View): Move {
  const { ship, here } = view;
  const [scan] = scansDue(view);
  if (scan) return scan;
  const kill = ship.damage.phasers === 0 && safeKills(view).at(-1);
  if (kill) return { type: "phasers", energy: kill.energy };

  const fare = (to: Position) => warpCost(GRID_SIZE) * squaredDistance(ship.quadrant, to);
  const isElsewhere = (quadrant: Position) => !isSame(quadrant, ship.quadrant);
  const need = (to: Position) =>
    fare(to) + ENERGY_PER_KLINGON * klingonsCharted(view, to) + RESERVE;
  const targets = quadrantsWith(view, "klingons").filter(isElsewhere);
  const lookouts = allPositions().filter((at) => isElsewhere(at) && gapsAround(view, at) > 0);
  const lookout = least(lookouts, (at) => fare(at) - WORTH_OF_CHARTING * gapsAround(view, at));
  const goal = least(targets, fare) ?? lookout;

  const isUnfit =
    ship.damage.phasers > 1 || (goal && ship.energy < Math.min(MAX_ENERGY, need(goal)));
  const wantsBase = !ship.docked && (isUnfit || here.klingons.length > 0);
  const berth = wantsBase && here.base && plotToDock(view, here.base);
  if (berth) return berth;
  const base = least(quadrantsWith(view, "bases").filter(isElsewhere), fare);
  return jump(view, (wantsBase ? (base ?? lookout) : goal) ?? goal ?? base ?? ship.quadrant);
}

function jump(view: View, quadrant: Position): Warp {
  const drawback = (sector: Position) => PULL_TO_MIDDLE * squaredDistance(sector, MIDDLE);
  return (
    plotToQuadrant(view, quadrant, drawback) ??
    // A warp of one sector due north is never refused, even if it gets nowhere.
    plotToward(view, { quadrant, sector: MIDDLE }, GRID_SIZE) ?? {
      type: "warp",
      course: 0,
      distance: 1,
    }
  );
}
