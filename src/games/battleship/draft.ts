// What a player has done toward a move. It is saved, and the screen and plain mode share it.

import * as v from "valibot";
import { wholeNumber } from "../../engine/json.ts";
import type { Draft } from "../../kit/play.ts";
import { type Cell, sameCell } from "./rules/cells.ts";
import { checkTarget } from "./rules/rules.ts";
import { cellSchema, placementSchema } from "./rules/schemas.ts";
import { MAX_SHIPS } from "./rules/setup.ts";
import { checkShip, type Placement, shipsAt } from "./rules/ships.ts";
import type { View } from "./rules/types.ts";

export interface Work {
  /** The ships that are down so far. */
  readonly ships: readonly Placement[];
  /** How many of them the player put down, which a shuffle leaves alone. */
  readonly byHand: number;
  /** The cells of an unfinished salvo. */
  readonly marked: readonly Cell[];
  readonly isCoached: boolean;
}

export const NO_WORK: Work = { ships: [], byHand: 0, marked: [], isCoached: false };

const workSchema = v.object({
  ships: v.pipe(v.array(placementSchema), v.maxLength(MAX_SHIPS)),
  byHand: wholeNumber(0, MAX_SHIPS),
  marked: v.pipe(v.array(cellSchema), v.maxLength(MAX_SHIPS)),
  isCoached: v.boolean(),
});

export function keepWork(draft: Draft, work: Work): void {
  const isEmpty = work.ships.length === 0 && work.marked.length === 0 && !work.isCoached;
  // The schema leaves out what a ship has besides its place.
  draft.keep(isEmpty ? undefined : v.parse(workSchema, work));
}

/** Work that the rules would not allow in this position is dropped. */
export function keptWork({ kept }: Draft, view: View): Work {
  return v.is(workSchema, kept) && isAllowed(kept, view) ? kept : NO_WORK;
}

function isAllowed(
  { ships, byHand, marked }: Work,
  { rules, phase, enemy, shotsDue }: View,
): boolean {
  const isPlacing = phase === "placing";
  if (ships.length > (isPlacing ? rules.fleet.length : 0) || byHand > ships.length) return false;
  if (marked.length >= (isPlacing ? 1 : shotsDue)) return false;
  const isFirst = (cell: Cell, at: number): boolean =>
    marked.findIndex((other) => sameCell(other, cell)) === at;
  return (
    shipsAt(rules, ships).every((ship, at, all) => !checkShip(rules, ship, all.slice(0, at))) &&
    marked.every((cell, at) => isFirst(cell, at) && !checkTarget(rules, enemy, cell))
  );
}
