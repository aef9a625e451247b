// Choosing a shot. It plays the fight out in its head, with each torpedo both killing and only
// wounding, and picks the shot from which the least energy is expected to be lost.

import {
  aimTorpedo,
  greatestStrength,
  LEAST_TORPEDO_DAMAGE,
  torpedoKillChance,
} from "../computer/gunnery.ts";
import { div, least, sum } from "../rules/arithmetic.ts";
import { beam, MAX_SHARE, powerToDeal } from "../rules/phasers.ts";
import { type Position, squaredDistance } from "../rules/space.ts";
import type { View } from "../rules/types.ts";
import type { Weights } from "./weights.ts";

/** A Klingon fires with between half and all of its strength. */
const MEAN_POWER = 0.75;

/** How many shots after the first are played out in full. */
const LOOKAHEAD = 2;

/** What a fight that cannot be won is taken to cost. */
const RUIN = 20_000;

interface Foe {
  readonly sector: Position;
  readonly squaredRange: number;
  readonly strength: number;
  /** Undefined if no torpedo can reach it. */
  readonly course: number | undefined;
}

interface Fight {
  /** Nearest first. */
  readonly foes: readonly Foe[];
  readonly energy: number;
  readonly torpedoes: number;
  /** The energy that a torpedo kept for later would save. */
  readonly torpedoPrice: number;
  /** What a hit is taken to cost, for each unit of energy that it takes. */
  readonly hitWeight: number;
  readonly hasPhasers: boolean;
  readonly shotsAhead: number;
}

/** `cost` is what the whole fight is expected to cost, with torpedoes counted as energy. */
export type Attack = { readonly cost: number } & (
  | { readonly weapon: "torpedo"; readonly course: number; readonly target: Position }
  | { readonly weapon: "phasers"; readonly energy: number; readonly kills: number }
);

/** Undefined if no weapon can harm any Klingon here. */
export function bestAttack(
  { ship, here, klingonsLeft }: View,
  weights: Weights,
): Attack | undefined {
  const foes = here.klingons.map((klingon) => ({
    sector: klingon.sector,
    squaredRange: squaredDistance(ship.sector, klingon.sector),
    strength: greatestStrength(klingon),
    course: aimTorpedo(ship.sector, klingon.sector, here),
  }));
  const fight: Fight = {
    foes: foes.sort((a, b) => a.squaredRange - b.squaredRange),
    energy: ship.energy,
    torpedoes: ship.damage.torpedoTubes > 0 ? 0 : ship.torpedoes,
    torpedoPrice: ship.torpedoes > klingonsLeft ? 0 : weights.torpedoPrice,
    hitWeight: weights.hitWeight,
    hasPhasers: ship.damage.phasers === 0,
    shotsAhead: 0,
  };
  return least(attacks(fight, fight.foes), ({ cost }) => cost);
}

export function isHopeless(attack: Attack): boolean {
  return attack.cost > RUIN / 2;
}

function attacks(fight: Fight, torpedoTargets: readonly Foe[]): Attack[] {
  return [
    ...torpedoTargets.flatMap((foe) => torpedoAttack(fight, foe) ?? []),
    ...sharesWorthTrying(fight).map((share) => phaserAttack(fight, share)),
  ];
}

function torpedoAttack(fight: Fight, target: Foe): Attack | undefined {
  if (fight.torpedoes === 0 || target.course === undefined) return undefined;
  const costAfter = (damage: number): number =>
    costOfReply({
      ...fight,
      torpedoes: fight.torpedoes - 1,
      foes: survivors(fight, (foe) => (foe === target ? damage : 0)),
    });
  const chance = torpedoKillChance(target.strength);
  const ifWounded = chance < 1 ? costAfter(LEAST_TORPEDO_DAMAGE) : 0;
  const cost = fight.torpedoPrice + chance * costAfter(target.strength) + (1 - chance) * ifWounded;
  return { weapon: "torpedo", course: target.course, target: target.sector, cost };
}

/** For each Klingon, the share that just kills it, or else the most that can be fired. */
function sharesWorthTrying({ foes, energy, hasPhasers }: Fight): number[] {
  const most = Math.min(MAX_SHARE, div(energy, foes.length));
  if (!hasPhasers || most < 1) return [];
  const shares = foes.map((foe) => Math.max(1, powerToDeal(foe.strength, foe.squaredRange)));
  return [...new Set(shares.map((share) => Math.min(most, share)))];
}

function phaserAttack(fight: Fight, share: number): Attack {
  const energy = share * fight.foes.length;
  const foes = survivors(fight, (foe) => beam(share, foe.squaredRange));
  const cost = energy + costOfReply({ ...fight, foes, energy: fight.energy - energy });
  return { weapon: "phasers", energy, kills: fight.foes.length - foes.length, cost };
}

function survivors({ foes }: Fight, damageTo: (foe: Foe) => number): Foe[] {
  return foes
    .map((foe) => {
      const { sector, squaredRange, strength, course } = foe;
      return { sector, squaredRange, strength: strength - damageTo(foe), course };
    })
    .filter(({ strength }) => strength > 0);
}

/** The cost of the Klingons' next volley and of all that follows it. */
function costOfReply(fight: Fight): number {
  if (fight.foes.length === 0) return 0;
  if (fight.shotsAhead === LOOKAHEAD) return roughCost(fight);
  const volley = sum(fight.foes.map(meanHit));
  const next = { ...fight, energy: fight.energy - volley, shotsAhead: fight.shotsAhead + 1 };
  if (next.energy <= 0) return RUIN;
  // Beyond the first shot, only the worst threat is tried as a torpedo's target.
  const inLine = next.foes.filter(({ course }) => course !== undefined);
  const threat = least(inLine, (foe) => -meanHit(foe));
  const costs = attacks(next, threat ? [threat] : []).map(({ cost }) => cost);
  return fight.hitWeight * volley + Math.min(RUIN, ...costs);
}

/** The cost of taking the Klingons one a turn, nearest first, by torpedo while any are left. */
function roughCost({
  foes,
  energy,
  torpedoes,
  torpedoPrice,
  hitWeight,
  hasPhasers,
}: Fight): number {
  let hits = 0;
  let phasers = 0;
  let fired = 0;
  for (const [turn, foe] of foes.entries()) {
    hits += (turn + 1) * meanHit(foe);
    const share = powerToDeal(foe.strength, foe.squaredRange);
    const isWorthTorpedo = !hasPhasers || share > torpedoPrice;
    if (isWorthTorpedo && fired < torpedoes && foe.course !== undefined) fired++;
    else phasers += hasPhasers ? share : RUIN;
  }
  return hits + phasers >= energy ? RUIN : hitWeight * hits + phasers + fired * torpedoPrice;
}

function meanHit({ strength, squaredRange }: Foe): number {
  return beam(MEAN_POWER * strength, squaredRange);
}
