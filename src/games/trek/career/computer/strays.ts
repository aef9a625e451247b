// A stray is a commander whose course the computer cannot plot: it is off the chart, or has no base
// to make for, or may find its base taken, or ends a siege. The view and the rule book still say
// where it can be.

import { quadrantsWith } from "../../computer/chart.ts";
import { least } from "../../rules/arithmetic.ts";
import {
  allPositions,
  blockAround,
  cellAt,
  isSame,
  type Position,
  squaredDistance,
} from "../../rules/space.ts";
import { DAYS_PER_QUADRANT, isBesieged } from "../rules/commanders.ts";
import { toTenths } from "../rules/days.ts";
import { firstSailing } from "../rules/deal.ts";
import { COMMANDER_STRENGTH } from "../rules/fleet.ts";
import { RANKS } from "../rules/ranks.ts";
import type { CareerView } from "../rules/types.ts";
import { commandersAtLarge, commandersOffChart, dueAt, type Visitor } from "./intelligence.ts";

export interface Stray extends Visitor {
  readonly isCharted: boolean;
}

interface Suspect {
  /** It is in one of these. */
  readonly haunts: readonly Position[];
  /** The days that will be left when it next sails. */
  readonly sailsAt: number;
  readonly strength: number;
  readonly isCharted: boolean;
}

/** The stray that can be in the quadrant soonest, if any can be within `days`. */
export function strayAt(view: CareerView, quadrant: Position, days: number): Stray | undefined {
  const suspects = [
    ...hidden(view),
    ...atLarge(view, quadrant, days),
    ...besiegers(view, quadrant),
  ];
  const strays = suspects.flatMap((suspect): Stray[] => {
    const arrives = soonestArrival(view, suspect, quadrant, days);
    const { strength, isCharted } = suspect;
    return arrives === undefined ? [] : [{ kind: "commander", strength, arrives, isCharted }];
  });
  return least(strays, ({ arrives }) => arrives);
}

function hidden(view: CareerView): Suspect[] {
  if (commandersOffChart(view) === 0) return [];
  const haunts = allPositions().filter((quadrant) => cellAt(view.chart, quadrant) === null);
  return onEachTimetable(view, view.daysLeft, { haunts, isCharted: false });
}

/** Each sails on once its base has fallen. */
function besiegers(view: CareerView, goal: Position): Suspect[] {
  return view.sieges
    .filter(({ quadrant }) => !isSame(quadrant, goal))
    .flatMap(({ quadrant, fallsAt }) =>
      onEachTimetable(view, Math.min(fallsAt, view.daysLeft), {
        haunts: [quadrant],
        isCharted: true,
      }),
    );
}

/** Each commander sails only on its own days, but the view does not say which one this is. */
function onEachTimetable(
  { rank }: CareerView,
  freeAt: number,
  whereabouts: Pick<Suspect, "haunts" | "isCharted">,
): Suspect[] {
  const mission = RANKS[rank];
  return Array.from({ length: mission.commanders }, (_, number) => {
    let sailsAt = firstSailing(mission, number);
    while (sailsAt >= freeAt) sailsAt -= DAYS_PER_QUADRANT;
    return { ...whereabouts, sailsAt, strength: COMMANDER_STRENGTH };
  });
}

/** Without those that are reckoned with already, because they are there or are due. */
function atLarge(view: CareerView, goal: Position, days: number): Suspect[] {
  return commandersAtLarge(view).flatMap((commander) => {
    const { quadrant, sailsAt, strength } = commander;
    const isKnown = isSame(quadrant, goal) || dueAt(view, commander, goal, days) !== undefined;
    if (isKnown || sailsAt === undefined) return [];
    return [{ haunts: [quadrant], sailsAt, strength, isCharted: true }];
  });
}

function soonestArrival(
  view: CareerView,
  { haunts, sailsAt }: Suspect,
  goal: Position,
  days: number,
): number | undefined {
  const bases = quadrantsWith(view, "bases").filter((base) => !isBesieged(view, base));
  const tiedDown = view.sieges.filter(({ fallsAt }) => view.daysLeft - days > fallsAt).length;
  const rivals = Math.max(0, view.commandersLeft - tiedDown - 1);
  let places = haunts;
  let arrives = 0;
  for (let sailings = 0; !includes(places, goal); sailings++) {
    arrives = toTenths(view.daysLeft - sailsAt + sailings * DAYS_PER_QUADRANT);
    if (arrives > days) return undefined;
    const reached = places.flatMap((place) => stepsFrom(place, bases, rivals));
    places = allPositions().filter((quadrant) => includes(reached, quadrant));
  }
  return arrives;
}

/** Each rival may besiege one of the nearest bases first. With none left, a commander wanders. */
function stepsFrom(place: Position, bases: readonly Position[], rivals: number): Position[] {
  const around = blockAround(place);
  if (bases.length <= rivals) return around;
  return bases
    .toSorted((a, b) => squaredDistance(place, a) - squaredDistance(place, b))
    .slice(0, rivals + 1)
    .flatMap((prey) => least(around, (to) => squaredDistance(to, prey)) ?? []);
}

function includes(places: readonly Position[], place: Position): boolean {
  return places.some((other) => isSame(other, place));
}
