// The autopilot scans, plans a route, and makes the route's first move. It keeps nothing from
// one move to the next, and it can give the reason for each.

import { MIDDLE, plotToDock, plotToQuadrant, plotToward } from "../computer/navigation.ts";
import { MAX_SHARE } from "../rules/phasers.ts";
import {
  blockAround,
  cellAt,
  formatPosition,
  GRID_SIZE,
  galaxyWide,
  isSame,
  type Location,
  type Position,
  squaredDistance,
} from "../rules/space.ts";
import type { Move, Readout, View, Warp } from "../rules/types.ts";
import { DAMAGED_ENGINE_DISTANCE } from "../rules/warp.ts";
import { Forecast, legCost, type Prospect } from "./forecast.ts";
import { bestRoute } from "./route.ts";
import { type Attack, bestAttack, isHopeless } from "./tactics.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** How many first stops it tries before it concludes that the ship is hemmed in. */
const MOST_REPLANS = 6;

export interface Advice {
  readonly move: Move;
  /** One sentence. */
  readonly reason: string;
  /** The move only ends the game. An autopilot must make one, but it is no advice to a captain. */
  readonly givesUp?: boolean;
}

export function autopilot(view: View): Move {
  return advise(view).move;
}

export function advise(view: View, weights: Weights = WEIGHTS): Advice {
  const [scan] = scansDue(view);
  if (scan) return { move: scan, reason: "Scans are free, and this one will show something new." };

  const { ship, here } = view;
  if (ship.docked && here.klingons.length > 0) {
    const energy = Math.min(ship.energy, MAX_SHARE * here.klingons.length);
    return { move: { type: "phasers", energy }, reason: "While we are docked, shots are free." };
  }
  const advice = followRoute(view, weights);
  if (view.daysLeft > 0 || advice.move.type !== "warp") return advice;
  const reason = "No days are left and I have no shot to fire. Any warp ends the mission.";
  return { move: advice.move, reason, givesUp: true };
}

/** The scans that work and would show something new. */
export function scansDue({ ship, here, chart }: View): Readout[] {
  const scans: Readout[] = [];
  if (!here.scanned && ship.damage.shortRangeSensor === 0) scans.push({ type: "scan" });
  const hasGaps = blockAround(ship.quadrant).some((quadrant) => cellAt(chart, quadrant) === null);
  if (hasGaps && ship.damage.longRangeSensor === 0) scans.push({ type: "long" });
  return scans;
}

function followRoute(view: View, weights: Weights): Advice {
  const { ship, here } = view;
  const forecast = new Forecast(view, weights);
  const attack = here.klingons.length > 0 ? bestAttack(view, weights) : undefined;
  const isLastChance = view.daysLeft === 0;
  if (attack && (isLastChance || (!here.base && attack.cost < ship.energy / 2)))
    return fire(attack);

  const unreachable: Position[] = [];
  const freedom = {
    canFight: attack !== undefined && !isHopeless(attack),
    canDock: forecast.now.stop.hasBase && !ship.docked,
    unreachable,
  };

  while (unreachable.length < MOST_REPLANS) {
    const [first, second] = bestRoute(forecast, freedom);
    if (!first) break;
    if (isSame(first.stop.quadrant, ship.quadrant)) {
      return attack && !first.docks ? fire(attack) : dockHere(view);
    }
    const warp = plotLeg(view, first, second, weights);
    if (warp) return { move: warp, reason: purposeOf(first, forecast.now) };
    unreachable.push(first.stop.quadrant);
  }
  if (attack) return fire(attack);
  return edgeToward(view, { quadrant: unreachable[0] ?? ship.quadrant, sector: MIDDLE });
}

/**
 * It lands on the way to the next stop. Phasers want it in the middle, close to everything;
 * torpedoes lose nothing with range, and want it in a corner, where the Klingons' fire is weak.
 */
function plotLeg(
  view: View,
  { stop }: Prospect,
  next: Prospect | undefined,
  weights: Weights,
): Warp | undefined {
  const { quadrant } = stop;
  const { torpedoes, damage } = view.ship;
  const byTorpedo = damage.torpedoTubes > 1 ? 0 : Math.min(torpedoes, stop.klingons);
  const pull =
    weights.centrePull +
    weights.pullPerPhaserKill * (stop.klingons - byTorpedo) -
    weights.pushPerTorpedoKill * byTorpedo;
  return plotToQuadrant(view, quadrant, (sector) => {
    const onward = next ? legCost(galaxyWide({ quadrant, sector }), next.stop.middle) : 0;
    return onward + pull * squaredDistance(sector, MIDDLE);
  });
}

function dockHere(view: View): Advice {
  const { ship, here } = view;
  const move = here.base && plotToDock(view, here.base);
  if (move) return { move, reason: "Dock here, to refuel, rearm and repair." };
  return edgeToward(view, { quadrant: ship.quadrant, sector: here.base ?? MIDDLE });
}

function edgeToward(view: View, goal: Location): Advice {
  const isLame = view.ship.damage.warpEngine > 0;
  const reach = isLame ? DAMAGED_ENGINE_DISTANCE : GRID_SIZE;
  return {
    // A warp of one sector due north is never refused, even if it gets nowhere.
    move: plotToward(view, goal, reach) ?? { type: "warp", course: 0, distance: 1 },
    reason: isLame
      ? "The engine mends only under way, so creep on."
      : "No one warp gets us where we need to be, so work closer.",
  };
}

function fire(attack: Attack): Advice {
  if (attack.weapon === "torpedo") {
    return {
      move: { type: "torpedo", course: attack.course },
      reason: `A torpedo at ${formatPosition(attack.target)} is the cheapest way into this fight.`,
    };
  }
  const { energy, kills } = attack;
  const victims = kills === 1 ? "a Klingon" : `${kills} Klingons`;
  return {
    move: { type: "phasers", energy },
    reason:
      kills > 0
        ? `It is the least phaser energy that surely destroys ${victims}.`
        : "No one volley can kill at this range, so wear them down.",
  };
}

function purposeOf({ stop, docks, uncharted }: Prospect, now: Prospect): string {
  const place = `Quadrant ${formatPosition(stop.quadrant)}`;
  const revealed = now.uncharted.size - uncharted.size;
  if (docks) return `${place} has a base, and this is a good time to resupply.`;
  if (stop.klingons > 0) {
    const foes = stop.klingons === 1 ? "a Klingon" : `${stop.klingons} Klingons`;
    return `${place} holds ${foes}${revealed > 0 ? `, and a scan there charts ${revealed} more` : ""}.`;
  }
  if (revealed === 0)
    return `${place} lies by uncharted space, and the trip helps mend the sensor.`;
  return `${place} is the best place to scan: it charts ${revealed} more.`;
}
