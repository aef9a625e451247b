// The posterior: where the enemy's ships are likely to be, if every legal fleet was equally likely.
//
// Every way to account for the hits is listed: a place for each wreck, and a ship afloat through
// each hit that is left. An explanation weighs as much as the number of ways to place the ships
// that it leaves unhurt. Counting those as if they never met one another is the one shortcut.

import { addAt, type Footprint, Harbour } from "./berths.ts";
import { countHits, type Evidence, type Squadron } from "./evidence.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** The berths tried and cells claimed in one turn. Salvoes can leave far too many wounds to list. */
export const SURVEY_BUDGET = 300_000;
/** An explanation this much lighter than those found so far is not followed up. */
const NEGLIGIBLE = 0.00002;
/** Stands in for no unhurt berths at all, which leaves a squadron's ships certain to be hurt. */
const ALMOST_NONE = 0.0001;

export interface Survey {
  /** The places where a hurt ship may be. */
  readonly suspects: readonly Suspect[];
  /** For each squadron, how many of its ships are expected to be unhurt. */
  readonly unhurtShips: readonly number[];
  /** Roughly how many fleets are still possible. */
  readonly fleets: number;
}

interface Suspect {
  readonly footprint: Footprint;
  /** An index into the evidence's squadrons. */
  readonly squadron: number;
  /** That a ship lies exactly here. While the survey runs, it is not yet divided by the total. */
  chance: number;
}

function ways({ unhurt }: Squadron): number {
  return Math.max(ALMOST_NONE, unhurt.length);
}

function suspectsByHit({ marks, hits, squadrons }: Evidence): {
  all: Suspect[];
  byHit: Suspect[][];
} {
  const all = squadrons.flatMap(({ hurt }, squadron) =>
    hurt.map((footprint) => ({ footprint, squadron, chance: 0 })),
  );
  const through: Suspect[][] = Array(marks.length);
  for (const hit of hits) through[hit] = [];
  for (const suspect of all) {
    for (const cell of suspect.footprint.cells) through[cell]?.push(suspect);
  }
  return { all, byHit: hits.map((hit) => through[hit] ?? []) };
}

export function survey(
  evidence: Evidence,
  budget = SURVEY_BUDGET,
  weights: Weights = WEIGHTS,
): Survey {
  const { marks, hits, wrecks, squadrons } = evidence;
  const { all, byHit } = suspectsByHit(evidence);
  const harbour = new Harbour(marks.length);
  const unplaced = squadrons.map(({ ships }) => ships);
  const waysOf = squadrons.map(ways);
  let tries = budget;
  let total = 0;

  const placeWrecks = (index: number): void => {
    const places = wrecks[index];
    if (!places) explainHits(0, 1);
    for (const place of places ?? []) {
      if (tries-- <= 0 || !harbour.hasRoomFor(place)) continue;
      harbour.enter(place);
      placeWrecks(index + 1);
      harbour.leave(place);
    }
  };

  /** Weights are relative to a fleet with every ship unhurt. */
  const explainHits = (first: number, weight: number): void => {
    let next = first;
    while (next < hits.length && harbour.isTaken(hits[next] ?? 0)) next++;
    const suspects = byHit[next];
    if (!suspects) total += weight;
    if (!suspects || tries <= 0) return;
    tries -= suspects.length;
    for (const suspect of suspects) {
      const { footprint, squadron } = suspect;
      const ships = unplaced[squadron] ?? 0;
      const narrowed = (weight * ships) / (waysOf[squadron] ?? 1);
      if (narrowed <= total * NEGLIGIBLE || !harbour.hasRoomFor(footprint)) continue;
      const before = total;
      tries -= footprint.claims.length;
      unplaced[squadron] = ships - 1;
      harbour.enter(footprint);
      explainHits(next + 1, narrowed);
      harbour.leave(footprint);
      unplaced[squadron] = ships;
      suspect.chance += total - before;
    }
  };

  placeWrecks(0);
  if (tries <= 0 || total === 0) return roughSurvey(evidence, all, byHit, weights);

  const unhurtShips = squadrons.map(({ ships }) => ships);
  for (const suspect of all) {
    suspect.chance /= total;
    const { squadron, chance } = suspect;
    unhurtShips[squadron] = Math.max(0, (unhurtShips[squadron] ?? 0) - chance);
  }
  const fleets = squadrons.reduce((product, it) => product * ways(it) ** it.ships, total);
  return { suspects: all, unhurtShips, fleets };
}

/** Explains each hit by itself, favouring the berths that explain others too. */
function roughSurvey(
  evidence: Evidence,
  suspects: Suspect[],
  byHit: Suspect[][],
  { oddsPerHit }: Weights,
): Survey {
  const { marks, hits, wrecks, squadrons } = evidence;
  const wrecked = new Float64Array(marks.length);
  for (const places of wrecks) {
    for (const { cells } of places) addAt(wrecked, cells, 1 / places.length);
  }
  const rarity = squadrons.map((squadron) => squadron.ships / ways(squadron));
  for (const suspect of suspects) suspect.chance = 0;
  for (const [index, rivals] of byHit.entries()) {
    const isOpen = Math.max(0, 1 - (wrecked[hits[index] ?? 0] ?? 0));
    const weighed = rivals.map((suspect) => {
      const { cells } = suspect.footprint;
      const wounds = countHits(marks, cells);
      const taken = cells.reduce((sum, cell) => sum + (wrecked[cell] ?? 0), 0);
      const weight = (rarity[suspect.squadron] ?? 0) * oddsPerHit ** (wounds - 2 * taken);
      return { suspect, wounds, weight };
    });
    const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
    // Each of a berth's hits has a say in its chance.
    for (const { suspect, wounds, weight } of weighed) {
      suspect.chance += (isOpen * weight) / total / wounds;
    }
  }
  const unhurtShips = squadrons.map(({ ships }) => ships);
  return { suspects, unhurtShips, fleets: Number.POSITIVE_INFINITY };
}
