// Choosing a turn in battle. It tries every quick order with every sensible shot, and prices each
// pair in energy: what it spends, the reply that it draws, and the fight that it leaves.

import { aimTorpedo } from "../../computer/gunnery.ts";
import { sum } from "../../rules/arithmetic.ts";
import { beam, powerToDeal } from "../../rules/phasers.ts";
import { allPositions, GRID_SIZE, type Position, squaredDistance } from "../../rules/space.ts";
import { refuseTubes } from "../../rules/torpedoes.ts";
import type { Phasers, Torpedo } from "../../rules/types.ts";
import { byImpulse, plotStraight } from "../computer/navigation.ts";
import { warheadKillChance } from "../computer/prediction.ts";
import { TICK } from "../rules/days.ts";
import { greatestPower, HULL_TOLERANCE, willFlee } from "../rules/enemy-fire.ts";
import { impulseFare, QUICK_DISTANCE } from "../rules/engines.ts";
import { MEETING_STEPS } from "../rules/quadrant.ts";
import { absorb, costOfShields, mostShields, refuseGenerator } from "../rules/shields.ts";
import type { CareerContact, CareerView, Impulse, Shields } from "../rules/types.ts";
import {
  hitPercent,
  MAX_VOLLEY,
  phaserDamage,
  WARHEAD_DAMAGE,
  WARHEAD_DIE,
} from "../rules/weapons.ts";
import type { Doctrine } from "./weights.ts";

/** A Klingon fires with between half and all of its greatest power. */
const MEAN_POWER = 0.75;
const MEAN_WARHEAD = WARHEAD_DAMAGE + WARHEAD_DIE / 2;
/** The price of a turn whose reply could destroy the ship. */
const RUIN = 20_000;

/** The ship as it is when it fires. */
interface Footing {
  readonly sector: Position;
  readonly energy: number;
  readonly shields: number;
  /** Of the quick order that leads to it. */
  readonly price: number;
}

interface Aftermath {
  readonly price: number;
  /** The least energy that the shot and the reply can leave, the shields' included. */
  readonly margin: number;
  readonly endsFight: boolean;
}

/** A torpedo has a target and a volley has energy. With neither, the ship holds its fire. */
interface Option extends Aftermath {
  readonly footing: Footing;
  readonly target?: CareerContact;
  readonly energy: number;
}

export interface Turn extends Aftermath {
  readonly quickOrder: Impulse | Shields | undefined;
  /** Undefined while there is nothing in sight to fire at. */
  readonly shot: Phasers | Torpedo | undefined;
  /** Where the shot is fired from, and a torpedo's target. */
  readonly from: Position;
  readonly target: Position | undefined;
}

/** Undefined if no weapon can harm any Klingon in sight. */
export function bestTurn(view: CareerView, doctrine: Doctrine): Turn | undefined {
  const options = footings(view, doctrine).flatMap((footing) => shots(view, doctrine, footing));
  // Tracing a course is slow, so it is done only for the best.
  for (const option of options.sort((a, b) => a.price - b.price)) {
    const turn = plotted(view, option);
    if (turn) return turn;
  }
  return undefined;
}

function footings(view: CareerView, { weights, denied }: Doctrine): Footing[] {
  const { ship, daysLeft } = view;
  const { sector, energy, shields } = ship;
  const all: Footing[] = [{ sector, energy, shields, price: 0 }];
  if (!ship.hasQuickOrder) return all;

  if (denied !== "shields" && !refuseGenerator(view)) {
    for (const to of [mostShields(ship), 0].filter((amount) => amount !== shields)) {
      const cost = costOfShields(ship, to);
      all.push({ sector, energy: energy - cost, shields: to, price: cost - (to - shields) });
    }
  }
  if (denied === "impulse" || daysLeft < TICK) return all;
  for (const to of allPositions()) {
    const distance = Math.round(Math.sqrt(squaredDistance(sector, to)));
    const fare = impulseFare(distance).energy;
    if (distance === 0 || distance > QUICK_DISTANCE || fare > energy) continue;
    all.push({ sector: to, energy: energy - fare, shields, price: fare + weights.hopPrice });
  }
  return all;
}

