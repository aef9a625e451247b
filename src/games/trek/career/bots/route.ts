// Choosing where to go: a beam search over the order of the fights, with a docking allowed before
// each. Routes that have fought as many fights are compared, and only the best few are extended.

import { least } from "../../rules/arithmetic.ts";
import {
  GRID_SIZE,
  galaxyWide,
  isSame,
  type Position,
  squaredDistance,
} from "../../rules/space.ts";
import { MAX_ENERGY, MAX_TORPEDOES } from "../../rules/turn.ts";
import { CRUISING_FACTOR, WARP_START_DAYS, warpDays } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import type { CareerView } from "../rules/types.ts";
import { daysFor, extended, factorFor, newSortie, type Sortie, workFor } from "./sortie.ts";
import { type Stop, type Survey, surveyOf } from "./survey.ts";
import type { Doctrine } from "./weights.ts";

const ROUTES_KEPT = 12;

export interface Leg {
  readonly stop: Stop;
  readonly purpose: "fight" | "dock" | "scan";
  /** Whether its base will have fallen by then. */
  readonly isLate: boolean;
}

export interface Plan {
  readonly first: Leg;
  readonly second: Leg | undefined;
  /** For the first sortie. It is not a whole number. */
  readonly factor: number;
}

interface Route {
  readonly legs: readonly Leg[];
  readonly at: Position;
  readonly targetsLeft: readonly Stop[];
  /** The one under way, and the first, once that is over. */
  readonly sortie: Sortie;
  readonly firstSortie: Sortie | undefined;
  /** Of the sorties that are over, with every charge and reward so far. */
  readonly days: number;
  /** A rough count of the days that will really have passed, for the sieges. */
  readonly elapsed: number;
}

/** Undefined if the chart shows nothing to do. A ship that `mustDock` goes to a base first. */
export function bestPlan(
  view: CareerView,
  doctrine: Doctrine,
  mustDock: boolean,
): Plan | undefined {
  return new Planner(view, doctrine).plan(mustDock);
}

class Planner {
  readonly #view: CareerView;
  readonly #doctrine: Doctrine;
  readonly #survey: Survey;
  readonly #canChoose: boolean;

  constructor(view: CareerView, doctrine: Doctrine) {
    this.#view = view;
    this.#doctrine = doctrine;
    this.#survey = surveyOf(view);
    this.#canChoose = rankHas(view.rank, "warpFactor");
  }

  plan(mustDock: boolean): Plan | undefined {
    let routes = this.#openings(mustDock);
    for (let fight = 0; fight < this.#survey.targets.length; fight++) {
      const fought = routes.flatMap((route) =>
        route.targetsLeft.map((target) => this.#visit(route, target, "fight")),
      );
      routes = this.#shortlist(fought).flatMap((route) => [route, ...this.#dockings(route)]);
    }
    const endings = routes.filter(({ legs }) => legs.length > 0).flatMap((it) => this.#endings(it));
    const best = least(endings, ({ days }) => days);
    const [first, second] = best?.legs ?? [];
    if (!best || !first) return undefined;
    const sortie = best.firstSortie ?? best.sortie;
    return { first, second, factor: factorFor(sortie, this.#doctrine, this.#canChoose) };
  }

  /** Each way to set out: at once, after docking, or by way of a lookout. */
  #openings(mustDock: boolean): Route[] {
    const { ship } = this.#view;
    const start: Route = {
      legs: [],
      at: galaxyWide(ship),
      targetsLeft: this.#survey.targets,
      sortie: newSortie(ship.energy + ship.shields, ship.torpedoes, this.#doctrine),
      firstSortie: undefined,
      days: 0,
      elapsed: 0,
    };
    const dockings = this.#dockings(start).filter(
      ({ legs }) =>
        !(mustDock || ship.docked) ||
        legs.every(({ stop }) => !isSame(stop.quadrant, ship.quadrant)),
    );
    if (mustDock) return dockings;
    const scouted = this.#survey.lookouts.map((lookout) => this.#visit(start, lookout, "scan"));
    return [start, ...dockings, ...scouted];
  }

  #dockings(route: Route): Route[] {
    const isOpen = (base: Stop) =>
      !route.targetsLeft.includes(base) &&
      !route.legs.some((leg) => leg.stop === base && leg.isLate);
    return this.#survey.bases.filter(isOpen).map((base) => this.#visit(route, base, "dock"));
  }

  #visit(route: Route, stop: Stop, purpose: Leg["purpose"]): Route {
    const { weights } = this.#doctrine;
    const isFirst = route.legs.length === 0;
    const isHere = isFirst && isSame(stop.quadrant, this.#view.ship.quadrant);
    const sectors = isHere ? 0 : Math.sqrt(squaredDistance(route.at, stop.middle));
    const flight = sectors > 0 ? WARP_START_DAYS + warpDays(sectors, CRUISING_FACTOR) : 0;
    const elapsed = route.elapsed + flight;
    const isFight = purpose === "fight";
    const isLate = isFight && elapsed > stop.holds;
    const sortie = extended(route.sortie, sectors, isFight ? stop.strength : 0, this.#doctrine);

    let days = route.days;
    if (isFirst) days -= weights.daysPerFind * stop.finds;
    if (isLate) days += weights.daysPerLostBase;
    if (isFight && stop.isRoaming) days += weights.chaseDays * flight + weights.urgency * elapsed;
    const docks = purpose === "dock";
    if (docks) days += weights.dockingDays + this.#daysFor(sortie);
    return {
      legs: [...route.legs, { stop, purpose, isLate }],
      at: stop.middle,
      targetsLeft: isFight ? route.targetsLeft.filter((it) => it !== stop) : route.targetsLeft,
      sortie: docks ? newSortie(MAX_ENERGY, MAX_TORPEDOES, this.#doctrine) : sortie,
      firstSortie: route.firstSortie ?? (docks ? sortie : undefined),
      days,
      elapsed,
    };
  }

  /** Work that is put off, and stores that are used up, will both cost days later. */
  #shortlist(routes: readonly Route[]): Route[] {
    const doctrine = this.#doctrine;
    const promise = ({ days, sortie, targetsLeft }: Route) => {
      let work = MAX_ENERGY - sortie.energy + sortie.work;
      for (const { strength } of targetsLeft) work += workFor(strength, doctrine);
      return days + this.#daysFor(sortie) + (doctrine.weights.daysPerThousand * work) / 1000;
    };
    return routes
      .map((route) => ({ route, days: promise(route) }))
      .sort((a, b) => a.days - b.days)
      .slice(0, ROUTES_KEPT)
      .map(({ route }) => route);
  }

  /** The last sortie may go on to any number of the hidden squadrons. The rest are left for later. */
  #endings(route: Route): Route[] {
    const doctrine = this.#doctrine;
    const { weights } = doctrine;
    const { count, strength, near } = this.#survey.hidden;
    const steps = count > 0 ? Math.sqrt(squaredDistance(route.at, near)) / GRID_SIZE : 0;
    const endings: Route[] = [];
    let { sortie } = route;
    for (let left = count; left >= 0; left--) {
      const whole =
        left > 0 ? extended(sortie, weights.sectorsFromHiddenToBase, 0, doctrine) : sortie;
      const later = weights.daysPerHiddenSquadron * left + weights.daysPerStepToUnknown * steps;
      endings.push({ ...route, sortie: whole, days: route.days + this.#daysFor(whole) + later });
      sortie = extended(sortie, weights.sectorsToHidden, strength, doctrine);
    }
    return endings;
  }

  #daysFor(sortie: Sortie): number {
    return daysFor(sortie, this.#doctrine, this.#canChoose);
  }
}
