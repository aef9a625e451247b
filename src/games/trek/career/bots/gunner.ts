// The gunner in a career: it only charts, jumps at cruising speed, fires `phasers kill` and docks.
// It does those well. It breaks off a fight that could destroy it, and docks before it needs to.

import { Refused } from "../../../../engine/rules.ts";
import { scansDue } from "../../bots/autopilot.ts";
import { klingonsCharted, quadrantsWith } from "../../computer/chart.ts";
import { MIDDLE } from "../../computer/navigation.ts";
import { least, sum } from "../../rules/arithmetic.ts";
import { blockAround, isSame, type Position, squaredDistance } from "../../rules/space.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import { worstReply } from "../computer/danger.ts";
import { foesIn } from "../computer/intelligence.ts";
import {
  byImpulse,
  helmOf,
  plotApproach,
  plotJump,
  plotSidestep,
  sectorsBetween,
} from "../computer/navigation.ts";
import { isInBattle, predictCareer, volleyToKill } from "../computer/prediction.ts";
import { TICK } from "../rules/days.ts";
import { CRUISING_FACTOR, warpEnergy } from "../rules/engines.ts";
import { RANKS } from "../rules/ranks.ts";
import type { CareerMove, CareerView } from "../rules/types.ts";

/** What a fight takes by phasers alone, for each unit of the enemy's strength. */
const ENERGY_PER_STRENGTH = 2.4;

/** A move aside from a berth is no reason to dock again. */
const NEARLY_FULL = MAX_ENERGY - 100;

/** Only a ship that can do nothing else waits. */
const WAIT: CareerMove = { type: "rest", days: TICK };

export function careerGunner(view: CareerView): CareerMove {
  const [scan] = scansDue(view);
  return scan ?? (isInBattle(view) ? fight(view) : sailOn(view)) ?? WAIT;
}

function fight(view: CareerView): CareerMove | undefined {
  // With only a cloaked raider left, the least of volleys passes the turn.
  const { energy, kills } =
    view.here.klingons.length > 0 ? volleyToKill(view) : { energy: 1, kills: 0 };
  const volley = predictCareer(view, { type: "phasers", energy });
  if (!volley || volley instanceof Refused) return jumpToFirst(view, refuges(view));

  const reply = worstReply(volley, view);
  const [base] = refuges(view);
  const fareHome = base && kills < view.klingonsLeft ? fare(view, base) : 0;
  const isSafe = reply.fire === 0 || reply.energy - reply.fire > fareHome;
  return (isSafe ? undefined : jumpToFirst(view, refuges(view))) ?? { type: "phasers", energy };
}

function sailOn(view: CareerView): CareerMove | undefined {
  const { ship, here } = view;
  const [target] = byDistance(view, quadrantsWith(view, "klingons"));
  if (!target) return undefined;

  const foes = foesIn(view, target, RANKS[view.rank].strength);
  const home = foes.length < view.klingonsLeft ? fare(view, target) : 0;
  const work = ENERGY_PER_STRENGTH * sum(foes.map(({ strength }) => strength));
  const isFit =
    ship.damage.phasers === 0 &&
    ship.energy >= Math.min(NEARLY_FULL, fare(view, target) + work + home);
  const hasBase = quadrantsWith(view, "bases").some((base) => isSame(base, ship.quadrant));
  const wantsToDock = !isFit || (here.base !== null && ship.energy < NEARLY_FULL);
  if (hasBase && !ship.docked && wantsToDock) return dockHere(view);
  if (isFit || ship.docked) return jumpTo(view, target);

  const detour = (base: Position) =>
    fare(view, base) + fare({ ship: { ...ship, quadrant: base } }, target);
  const inReach = safeBases(view).filter((base) => fare(view, base) <= ship.energy);
  const base = least(inReach, detour) ?? byDistance(view, safeBases(view))[0];
  return jumpTo(view, base ?? target);
}

/** It moves aside first if the course is blocked. Undefined if it cannot pay. */
function jumpTo(view: CareerView, quadrant: Position): CareerMove | undefined {
  const isClear = (from: CareerView) => plotToMiddle(from, quadrant) !== undefined;
  const move = plotToMiddle(view, quadrant) ?? byImpulse(plotSidestep(view, isClear));
  return move && isAllowed(view, move) ? move : undefined;
}

function plotToMiddle(view: CareerView, quadrant: Position): CareerMove | undefined {
  return plotJump(helmOf(view), quadrant, (sector) => squaredDistance(sector, MIDDLE));
}

function dockHere(view: CareerView): CareerMove | undefined {
  const { base } = view.here;
  const move = base && byImpulse(plotApproach(view, base));
  return move && isAllowed(view, move) ? move : undefined;
}

function safeBases(view: CareerView): Position[] {
  return quiet(view, quadrantsWith(view, "bases"));
}

/** The bases, nearest first, and then the quiet quadrants next door. */
function refuges(view: CareerView): Position[] {
  return [
    ...byDistance(view, safeBases(view)),
    ...byDistance(view, quiet(view, blockAround(view.ship.quadrant))),
  ];
}

function quiet(view: CareerView, quadrants: readonly Position[]): Position[] {
  return quadrants.filter(
    (at) => klingonsCharted(view, at) === 0 && !isSame(at, view.ship.quadrant),
  );
}

function byDistance(view: CareerView, quadrants: readonly Position[]): Position[] {
  return quadrants.toSorted((a, b) => fare(view, a) - fare(view, b));
}

function fare({ ship }: Pick<CareerView, "ship">, quadrant: Position): number {
  return warpEnergy(sectorsBetween(ship, { quadrant, sector: MIDDLE }), CRUISING_FACTOR);
}

/** To the first of them that it can reach. */
function jumpToFirst(view: CareerView, quadrants: readonly Position[]): CareerMove | undefined {
  for (const quadrant of quadrants) {
    const warp = plotToMiddle(view, quadrant);
    if (warp && isAllowed(view, warp)) return warp;
  }
  return undefined;
}

function isAllowed(view: CareerView, move: CareerMove): boolean {
  return !(predictCareer(view, move) instanceof Refused);
}
