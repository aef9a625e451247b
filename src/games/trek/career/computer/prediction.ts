// What an order would do, chance aside. The computer asks the rules' own functions, but shows them
// only what the sensors show.

import { Refused } from "../../../../engine/rules.ts";
import { shareToKill } from "../../computer/gunnery.ts";
import { type SureKill, sensed } from "../../computer/prediction.ts";
import { refuseCourse } from "../../rules/courses.ts";
import { damagedDevices } from "../../rules/damage.ts";
import { isBeside, isSame, type Position, squaredDistance } from "../../rules/space.ts";
import { refuseTubes, type Shot, traceTorpedo } from "../../rules/torpedoes.ts";
import type { Device, PhaserHit, Phasers, Torpedo } from "../../rules/types.ts";
import { TICK, ticksIn, toTenths } from "../rules/days.ts";
import { willFlee } from "../rules/enemy-fire.ts";
import { factorOf, type Trip, traceTrip } from "../rules/engines.ts";
import { costOfShields, refuseShields } from "../rules/shields.ts";
import { energyFromRest, LONGEST_REST, REST_REPAIR_RATE, refuseRest } from "../rules/time.ts";
import { isQuick } from "../rules/turn.ts";
import type {
  CareerMove,
  CareerShip,
  CareerView,
  CareerWarp,
  Impulse,
  Rest,
  Shields,
} from "../rules/types.ts";
import {
  hitPercent,
  MAX_VOLLEY,
  phaserDamage,
  refuseVolley,
  WARHEAD_DAMAGE,
  WARHEAD_DIE,
} from "../rules/weapons.ts";

interface Landing extends Trip {
  readonly docks: boolean;
}

interface VolleyHit extends PhaserHit {
  /** It survives, crippled, and will run. */
  readonly flees: boolean;
}

/**
 * `isSure` is false where something unseen could change the result, and `isQuick` true where the
 * order draws no fire. A warp's, a torpedo's and a volley's are also classic predictions.
 */
export type CareerPrediction = { readonly isSure: boolean; readonly isQuick: boolean } & (
  | (Required<CareerWarp> & Landing)
  | (Impulse & Landing)
  /** Both chances run from 0 to 1, and that of a kill allows for a dodge. */
  | (Torpedo & Shot & { readonly hitChance: number; readonly leastKillChance: number })
  | (Phasers & { readonly overloaded: false; readonly hits: readonly VolleyHit[] })
  /** `cost` comes from the ship's own energy, and is negative when the shields give some back. */
  | (Shields & { readonly cost: number })
  /** Under fire its `days` are one tenth, whatever was asked. `energy` is gained. */
  | (Rest & { readonly energy: number; readonly repairs: readonly Device[] })
);

export type CareerPredicted<Type> = Extract<CareerPrediction, { type: Type }>;

export function isInBattle({ here, echoes }: CareerView): boolean {
  return here.klingons.length + echoes.length > 0;
}

/** Undefined for a scan or a report, which does nothing worth predicting. */
export function predictCareer(
  view: CareerView,
  move: CareerMove,
): CareerPrediction | Refused | undefined {
  switch (move.type) {
    case "warp":
    case "impulse":
      return predictTrip(sensed(view), move);
    case "torpedo":
      return predictTorpedo(sensed(view), move);
    case "phasers":
      return predictPhasers(view, move);
    case "shields":
      return predictShields(view, move);
    case "rest":
      return predictRest(view, move);
    default:
      return undefined;
  }
}

/** The least energy that surely destroys one Klingon in sight, then two, and so on, while it can. */
export function careerSureKills({ ship, here }: CareerView): SureKill[] {
  const shares = here.klingons.map((klingon) => shareToKill(ship.sector, klingon));
  return [...new Set(shares)]
    .map((share) => ({
      energy: Math.max(1, share * shares.length),
      kills: shares.filter((other) => other <= share).length,
    }))
    .filter(({ energy }) => energy <= fullVolley(ship))
    .sort((a, b) => a.kills - b.kills);
}

