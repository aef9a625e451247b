// After every order but a readout, the Klingons here fire and then move. Once a turn, a quick
// order comes first and draws no fire: a short impulse move, or a change of shields.

import type { Random } from "../../../../engine/random.ts";
import { least } from "../../rules/arithmetic.ts";
import { noDamage } from "../../rules/damage.ts";
import { cellAt, isBeside, squaredDistance } from "../../rules/space.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import type { Ending } from "../../rules/types.ts";
import { liftSieges } from "./commanders.ts";
import { klingonsFire } from "./enemy-fire.ts";
import { QUICK_DISTANCE } from "./engines.ts";
import { showsOnChart } from "./fleet.ts";
import { keepWatch, klingonsMove } from "./manoeuvres.ts";
import type { CareerEvent, CareerMove, CareerShip, CareerState } from "./types.ts";
import { CAREER_TORPEDOES } from "./weapons.ts";

export function isQuick({ hasQuickOrder }: CareerShip, move: CareerMove): boolean {
  if (move.type === "impulse") return hasQuickOrder && move.distance <= QUICK_DISTANCE;
  return hasQuickOrder && move.type === "shields";
}

export function resolveTurn(state: CareerState, wasQuick: boolean, random: Random): CareerEvent[] {
  const { ship, here } = state;
  const events = [...keepWatch(state), ...liftSieges(state)];
  const isInBattle = here.klingons.length > 0 && state.daysLeft >= 0;
  ship.hasQuickOrder = !(isInBattle && wasQuick);
  let isLost = false;
  if (isInBattle && !wasQuick) {
    const volley = klingonsFire(state, random);
    isLost = ship.energy <= 0 && volley.length > 0;
    events.push(...volley);
    if (!isLost) events.push(...klingonsMove(state, random), ...keepWatch(state));
  }
  state.ending = endingOf(state, isLost);
  if (state.ending) return [...events, { type: "ended", ending: state.ending }];
  return [...events, ...dock(state), ...tipOff(state)];
}

/** A base opens its doors only when no Klingon is in the quadrant. */
function dock({ ship, here }: CareerState): CareerEvent[] {
  const wasDocked = ship.docked;
  ship.docked =
    here.base !== null && isBeside(ship.sector, here.base) && here.klingons.length === 0;
  if (!ship.docked) return [];
  if (!wasDocked) ship.shields = 0;
  ship.energy = MAX_ENERGY - ship.shields;
  ship.torpedoes = CAREER_TORPEDOES;
  ship.damage = noDamage();
  return wasDocked ? [] : [{ type: "docked" }];
}

/** When the chart shows no Klingon, the fleet's listening posts chart the nearest. */
function tipOff({ fleet, galaxy, ship }: CareerState): CareerEvent[] {
  const traceable = fleet.filter(showsOnChart);
  if (traceable.some(({ quadrant }) => cellAt(galaxy, quadrant).charted)) return [];
  const nearest = least(traceable, ({ quadrant }) => squaredDistance(quadrant, ship.quadrant));
  if (!nearest) return [];
  cellAt(galaxy, nearest.quadrant).charted = true;
  return [{ type: "tipOff", quadrant: nearest.quadrant }];
}

function endingOf({ fleet, daysLeft }: CareerState, isLost: boolean): Ending | null {
  if (fleet.length === 0) return "won";
  if (daysLeft < 0) return "outOfTime";
  return isLost ? "destroyed" : null;
}
