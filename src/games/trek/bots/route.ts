// Choosing where to go: a beam search, which extends only the few best routes by each next stop.

import { isSame, type Position } from "../rules/space.ts";
import type { Forecast, Prospect } from "./forecast.ts";
import { WEIGHTS } from "./weights.ts";

/** What the ship can really do first. Later stops are taken on trust. */
export interface Freedom {
  readonly canFight: boolean;
  readonly canDock: boolean;
  readonly unreachable: readonly Position[];
}

/** The stops in order. The first is the ship's own quadrant if it should fight or dock there. */
export function bestRoute(forecast: Forecast, freedom: Freedom): Prospect[] {
  const { now, stops } = forecast;
  const starts = [now];
  if (freedom.canFight) starts.push(forecast.visit(now, now.stop, false));
  if (freedom.canDock) starts.push(forecast.visit(now, now.stop, true));
  const elsewhere = stops.filter(({ quadrant }) => !isSame(quadrant, now.stop.quadrant));
  const reachable = elsewhere.filter(
    ({ quadrant }) => !freedom.unreachable.some((other) => isSame(other, quadrant)),
  );

  let beam = starts;
  for (let depth = 0; depth < WEIGHTS.depth; depth++) {
    const best = new Shortlist(forecast);
    for (const from of beam) {
      if (from !== now && forecast.isFinished(from)) {
        best.offer(from);
        continue;
      }
      for (const stop of from === now ? reachable : depth === 0 ? elsewhere : stops) {
        if (stop === from.stop) continue;
        const hasWork =
          from.targets.overlaps(stop.itself) || from.uncharted.overlaps(stop.inScanRange);
        if (hasWork) best.offer(forecast.visit(from, stop, false));
        if (stop.hasBase) best.offer(forecast.visit(from, stop, true));
      }
    }
    if (best.prospects().length > 0) beam = best.prospects();
  }

  const route: Prospect[] = [];
  for (let leg = beam[0]; leg?.previous; leg = leg.previous) route.unshift(leg);
  return route;
}

/** Keeps the best prospects offered, and of those that end alike only one. */
class Shortlist {
  readonly #forecast: Forecast;
  readonly #entries: { prospect: Prospect; days: number }[] = [];
  #daysToBeat = Number.POSITIVE_INFINITY;

  constructor(forecast: Forecast) {
    this.#forecast = forecast;
  }

  offer(prospect: Prospect): void {
    const days = this.#forecast.daysInAll(prospect);
    if (days >= this.#daysToBeat) return;
    const entries = this.#entries;
    const twin = entries.find((entry) => endAlike(entry.prospect, prospect));
    if (twin && twin.days <= days) return;
    if (twin) entries.splice(entries.indexOf(twin), 1);
    entries.splice(entries.findLastIndex((entry) => entry.days <= days) + 1, 0, { prospect, days });
    entries.splice(WEIGHTS.width);
    this.#daysToBeat = entries[WEIGHTS.width - 1]?.days ?? Number.POSITIVE_INFINITY;
  }

  /** Best first. */
  prospects(): Prospect[] {
    return this.#entries.map(({ prospect }) => prospect);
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
