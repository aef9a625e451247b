// The autopilot's model of the mission: what each stop would do to the ship and the chart on
// average, and roughly how many days the work left after it would take.

import { MIDDLE } from "../computer/navigation.ts";
import { sum } from "../rules/arithmetic.ts";
import { noDamage } from "../rules/damage.ts";
import { countsOf } from "../rules/galaxy.ts";
import {
  allPositions,
  cellAt,
  type Grid,
  galaxyWide,
  gridOf,
  isSame,
  type Position,
  squaredDistance,
} from "../rules/space.ts";
import { MAX_ENERGY, MAX_TORPEDOES } from "../rules/turn.ts";
import type { Damage, View } from "../rules/types.ts";
import { QuadrantSet } from "./quadrant-set.ts";
import type { Weights } from "./weights.ts";

/** An occupied quadrant holds about this many. */
const KLINGONS_PER_TARGET = 1.9;

/** The ship need not fly to a quadrant's middle, which makes a leg cheaper than it looks. */
const LEG_COST_PER_SQUARED_SECTOR = 0.46;

/** A quadrant, as far as the chart tells. */
export interface Stop {
  readonly quadrant: Position;
  readonly middle: Position;
  readonly klingons: number;
  readonly hasBase: boolean;
  readonly itself: QuadrantSet;
  readonly inScanRange: QuadrantSet;
  /** The energy to keep in hand there. */
  readonly reserve: number;
}

/** How things would stand after some stops. */
export interface Prospect {
  readonly previous: Prospect | undefined;
  readonly stop: Stop;
  readonly docks: boolean;
  /** Among the galaxy's sectors. */
  readonly position: Position;
  readonly warps: number;
  readonly energy: number;
  readonly torpedoes: number;
  /** As it is today: a device works again once `warps` reaches its days. */
  readonly damage: Damage;
  readonly klingonsLeft: number;
  /** The energy that they would take to destroy, with torpedoes counted as energy. */
  readonly workLeft: number;
  /** Charted quadrants that hold Klingons. */
  readonly targets: QuadrantSet;
  readonly uncharted: QuadrantSet;
  /** The days spent, with risks counted as days too. */
  readonly days: number;
}

export class Forecast {
  readonly stops: readonly Stop[];
  readonly now: Prospect;
  readonly #weights: Weights;
  readonly #hiddenPerQuadrant: number;
  readonly #unchartedNow: number;
  /** How much of the uncharted space is likely to need searching. */
  readonly #searchNeeded: number;
  readonly #daysPerDanger: number;
  readonly #repaired = noDamage();

