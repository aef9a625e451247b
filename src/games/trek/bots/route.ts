// Choosing where to go: a beam search, which extends only the few best routes by each next stop.

import { isSame, type Position } from "../rules/space.ts";
import { MAX_ENERGY } from "../rules/turn.ts";
import type { Forecast, Prospect, Stop } from "./forecast.ts";

const STOPS_AHEAD = 4;
const ROUTES_KEPT = 8;

/** What the ship can really do first. Later stops are taken on trust. */
export interface Freedom {
  readonly canFight: boolean;
  readonly canDock: boolean;
  readonly unreachable: readonly Position[];
}

/** The stops in order. The first is the ship's own quadrant if it should fight or dock there. */
export function bestRoute(forecast: Forecast, freedom: Freedom): Prospect[] {
  const { now, stops } = forecast;
  const reachable = stops.filter(
    ({ quadrant }) => !freedom.unreachable.some((other) => isSame(other, quadrant)),
  );
  let beam = [now];
  if (freedom.canFight) beam.push(forecast.visit(now, now.stop, false));
  if (freedom.canDock) beam.push(forecast.visit(now, now.stop, true));

  for (let depth = 0; depth < STOPS_AHEAD; depth++) {
    const best = new Shortlist(forecast);
    for (const from of beam) {
      if (forecast.isFinished(from)) best.offer(from);
      else extend(from, from === now ? reachable : stops, forecast, best);
    }
    if (best.prospects.length > 0) beam = best.prospects;
  }

  const route: Prospect[] = [];
  for (let leg = beam[0]; leg?.previous; leg = leg.previous) route.unshift(leg);
  return route;
}

/** Every stop must get something done, or the search would put a hard fight off for ever. */
function extend(from: Prospect, stops: readonly Stop[], forecast: Forecast, best: Shortlist): void {
  const needsAnotherBase = from.energy < MAX_ENERGY && !from.stop.hasBase;
  for (const stop of stops) {
    if (stop === from.stop) continue;
    const hasWork = from.targets.overlaps(stop.itself) || from.uncharted.overlaps(stop.inScanRange);
    if (hasWork) best.offer(forecast.visit(from, stop, false));
    if (stop.hasBase && (hasWork || needsAnotherBase)) best.offer(forecast.visit(from, stop, true));
  }
}

/** Keeps the best prospects offered, and of those that end alike only one. */
class Shortlist {
  readonly #forecast: Forecast;
  readonly #entries: { prospect: Prospect; days: number }[] = [];
  #daysToBeat = Number.POSITIVE_INFINITY;

  constructor(forecast: Forecast) {
    this.#forecast = forecast;
  }

  /** Best first. */
  get prospects(): Prospect[] {
    return this.#entries.map(({ prospect }) => prospect);
  }

  offer(prospect: Prospect): void {
    const days = this.#forecast.daysInAll(prospect);
    if (days >= this.#daysToBeat) return;
    const entries = this.#entries;
    const twin = entries.find((entry) => endAlike(entry.prospect, prospect));
    if (twin && twin.days <= days) return;
    if (twin) entries.splice(entries.indexOf(twin), 1);
    entries.splice(entries.findLastIndex((entry) => entry.days <= days) + 1, 0, { prospect, days });
    entries.splice(ROUTES_KEPT);
    this.#daysToBeat = entries[ROUTES_KEPT - 1]?.days ?? Number.POSITIVE_INFINITY;
  }
}

function endAlike(a: Prospect, b: Prospect): boolean {
  return (
    a.stop === b.stop &&
    a.docks === b.docks &&
    a.targets.equals(b.targets) &&
    a.uncharted.equals(b.uncharted)
  );
}
