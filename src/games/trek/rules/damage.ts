// A working shield absorbs one mishap and fails. Until it is repaired, each further mishap
// damages a device and costs lives. Only a day at warp or a starbase repairs anything.

import type { Random } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { div } from "./arithmetic.ts";
import { type Damage, DEVICES, type Device, type Enterprise, type Event } from "./types.ts";

const SEVERITY_PER_SHIELD_DAY = 50;
const SEVERITY_PER_DEVICE_DAY = 99;
const CASUALTY_DIE = 8;

export const DEVICE_NAMES: Readonly<Record<Device, string>> = {
  shortRangeSensor: "short-range sensor",
  chartDisplay: "chart display",
  longRangeSensor: "long-range sensor",
  phasers: "phasers",
  warpEngine: "warp engine",
  torpedoTubes: "torpedo tubes",
  shield: "shield",
};

export function noDamage(): Damage {
  return {
    shortRangeSensor: 0,
    chartDisplay: 0,
    longRangeSensor: 0,
    phasers: 0,
    warpEngine: 0,
    torpedoTubes: 0,
    shield: 0,
  };
}

export function damagedDevices({ damage }: Enterprise): Device[] {
  return DEVICES.filter((device) => damage[device] > 0);
}

export function refuseIfDamaged({ damage }: Enterprise, device: Device): Refused | undefined {
  const days = damage[device];
  if (days === 0) return undefined;
  const wait = days === 1 ? "1 day" : `${days} days`;
  return new Refused(`The ${DEVICE_NAMES[device]} will take ${wait} to repair.`);
}

export function sufferMishap(ship: Enterprise, severity: number, random: Random): Event {
  const { damage } = ship;
  if (damage.shield === 0) {
    damage.shield = random.roll(div(severity, SEVERITY_PER_SHIELD_DAY) + 1);
    return { type: "mishap", device: "shield", daysToRepair: damage.shield, casualties: 0 };
  }
  const device = random.pick(DEVICES.filter((candidate) => candidate !== "shield"));
  damage[device] += random.roll(div(severity, SEVERITY_PER_DEVICE_DAY) + 1);
  const casualties = random.roll(CASUALTY_DIE) + 1;
  ship.casualties += casualties;
  return { type: "mishap", device, daysToRepair: damage[device], casualties };
}

export function repairForADay(ship: Enterprise): Event[] {
  const events: Event[] = [];
  for (const device of damagedDevices(ship)) {
    ship.damage[device]--;
    if (ship.damage[device] === 0) events.push({ type: "repaired", device });
  }
  return events;
}