function shots(view: CareerView, doctrine: Doctrine, footing: Footing): Option[] {
  const { ship, here } = view;
  const foes = here.klingons;
  const after = (spent: number, damageTo: (foe: CareerContact) => number) =>
    aftermathOf(view, doctrine, footing, spent, damageTo);
  const unharmed = after(0, () => 0);
  const options: Option[] = [];
  if (foes.length === 0) return [{ footing, energy: 0, ...unharmed }];

  const most = ship.damage.phasers > 0 ? 0 : Math.min(MAX_VOLLEY, footing.energy);
  const range = (foe: CareerContact) => squaredDistance(footing.sector, foe.sector);
  const toKill = foes.map((foe) => Math.max(1, powerToDeal(foe.strength, range(foe))));
  for (const energy of new Set(toKill.map((share) => Math.min(most, share * foes.length)))) {
    if (energy < 1) continue;
    const result = after(energy, (foe) => phaserDamage(energy, foes.length, range(foe)));
    options.push({ footing, energy, ...result });
  }

  if (doctrine.denied === "torpedoes" || refuseTubes(ship)) return options;
  const torpedoPrice = priceOfTorpedo(view, doctrine);
  for (const target of foes) {
    const hits = hitPercent(footing.sector, target) / 100;
    const kills = warheadKillChance(target.strength);
    const struck = (damage: number) => after(0, (foe) => (foe === target ? damage : 0));
    const killed = struck(target.strength);
    const wounding = Math.min(MEAN_WARHEAD, (WARHEAD_DAMAGE + target.strength) / 2);
    const wounded = kills < 1 ? struck(wounding) : killed;
    const ifHit = kills * killed.price + (1 - kills) * wounded.price;
    const price = torpedoPrice + hits * ifHit + (1 - hits) * unharmed.price;
    const { margin, endsFight } = hits < 1 ? unharmed : wounded;
    options.push({ footing, target, energy: 0, price, margin, endsFight });
  }
  return options;
}

function priceOfTorpedo({ ship, klingonsLeft }: CareerView, { weights }: Doctrine): number {
  if (ship.torpedoes > klingonsLeft) return 0;
  return Math.max(0, weights.torpedoPrice - weights.torpedoGlut * ship.torpedoes);
}

/** Of a turn that spends this energy and deals this damage. */
function aftermathOf(
  { here, echoes }: CareerView,
  { weights }: Doctrine,
  footing: Footing,
  spent: number,
  damageTo: (foe: CareerContact) => number,
): Aftermath {
  let price = footing.price + spent;
  let strengthLeft = 0;
  let laterFire = 0;
  let worstFire = sum(
    echoes.map(({ strength }) =>
      beam(greatestPower({ kind: "raider", strength }), MEETING_STEPS ** 2),
    ),
  );
  for (const foe of here.klingons) {
    const strength = foe.strength - damageTo(foe);
    if (strength <= 0) continue;
    const range = squaredDistance(footing.sector, foe.sector);
    const perStrength = weights.pricePerStrength + weights.pricePerRange * Math.sqrt(range);
    price += weights.pricePerKlingon + perStrength * strength;
    strengthLeft += strength;
    if (willFlee(foe, strength)) {
      const escapes = foe.stance === "fleeing" && isOnEdge(foe.sector);
      price += escapes ? weights.escapePrice : weights.flightPrice;
      continue;
    }
    const power = greatestPower({ kind: foe.kind, strength });
    laterFire += power;
    if (!foe.exposed) worstFire += beam(power, range);
  }

  const mean = absorb(footing.shields, MEAN_POWER * worstFire);
  price += mean.spent + mean.damage;
  price += weights.mishapPrice * Math.max(0, mean.damage - HULL_TOLERANCE);
  const isCovered = footing.shields > mean.spent;
  const perFire = isCovered ? weights.pricePerFire : weights.pricePerBareFire;
  price += (perFire * laterFire * strengthLeft) / 1000;
  const stores = footing.energy + footing.shields - spent;
  const needed = weights.needPerStrength * strengthLeft + weights.needAfterFight;
  price += weights.shortfallPrice * Math.max(0, needed - (stores - mean.spent - mean.damage));
  const worst = absorb(footing.shields, worstFire);
  const margin = stores - worst.spent - worst.damage;
  const endsFight = strengthLeft === 0 && echoes.length === 0;
  return { price: worstFire > 0 && margin <= 0 ? price + RUIN : price, margin, endsFight };
}

function isOnEdge({ row, column }: Position): boolean {
  return Math.min(row, column) === 1 || Math.max(row, column) === GRID_SIZE;
}

/** Undefined if something is in the way of the move or of the torpedo. */
function plotted(view: CareerView, option: Option): Turn | undefined {
  const { footing, target, energy, ...aftermath } = option;
  const { ship, here } = view;
  const from = footing.sector;
  let quickOrder: Turn["quickOrder"];
  if (footing.shields !== ship.shields) quickOrder = { type: "shields", energy: footing.shields };
  else if (from !== ship.sector) {
    quickOrder = byImpulse(plotStraight(view, from));
    if (!quickOrder) return undefined;
  }
  const turn = { quickOrder, from, target: target?.sector, ...aftermath };
  if (!target) return { ...turn, shot: energy > 0 ? { type: "phasers", energy } : undefined };
  const course = aimTorpedo(from, target.sector, here);
  return course === undefined ? undefined : { ...turn, shot: { type: "torpedo", course } };
}
