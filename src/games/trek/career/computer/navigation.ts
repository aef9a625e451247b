// The classic computer plots the career's courses too. Only the fares differ.

import { plotToDock, plotToSector, straightened } from "../../computer/navigation.ts";
import { noDamage } from "../../rules/damage.ts";
import type { Position } from "../../rules/space.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import type { Warp } from "../../rules/types.ts";
import type { Helm } from "../../rules/warp.ts";
import type { CareerView, Impulse } from "../rules/types.ts";

/** A helm that the classic limits on distance do not bind. The prediction checks the fare. */
export function helmOf({ ship, here }: CareerView): Helm {
  return { ship: { ...ship, energy: MAX_ENERGY, damage: noDamage() }, here, movement: "exact" };
}

export function plotImpulse(view: CareerView, sector: Position): Impulse | undefined {
  return byImpulse(plotToSector(helmOf(view), { quadrant: view.ship.quadrant, sector }));
}

export function plotImpulseToDock(view: CareerView, base: Position): Impulse | undefined {
  const helm = helmOf(view);
  return byImpulse(straightened(helm, plotToDock(helm, base)));
}

export function byImpulse(warp: Warp | undefined): Impulse | undefined {
  return warp && { type: "impulse", course: warp.course, distance: warp.distance };
}