/** What `phasers kill` fires: the most sure kills, or where there is none, all that it can. */
export function volleyToKill(view: CareerView): SureKill {
  return careerSureKills(view).at(-1) ?? { energy: fullVolley(view.ship), kills: 0 };
}

function fullVolley({ energy }: CareerShip): number {
  return Math.min(MAX_VOLLEY, energy);
}

/** The rest that mends these devices, or 0 if they all work. */
export function daysToMend(ship: CareerShip, devices = damagedDevices(ship)): number {
  const ticks = Math.max(0, ...devices.map((device) => ticksIn(ship.damage[device])));
  return Math.min(LONGEST_REST, toTenths(TICK * Math.ceil(ticks / REST_REPAIR_RATE)));
}

/** Of a torpedo that hits. */
export function warheadKillChance(strength: number): number {
  return Math.max(0, Math.min(1, (WARHEAD_DAMAGE + WARHEAD_DIE + 1 - strength) / WARHEAD_DIE));
}

function seesAll({ here, echoes }: CareerView): boolean {
  return here.scanned && echoes.length === 0;
}

function predictTrip(view: CareerView, move: CareerWarp | Impulse): CareerPrediction | Refused {
  const { ship, here } = view;
  const trip = traceTrip(view, move);
  if (trip instanceof Refused) return trip;
  const isBesideBase = (base: Position) => isBeside(trip.destination.sector, base);
  const docks = !trip.jumps && !isInBattle(view) && here.base !== null && isBesideBase(here.base);
  const landing = { ...trip, docks, isSure: seesAll(view), isQuick: isQuick(ship, move) };
  if (move.type === "impulse") return { ...move, ...landing };
  return { ...move, ...landing, factor: factorOf(ship, move) };
}

function predictTorpedo(view: CareerView, torpedo: Torpedo): CareerPrediction | Refused {
  const { ship, here } = view;
  const refused = refuseTubes(ship) ?? refuseCourse(torpedo.course);
  if (refused) return refused;
  const shot = traceTorpedo(ship.sector, torpedo.course, here);
  const target = here.klingons.find(({ sector }) => shot.hit && isSame(sector, shot.hit.sector));
  const hitChance = target ? hitPercent(ship.sector, target) / 100 : 0;
  const leastKillChance = target ? hitChance * warheadKillChance(target.strength) : 0;
  return { ...torpedo, ...shot, hitChance, leastKillChance, isSure: seesAll(view), isQuick: false };
}

function predictPhasers({ ship, here }: CareerView, phasers: Phasers): CareerPrediction | Refused {
  const refused = refuseVolley(ship, phasers.energy);
  if (refused) return refused;
  const hits = here.klingons.map((klingon) => {
    const { sector } = klingon;
    const range = squaredDistance(ship.sector, sector);
    const damage = phaserDamage(phasers.energy, here.klingons.length, range);
    const strength = klingon.strength - damage;
    const flees = strength > 0 && willFlee(klingon, strength);
    return { sector, damage, destroyed: strength <= 0, flees };
  });
  return { ...phasers, overloaded: false, hits, isSure: true, isQuick: false };
}

function predictShields(view: CareerView, shields: Shields): CareerPrediction | Refused {
  const { ship } = view;
  const refused = refuseShields(view, shields.energy);
  if (refused) return refused;
  const cost = costOfShields(ship, shields.energy);
  return { ...shields, cost, isSure: true, isQuick: isQuick(ship, shields) };
}

function predictRest(view: CareerView, rest: Rest): CareerPrediction | Refused {
  const { ship } = view;
  const refused = refuseRest(rest.days);
  if (refused) return refused;
  const days = isInBattle(view) ? TICK : rest.days;
  const repairs = damagedDevices(ship).filter((device) => daysToMend(ship, [device]) <= days);
  const energy = energyFromRest(ship, days);
  return { type: "rest", days, energy, repairs, isSure: true, isQuick: false };
}
