// What the shots so far say about where each ship can still be.

import { cellAt, cellsAround, indexOfCell } from "../rules/cells.ts";
import { CLEAR, HIT, UNTRIED } from "../rules/chart.ts";
import type { SeaView } from "../rules/types.ts";
import { type Berths, Footprint } from "./berths.ts";
import { possibleWrecks } from "./wrecks.ts";

/** The ships afloat of one length, which are interchangeable until they sink. */
export interface Squadron {
  readonly length: number;
  readonly ships: number;
  /** Where one of them can be if it has not been hit. */
  readonly unhurt: readonly Footprint[];
  /** Where one of them can be if it has. */
  readonly hurt: readonly Footprint[];
}

export interface Evidence {
  /** A chart's mark for each cell. */
  readonly marks: readonly string[];
  readonly hits: readonly number[];
  /** For each sunk ship, where it may lie. */
  readonly wrecks: readonly (readonly Footprint[])[];
  /** Longest first. */
  readonly squadrons: readonly Squadron[];
}

/** Added up along a berth, these say at once whether it is blocked and how often it is hit. */
const WOUND = 1;
const BLOCKED = 32;

/** `supposedEmpty` are the cells already chosen for a salvo, on the guess that they will miss. */
export function gatherEvidence(
  berths: Berths,
  sea: SeaView,
  supposedEmpty: readonly number[] = [],
): Evidence {
  const { setup } = berths;
  const marks = [...sea.grid.join("")];
  for (const cell of supposedEmpty) marks[cell] = CLEAR;
  const hits: number[] = [];
  const tolls: number[] = marks.map((mark, cell) => {
    if (mark === HIT) hits.push(cell);
    return mark === UNTRIED ? 0 : mark === HIT ? WOUND : BLOCKED;
  });
  const wrecks = possibleWrecks(setup, sea).map((ships) =>
    ships.map((it) => new Footprint(setup, it)),
  );
  for (const shot of sea.shots) if (shot.ship) tolls[indexOfCell(setup, shot)] = BLOCKED;

  const isNearHit = new Uint8Array(setup.noTouch ? marks.length : 0);
  for (const hit of setup.noTouch ? hits : []) {
    for (const cell of cellsAround(setup, cellAt(setup, hit)))
      isNearHit[indexOfCell(setup, cell)] = 1;
  }
  const touchesHit = (footprint: Footprint, wounds: number): boolean =>
    wounds === 0
      ? footprint.cells.some((cell) => isNearHit[cell] === 1)
      : countHits(marks, footprint.claims) > wounds;

  const squadrons = [...new Set(sea.afloat.map(({ length }) => length))].map((length) => {
    const unhurt: Footprint[] = [];
    const hurt: Footprint[] = [];
    for (const footprint of berths.ofLength(length)) {
      const { cells } = footprint;
      let toll = 0;
      for (let part = 0; part < length && toll < BLOCKED; part++) {
        toll += tolls[cells[part] ?? 0] ?? BLOCKED;
      }
      // A ship hit in every part would have sunk.
      if (toll >= length * WOUND) continue;
      if (setup.noTouch && touchesHit(footprint, toll)) continue;
      (toll === 0 ? unhurt : hurt).push(footprint);
    }
    const ships = sea.afloat.filter((ship) => ship.length === length).length;
    return { length, ships, unhurt, hurt };
  });
  return { marks, hits, wrecks, squadrons };
}

export function countHits(marks: readonly string[], cells: readonly number[]): number {
  let hits = 0;
  for (const cell of cells) if (marks[cell] === HIT) hits++;
  return hits;
}
