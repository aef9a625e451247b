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
import { MAX_ENERGY } from "../../rules/turn.ts";
import { WARP_START_DAYS, warpDays } from "../rules/engines.ts";
import { rankHas } from "../rules/ranks.ts";
import type { CareerView } from "../rules/types.ts";
import { CAREER_TORPEDOES } from "../rules/weapons.ts";
import { daysFor, extended, factorFor, newSortie, type Sortie, workFor } from "./sortie.ts";
import { type Stop, type Survey, surveyOf, type Target } from "./survey.ts";
import type { Doctrine } from "./weights.ts";

const ROUTES_KEPT = 12;
/** The days by which an arrival may be later than planned. */
const SLACK = 0.2;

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
  readonly targetsLeft: readonly Target[];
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
        route.targetsLeft.flatMap((target) => this.#attack(route, target)),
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

  /** Not at a base that will be under siege by then, or will have fallen. */
  #dockings(route: Route): Route[] {
    const { siegeMargin } = this.#doctrine.weights;
    const isOpen = (base: Stop) => {
      const arrival = this.#arrival(route, base);
      const isSiegeOf = (stop: Stop) => stop.isSiege && isSame(stop.quadrant, base.quadrant);
      return (
        !route.targetsLeft.some((it) =>
          it.some((stop) => isSiegeOf(stop) && stop.from <= arrival + siegeMargin),
        ) && !route.legs.some(({ stop, isLate }) => isLate && isSiegeOf(stop))
      );
    };
    return this.#survey.bases.filter(isOpen).map((base) => this.#visit(route, base, "dock"));
  }

  /** At the first of its stops that the ship can reach before it has moved on. */
  #attack(route: Route, target: Target): Route[] {
    const stop = target.find((it) => this.#arrival(route, it) + SLACK < it.until) ?? target.at(-1);
    const targetsLeft = route.targetsLeft.filter((other) => other !== target);
    return stop ? [this.#visit(route, stop, "fight", targetsLeft)] : [];
  }

  #sectorsTo({ at, legs }: Route, stop: Stop): number {
    const isHere = legs.length === 0 && isSame(stop.quadrant, this.#view.ship.quadrant);
    return isHere ? 0 : Math.sqrt(squaredDistance(at, stop.middle));
  }

  #arrival(route: Route, stop: Stop): number {
    const sectors = this.#sectorsTo(route, stop);
    const flight = WARP_START_DAYS + warpDays(sectors, this.#doctrine.weights.usualFactor);
    return route.elapsed + (sectors > 0 ? flight : 0);
  }

  #visit(
    route: Route,
    stop: Stop,
    purpose: Leg["purpose"],
    targetsLeft = route.targetsLeft,
  ): Route {
    const doctrine = this.#doctrine;
    const { weights } = doctrine;
    const arrival = this.#arrival(route, stop);
    const wait = Math.max(0, stop.from - arrival);
    const isLate = arrival > stop.until;
    const sortie = extended(route.sortie, this.#sectorsTo(route, stop), stop.strength, doctrine);
    const docks = purpose === "dock";

    let days = route.days + wait;
    if (route.legs.length === 0) days -= weights.daysPerFind * stop.finds;
    if (isLate) days += weights.daysPerLostBase;
    if (docks) days += weights.dockingDays + this.#daysFor(sortie);
    return {
      legs: [...route.legs, { stop, purpose, isLate }],
      at: stop.middle,
      targetsLeft,
      sortie: docks ? newSortie(MAX_ENERGY, CAREER_TORPEDOES, doctrine) : sortie,
      firstSortie: route.firstSortie ?? (docks ? sortie : undefined),
      days,
      elapsed: arrival + wait + (purpose === "fight" ? weights.fightDays : 0),
    };
  }

  /** Work that is put off, and stores that are used up, will both cost days later. */
  #shortlist(routes: readonly Route[]): Route[] {
    const doctrine = this.#doctrine;
    const promise = ({ days, sortie, targetsLeft }: Route) => {
      let work = MAX_ENERGY - sortie.energy + sortie.work;
      for (const [stop] of targetsLeft) work += workFor(stop?.strength ?? 0, doctrine);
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
