// The scans and the chart in sentences, nearest first.

import { listed } from "../../kit/speech.ts";
import { count } from "../../ui/text.ts";
import { countsOf } from "./rules/galaxy.ts";
import {
  allPositions,
  blockAround,
  cellAt,
  formatLocation,
  formatPosition,
  isSame,
  type Position,
  squaredDistance,
} from "./rules/space.ts";
import type { Readout, View } from "./rules/types.ts";
import { statusLines } from "./wording/readouts.ts";

/** A scan that nobody asked for leaves out what does not call for action. */
export function readoutSentences(type: Readout["type"], view: View, isBrief: boolean): string[] {
  switch (type) {
    case "scan":
      return isBrief ? [contacts(view)] : quadrantSentences(view);
    case "long":
      return [neighbourSentences(view)];
    case "galaxy":
      return chartSentences(view);
    case "report":
      return statusLines(view);
  }
}

export function shipFacts({ condition, ship, klingonsLeft, daysLeft }: View): string[] {
  return [
    `Condition ${condition}.`,
    `Energy ${ship.energy}.`,
    `${count(ship.torpedoes, "torpedo", "torpedoes")}.`,
    `${count(klingonsLeft, "Klingon")} left.`,
    `${count(daysLeft, "day")} left.`,
  ];
}

/** The Klingons and the base in this quadrant. */
export function contacts({ here, ship }: View): string {
  const klingons = here.klingons
    .toSorted((a, b) => byDistanceFrom(ship.sector)(a.sector, b.sector))
    .map(({ sector, torpedoHits, phaserDamage }) => {
      const state = torpedoHits > 0 || phaserDamage > 0 ? ", damaged" : "";
      return `Klingon at ${formatPosition(sector)}${state}.`;
    });
  const base = here.base ? ` Base at ${formatPosition(here.base)}.` : "";
  return `${klingons.join(" ") || "No Klingon here."}${base}`;
}

/** `company` tells of its Klingons and its base. */
export function quadrantSentences(view: View, company = contacts(view)): string[] {
  const stars = view.here.stars.toSorted(byDistanceFrom(view.ship.sector));
  const places = stars.map(formatPosition).join("; ");
  return [
    `We are in ${formatLocation(view.ship)}.`,
    company,
    stars.length > 0 ? `${count(stars.length, "star")}, at ${places}.` : "No stars.",
  ];
}

function neighbourSentences(view: View): string {
  const { quadrant } = view.ship;
  const neighbours = blockAround(quadrant).filter((each) => !isSame(each, quadrant));
  const found = [...klingonsIn(neighbours, view), ...basesIn(neighbours, view)];
  return `Next to this quadrant: ${found.length > 0 ? `${listed(found)}.` : "no Klingon or base."}`;
}

function chartSentences(view: View): string[] {
  const klingons = klingonsIn(allPositions(), view);
  const bases = basesIn(allPositions(), view);
  return [
    `We are in quadrant ${formatPosition(view.ship.quadrant)}, with ${count(view.klingonsLeft, "Klingon")} left to destroy.`,
    klingons.length > 0 ? `Charted: ${listed(klingons)}.` : "No Klingon is on the chart.",
    bases.length > 0 ? `There is ${listed(bases)}.` : "No base is on the chart.",
    ...unchartedSentences(view),
  ];
}

/** The blank parts of the chart, which a sighted player takes in at a glance. */
function unchartedSentences({ chart, ship }: View): string[] {
  const blanksIn = (area: Position[]): number =>
    area.filter((quadrant) => cellAt(chart, quadrant) === null).length;
  const blanks = blanksIn(allPositions());
  if (blanks === 0) return ["Every quadrant is charted."];
  const lookouts = allPositions()
    .sort(byDistanceFrom(ship.quadrant))
    .map((quadrant) => ({ quadrant, gain: blanksIn(blockAround(quadrant)) }));
  const best = lookouts.reduce((most, each) => (each.gain > most.gain ? each : most));
  return [
    `${count(blanks, "quadrant is", "quadrants are")} uncharted. A scan from ${formatPosition(best.quadrant)} would chart ${best.gain}.`,
  ];
}

function klingonsIn(area: readonly Position[], view: View): string[] {
  return charted(area, view)
    .filter(({ klingons }) => klingons > 0)
    .map(({ klingons, place }) => `${count(klingons, "Klingon")} in ${place}`);
}

function basesIn(area: readonly Position[], view: View): string[] {
  return charted(area, view)
    .filter(({ bases }) => bases > 0)
    .map(({ place }) => `a base in ${place}`);
}

function charted(area: readonly Position[], { chart, ship }: View) {
  return area.toSorted(byDistanceFrom(ship.quadrant)).map((quadrant) => ({
    ...countsOf(cellAt(chart, quadrant) ?? 0),
    place: `quadrant ${formatPosition(quadrant)}`,
  }));
}

function byDistanceFrom(origin: Position): (a: Position, b: Position) => number {
  return (a, b) => squaredDistance(a, origin) - squaredDistance(b, origin);
}
