// Once few fleets remain possible, they can all be listed, and a shot judged by what follows it:
// the game is played out against every one of them, and the misses are counted.

import { UNTRIED } from "../rules/chart.ts";
import { type Footprint, Harbour } from "./berths.ts";
import type { Evidence } from "./evidence.ts";

/** How many berths may be tried while listing fleets. */
const LISTING_BUDGET = 50_000;
/** How many cells may be counted while playing out, over all the shots that are compared. */
const PLAYOUT_BUDGET = 1_500_000;

/** A part of a ship that has not been hit, with the ship's other such parts. */
interface Part {
  readonly cell: number;
  readonly length: number;
  readonly shipCells: readonly number[];
}

export type Fleet = readonly Part[];

/** Every fleet that fits the evidence, each as likely as the next; undefined past `most`. */
export function listFleets(evidence: Evidence, most: number): Fleet[] | undefined {
  const { marks, hits, wrecks, squadrons } = evidence;
  const harbour = new Harbour(marks.length);
  const unplaced = squadrons.flatMap((squadron) =>
    Array.from({ length: squadron.ships }, () => squadron),
  );
  const afloat: Footprint[] = [];
  const fleets: Fleet[] = [];
  let tries = LISTING_BUDGET;

  const withShip = (place: Footprint, ships: Footprint[], goOn: () => void): void => {
    if (tries-- <= 0 || fleets.length > most || !harbour.hasRoomFor(place)) return;
    harbour.enter(place);
    ships.push(place);
    goOn();
    ships.pop();
    harbour.leave(place);
  };

  const placeWrecks = (index: number): void => {
    const places = wrecks[index];
    if (!places) placeHurt(unplaced);
    for (const place of places ?? []) withShip(place, [], () => placeWrecks(index + 1));
  };

  const placeHurt = (left: typeof unplaced): void => {
    const hit = hits.find((cell) => !harbour.isTaken(cell));
    if (hit === undefined) placeUnhurt(left, 0);
    else {
      for (const squadron of new Set(left)) {
        const others = left.toSpliced(left.indexOf(squadron), 1);
        for (const place of squadron.hurt.filter(({ cells }) => cells.includes(hit))) {
          withShip(place, afloat, () => placeHurt(others));
        }
      }
    }
  };

  // Ships of one length take their berths in order, so that no fleet is listed twice.
  const placeUnhurt = ([squadron, ...others]: typeof unplaced, first: number): void => {
    if (!squadron) fleets.push(afloat.flatMap((place) => unhitParts(place, marks)));
    for (const [index, place] of squadron?.unhurt.entries() ?? []) {
      const next = others[0] === squadron ? index + 1 : 0;
      if (index >= first) withShip(place, afloat, () => placeUnhurt(others, next));
    }
  };

  placeWrecks(0);
  return tries > 0 && fleets.length > 0 && fleets.length <= most ? fleets : undefined;
}

function unhitParts({ cells }: Footprint, marks: readonly string[]): Part[] {
  const shipCells = cells.filter((cell) => marks[cell] === UNTRIED);
  return shipCells.map((cell) => ({ cell, length: cells.length, shipCells }));
}

const MISSED = 0;
const HIT = -1;

/**
 * The one of `shots` that leads to fewest misses, and the earliest among equals. Each later shot
 * goes to the cell that the most fleets share, with ties settled by `merit`.
 */
export function bestByPlayout(
  fleets: readonly Fleet[],
  shots: readonly number[],
  merit: Float64Array,
): number | undefined {
  const fired = new Uint8Array(merit.length);
  const tally = new Int32Array(merit.length);
  let budget = PLAYOUT_BUDGET;

  /** `MISSED`, `HIT`, or the length of the ship that sinks. */
  const answerOf = (fleet: Fleet, shot: number): number => {
    for (const { cell, length, shipCells } of fleet) {
      if (cell === shot) return shipCells.every((part) => fired[part] === 1) ? length : HIT;
    }
    return MISSED;
  };

  const likeliestCell = (possible: readonly Fleet[]): number | undefined => {
    let best: number | undefined;
    let most = 0;
    for (const fleet of possible) {
      budget -= fleet.length;
      for (const { cell } of fleet) {
        if (fired[cell] === 1) continue;
        const count = (tally[cell] ?? 0) + 1;
        tally[cell] = count;
        if (count > most || (count === most && (merit[cell] ?? 0) > (merit[best ?? 0] ?? 0))) {
          best = cell;
          most = count;
        }
      }
    }
    for (const fleet of possible) for (const { cell } of fleet) tally[cell] = 0;
    return best;
  };

  const missesAfter = (possible: readonly Fleet[], shot: number): number => {
    fired[shot] = 1;
    const byAnswer: { answer: number; fleets: Fleet[] }[] = [];
    for (const fleet of possible) {
      const answer = answerOf(fleet, shot);
      const alike = byAnswer.find((group) => group.answer === answer);
      if (alike) alike.fleets.push(fleet);
      else byAnswer.push({ answer, fleets: [fleet] });
    }
    let misses = 0;
    for (const { answer, fleets: left } of byAnswer) {
      if (answer === MISSED) misses += left.length;
      const next = left.length > 1 && budget > 0 ? likeliestCell(left) : undefined;
      if (next !== undefined) misses += missesAfter(left, next);
    }
    fired[shot] = 0;
    return misses;
  };

  let best: number | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const shot of shots) {
    const misses = missesAfter(fleets, shot);
    if (budget <= 0) break;
    if (misses < fewest) [best, fewest] = [shot, misses];
  }
  return best;
}
