// The Klingons fire from where the captain last saw them, before they move. A wounded one fires
// more weakly. What reaches the hull may break a device and cost lives.

import type { Random } from "../../../../engine/random.ts";
import { div } from "../../rules/arithmetic.ts";
import { beam } from "../../rules/phasers.ts";
import { squaredDistance } from "../../rules/space.ts";
import { DEVICES } from "../../rules/types.ts";
import { TICK, toTenths } from "./days.ts";
import { rankHas } from "./ranks.ts";
import { absorb, dropShields } from "./shields.ts";
import type { CareerContact, CareerEvent, CareerState, Kind } from "./types.ts";

/** A Klingon's greatest power, as a percentage of its strength. Its least is half of that. */
const POWER_PERCENT: Readonly<Record<Kind, number>> = { cruiser: 80, commander: 80, raider: 160 };

/** Hull damage up to this much in one volley breaks nothing. */
export const HULL_TOLERANCE = 150;
/** Beyond that, this much more is sure to. */
const MISHAP_DIE = 600;
const LEAST_REPAIR_DAYS = 1;
const HULL_DAMAGE_PER_REPAIR_TICK = 20;
const HULL_DAMAGE_PER_CASUALTY = 60;

type Gunner = Pick<CareerContact, "kind" | "strength">;

export function greatestPower({ kind, strength }: Gunner): number {
  return Math.ceil((strength * POWER_PERCENT[kind]) / 100);
}

/** A cruiser runs at a third of its strength, but only once. No other kind ever does. */
export function willFlee(klingon: CareerContact, strength = klingon.strength): boolean {
  const { kind, stance, fullStrength } = klingon;
  return kind === "cruiser" && stance !== "cornered" && 3 * strength <= fullStrength;
}

export function willFire(klingon: CareerContact): boolean {
  return !klingon.exposed && !willFlee(klingon);
}

export function klingonsFire(state: CareerState, random: Random): CareerEvent[] {
  const { ship, here } = state;
  const wasShielded = ship.shields > 0;
  const events: CareerEvent[] = [];
  let hullDamage = 0;
  for (const klingon of here.klingons.filter(willFire)) {
    const { sector } = klingon;
    if (!klingon.visible) events.push({ type: "raiderAppeared", sector });
    klingon.visible = true;
    const most = greatestPower(klingon);
    const hit = beam(div(most + random.roll(most), 2), squaredDistance(ship.sector, sector));
    const { spent, stopped, damage } = absorb(ship.shields, hit);
    ship.shields -= spent;
    ship.energy -= damage;
    hullDamage += damage;
    events.push({ type: "klingonFired", sector, damage, stopped });
  }

  // No ship is lost with energy still in her shields.
  if (hullDamage > 0 && ship.energy <= 0) dropShields(ship);
  const excess = hullDamage - HULL_TOLERANCE;
  if (ship.energy > 0 && excess > 0 && random.roll(MISHAP_DIE) <= excess) {
    events.push(sufferMishap(state, hullDamage, random));
  }
  if (wasShielded && ship.shields === 0) events.push({ type: "shieldsFailed" });
  return events;
}

function sufferMishap({ rank, ship }: CareerState, severity: number, random: Random): CareerEvent {
  const device = random.pick(DEVICES.filter((it) => it !== "shield" || rankHas(rank, "shields")));
  const days = LEAST_REPAIR_DAYS + TICK * random.roll(div(severity, HULL_DAMAGE_PER_REPAIR_TICK));
  const casualties = random.roll(div(severity, HULL_DAMAGE_PER_CASUALTY));
  ship.damage[device] = toTenths(ship.damage[device] + days);
  ship.casualties += casualties;
  if (device === "shield") dropShields(ship);
  return { type: "mishap", device, daysToRepair: ship.damage[device], casualties };
}