  constructor(view: View, weights: Weights) {
    this.#weights = weights;
    const { ship, chart, klingonsLeft } = view;
    const grid = surveyStops(view, weights);
    this.stops = allPositions().map((quadrant) => cellAt(grid, quadrant));
    const occupied = this.stops.filter(({ klingons }) => klingons > 0);
    const hidden = klingonsLeft - sum(occupied.map(({ klingons }) => klingons));
    const stop = cellAt(grid, ship.quadrant);
    const blanks = allPositions().filter((quadrant) => cellAt(chart, quadrant) === null);
    this.now = {
      previous: undefined,
      stop,
      docks: false,
      position: galaxyWide(ship),
      warps: 0,
      energy: ship.energy,
      torpedoes: ship.torpedoes,
      damage: ship.damage,
      klingonsLeft,
      workLeft:
        sum(occupied.map(({ klingons }) => workOf(klingons, weights))) +
        hidden * weights.workPerHidden,
      targets: QuadrantSet.of(occupied.map(({ quadrant }) => quadrant)),
      uncharted: QuadrantSet.of(blanks).without(stop.itself),
      days: 0,
    };

    this.#unchartedNow = Math.max(1, this.now.uncharted.size);
    this.#hiddenPerQuadrant = hidden / this.#unchartedNow;
    this.#searchNeeded =
      hidden /
      (hidden + weights.hiddenForHalfSearch) /
      (1 + weights.crowding * this.#hiddenPerQuadrant);
    const knowsABase = this.stops.some(({ hasBase }) => hasBase);
    if (!knowsABase && this.#shortfall(this.now) > 0) this.#searchNeeded += weights.baseSearch;

    // With days to spare it plays safe, and with none it gambles.
    const spareDays = view.daysLeft - this.daysInAll(this.now) - hidden / KLINGONS_PER_TARGET;
    this.#daysPerDanger = weights.daysPerDanger * Math.exp(weights.cautionPerSpareDay * spareDays);
  }

  /** Warps to a stop, or stays if the ship is there, then docks or fights, and scans. */
  visit(from: Prospect, stop: Stop, docks: boolean): Prospect {
    const weights = this.#weights;
    const stays = stop === from.stop;
    const warps = from.warps + (stays ? 0 : 1);
    const damage = docks ? this.#repaired : from.damage;
    const isUnknown = from.uncharted.overlaps(stop.itself);
    const known = from.targets.overlaps(stop.itself) ? stop.klingons : 0;
    const klingons = isUnknown ? this.#hiddenPerQuadrant : known;
    const klingonsLeft = from.klingonsLeft - klingons;
    const seen = damage.longRangeSensor <= warps ? stop.inScanRange : stop.itself;
    const uncharted = from.uncharted.without(seen);

    const fired = docks || damage.torpedoTubes > warps ? 0 : Math.min(klingons, from.torpedoes);
    const travel = stays ? 0 : legCost(from.position, stop.middle) + klingons * weights.firstHit;
    const cost =
      travel + (docks ? 0 : fightCost(klingons, fired, damage.phasers <= warps, weights));
    const energy = from.energy - cost;

    const margin = isUnknown ? weights.ambush * klingons : weights.badLuck * cost;
    const reserve = margin + (docks || klingonsLeft === 0 ? 0 : stop.reserve);
    const danger = (Math.max(0, reserve - energy) / 1000) ** 2;
    const ignorance = (this.#searchNeeded * uncharted.size) / this.#unchartedNow;
    const delay = weights.impatience * ignorance + weights.urgency * from.targets.size;
    const chanceOfFind = isUnknown ? Math.min(1, klingons / KLINGONS_PER_TARGET) : 0;
    const days =
      (stays ? 0 : 1 + delay) +
      (docks ? weights.dockingDays : 0) +
      this.#daysPerDanger * danger -
      weights.luckyFind * chanceOfFind;

    return {
      previous: from,
      stop,
      docks,
      position: stays ? from.position : stop.middle,
      warps,
      energy: docks ? MAX_ENERGY : energy,
      torpedoes: docks ? MAX_TORPEDOES : from.torpedoes - fired,
      damage,
      klingonsLeft,
      workLeft:
        from.workLeft - (isUnknown ? klingons * weights.workPerHidden : workOf(klingons, weights)),
      targets: from.targets.without(stop.itself),
      uncharted,
      days: from.days + days,
    };
  }

  isFinished({ targets, uncharted }: Prospect): boolean {
    return targets.size === 0 && (this.#hiddenPerQuadrant === 0 || uncharted.size === 0);
  }

  /** The days spent, and a guess at those still needed. */
  daysInAll(prospect: Prospect): number {
    const weights = this.#weights;
    const { targets, uncharted } = prospect;
    // What lies beside a target will be scanned from there. Of the rest, compact space is quick
    // to chart and scattered quadrants are slow.
    const remote = uncharted.without(targets.widened());
    const search =
      weights.daysPerUnchartedQuadrant * remote.size -
      weights.daysSavedPerJoin * remote.joins +
      weights.daysPerGlimpse * uncharted.size;
    return (
      prospect.days +
      weights.daysPerTarget * targets.size +
      this.#searchNeeded * search +
      (weights.daysPerThousandShort * this.#shortfall(prospect)) / 1000
    );
  }

  /** The energy that the rest of the mission needs beyond what is aboard. */
  #shortfall({ klingonsLeft, workLeft, uncharted, energy, torpedoes }: Prospect): number {
    if (klingonsLeft === 0) return 0;
    const weights = this.#weights;
    const needed =
      weights.spareEnergy +
      workLeft +
      weights.energyPerUncharted * this.#searchNeeded * uncharted.size;
    const aboard = energy + weights.torpedoWorth * Math.min(torpedoes, klingonsLeft);
    return Math.max(0, needed - aboard);
  }
}

/** Between two positions among the galaxy's sectors. */
export function legCost(from: Position, to: Position): number {
  return LEG_COST_PER_SQUARED_SECTOR * squaredDistance(from, to);
}

function surveyStops({ chart, ship, here }: View, weights: Weights): Grid<Stop> {
  const countsAt = (quadrant: Position) => countsOf(cellAt(chart, quadrant) ?? 0);
  const bases = allPositions()
    .filter((quadrant) => countsAt(quadrant).bases > 0)
    .map(middleOf);
  return gridOf((quadrant) => {
    const counts = countsAt(quadrant);
    const itself = QuadrantSet.of([quadrant]);
    const middle = middleOf(quadrant);
    // Going in two hops halves the cost.
    const wayHome = Math.min(...bases.map((base) => legCost(middle, base) / 2));
    return {
      quadrant,
      middle,
      klingons: isSame(quadrant, ship.quadrant) ? here.klingons.length : counts.klingons,
      hasBase: counts.bases > 0,
      itself,
      inScanRange: itself.widened(),
      reserve: weights.reserve + (bases.length > 0 ? wayHome : weights.noBaseReserve),
    };
  });
}

/** Torpedoes go first, one a turn, while the others fire back; then one volley of phasers. */
function fightCost(
  klingons: number,
  torpedoes: number,
  hasPhasers: boolean,
  weights: Weights,
): number {
  const shotsTaken = torpedoes * Math.max(0, klingons - (torpedoes + 1) / 2);
  const phasers = hasPhasers ? weights.phasersPerKlingon : MAX_ENERGY;
  return shotsTaken * weights.laterHit + (klingons - torpedoes) * phasers;
}

function workOf(klingons: number, weights: Weights): number {
  if (klingons === 0) return 0;
  const hits = klingons * weights.firstHit + fightCost(klingons, klingons, true, weights);
  return weights.workPerTarget + hits + klingons * weights.torpedoWorth;
}

function middleOf(quadrant: Position): Position {
  return galaxyWide({ quadrant, sector: MIDDLE });
}
