// Ships lie across or down, inside the sea, without overlap. They may touch, except in no-touch.

import { Refused } from "../../../engine/rules.ts";
import { type Cell, cellName, isInside } from "./cells.ts";
import type { Setup } from "./setup.ts";

export interface ShipType {
  readonly name: string;
  readonly length: number;
  /** What a part of it is drawn with. */
  readonly letter: string;
}

/** Where a ship lies: its top or left end, and the way that it runs from there. */
export interface Placement extends Cell {
  readonly direction: "across" | "down";
}

export interface Ship extends ShipType, Placement {}

const SHIP_TYPES: readonly ShipType[] = [
  { name: "carrier", length: 5, letter: "A" },
  { name: "battleship", length: 4, letter: "B" },
  { name: "cruiser", length: 3, letter: "C" },
  { name: "submarine", length: 3, letter: "S" },
  { name: "destroyer", length: 2, letter: "D" },
  { name: "gunboat", length: 1, letter: "G" },
];

/** Any ship longer than a carrier. */
const TANKER = { name: "tanker", letter: "T" };

const NUMERALS = "II III IV V VI VII VIII IX X XI XII XIII XIV XV".split(" ");

/** Names each ship of a fleet. A second ship of one type is, say, "destroyer II". */
export function shipTypes(fleet: readonly number[]): ShipType[] {
  const launched: string[] = [];
  return fleet.map((length, index) => {
    const types = SHIP_TYPES.filter((type) => type.length === length);
    const { name, letter } = types[(index - fleet.indexOf(length)) % types.length] ?? TANKER;
    const numeral = NUMERALS[launched.filter((other) => other === name).length - 1];
    launched.push(name);
    return { name: numeral ? `${name} ${numeral}` : name, length, letter };
  });
}

/** The first ships of the fleet, as many as there are placements. */
export function shipsAt(setup: Setup, placements: readonly Placement[]): Ship[] {
  return shipTypes(setup.fleet).flatMap(({ name, length, letter }, index) => {
    const place = placements[index];
    if (!place) return [];
    const { row, column, direction } = place;
    return [{ name, length, letter, row, column, direction }];
  });
}

type Hull = Placement & { readonly length: number };

function partOf({ row, column, direction }: Placement, part: number): Cell {
  return direction === "across" ? { row, column: column + part } : { row: row + part, column };
}

export function cellsOf(hull: Hull): Cell[] {
  const cells: Cell[] = [];
  for (let part = 0; part < hull.length; part++) cells.push(partOf(hull, part));
  return cells;
}

function lastRow({ row, direction, length }: Hull): number {
  return direction === "down" ? row + length - 1 : row;
}

function lastColumn({ column, direction, length }: Hull): number {
  return direction === "across" ? column + length - 1 : column;
}

export function covers(hull: Hull, { row, column }: Cell): boolean {
  return (
    row >= hull.row && row <= lastRow(hull) && column >= hull.column && column <= lastColumn(hull)
  );
}

/** 0 for ships that overlap, 1 for ships that touch, even at a corner, and so on. */
function distance(a: Hull, b: Hull): number {
  const rows = Math.max(a.row - lastRow(b), b.row - lastRow(a));
  const columns = Math.max(a.column - lastColumn(b), b.column - lastColumn(a));
  return Math.max(0, rows, columns);
}

export function tooClose(setup: Setup, a: Hull, b: Hull): boolean {
  return distance(a, b) <= (setup.noTouch ? 1 : 0);
}

/** Why `ship` cannot join those already placed, if it cannot. */
export function checkShip(setup: Setup, ship: Ship, placed: readonly Ship[]): Refused | undefined {
  const subject = `The ${ship.name} at ${cellName(ship)}`;
  if (!cellsOf(ship).every((cell) => isInside(setup, cell))) {
    return new Refused(`${subject} would stick out of the sea.`);
  }
  const other = placed.find((candidate) => tooClose(setup, ship, candidate));
  if (!other) return undefined;
  const fault = distance(ship, other) === 0 ? "overlap" : "touch";
  return new Refused(`${subject} would ${fault} the ${other.name}.`);
}

export function checkFleet(setup: Setup, placements: readonly Placement[]): Refused | undefined {
  if (placements.length !== setup.fleet.length) {
    const lengths = setup.fleet.join(", ");
    return new Refused(`Place the whole fleet, in order: ships of length ${lengths}.`);
  }
  const ships = shipsAt(setup, placements);
  return ships.map((ship, index) => checkShip(setup, ship, ships.slice(0, index))).find(Boolean);
}
