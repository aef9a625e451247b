// A sea in sentences: what a glance at the grid would tell a player who can see it.

import { listed } from "../../kit/speech.ts";
import { capitalised, count } from "../../ui/text.ts";
import { findWrecks } from "./bots/wrecks.ts";
import { type Cell, cellName, everyCell, isInside, sameCell } from "./rules/cells.ts";
import { type ChartView, CLEAR, HIT, MISS, markAt, UNTRIED } from "./rules/chart.ts";
import type { Setup } from "./rules/setup.ts";
import { cellsOf, covers, type Ship } from "./rules/ships.ts";
import type { SeaView } from "./rules/types.ts";

const MOST_GAPS = 5;
const MARK_NAMES: Readonly<Record<string, string>> = { [MISS]: "miss", [CLEAR]: "empty" };
const STEPS = [
  { row: -1, column: 0 },
  { row: 1, column: 0 },
  { row: 0, column: -1 },
  { row: 0, column: 1 },
];

/** Gives a word or two for what is known of a cell. */
export type Describe = (cell: Cell) => string;

interface Run {
  readonly state: string;
  readonly cells: Cell[];
}

export function enemyCells(rules: Setup, sea: SeaView): Describe {
  const open = unsunkHits(rules, sea);
  return (cell) => {
    const mark = markAt(sea, cell) ?? UNTRIED;
    if (mark === HIT) return open.some((hit) => sameCell(hit, cell)) ? "hit" : "sunk";
    return MARK_NAMES[mark] ?? "untried";
  };
}

export function ownCells(sea: ChartView, ships: readonly Ship[]): Describe {
  return (cell) => {
    const ship = ships.find((each) => covers(each, cell));
    if (!ship) return markAt(sea, cell) === MISS ? "miss" : "water";
    return markAt(sea, cell) === HIT ? `${ship.name} hit` : ship.name;
  };
}

export function rowOf(rules: Setup, row: number): Cell[] {
  return everyCell(rules).filter((cell) => cell.row === row);
}

export function columnOf(rules: Setup, column: number): Cell[] {
  return everyCell(rules).filter((cell) => cell.column === column);
}

/** Such as "B1 to B3 untried. B4 miss." */
export function lineSentences(cells: readonly Cell[], describe: Describe): string {
  return runsOf(cells, describe)
    .map((run) => `${span(run.cells)} ${run.state}.`)
    .join(" ");
}

export function aroundSentences(rules: Setup, cell: Cell, describe: Describe): string {
  return [cell, ...beside(rules, cell)]
    .map((each) => `${cellName(each)} ${describe(each)}.`)
    .join(" ");
}

/** Undefined if every hit belongs to a ship that has sunk. */
export function hitSentences(rules: Setup, sea: SeaView): string | undefined {
  const hits = unsunkHits(rules, sea);
  if (hits.length === 0) return undefined;
  const untried = hits
    .flatMap((hit) => beside(rules, hit))
    .filter((cell) => markAt(sea, cell) === UNTRIED);
  const doubt = hits.length > countUnsunk(rules, sea) ? " Some of these are part of a wreck." : "";
  const next = listed([...new Set(untried.map(cellName))]) || "nothing";
  return `Hit but not sunk: ${listed(hits.map(cellName))}.${doubt} Untried next to that: ${next}.`;
}

/** The longest untried stretches, which is where the ships that are left have most room. */
export function gapSentence(rules: Setup, sea: SeaView): string {
  const rows = Array.from({ length: rules.height }, (_, row) => rowOf(rules, row));
  const columns = Array.from({ length: rules.width }, (_, column) => columnOf(rules, column));
  const gaps = [...rows, ...columns]
    .flatMap((cells) => runsOf(cells, (cell) => markAt(sea, cell) ?? ""))
    .filter(({ state }) => state === UNTRIED)
    .sort((a, b) => b.cells.length - a.cells.length)
    .map(({ cells }) => span(cells));
  return `The longest untried stretches: ${listed([...new Set(gaps)].slice(0, MOST_GAPS))}.`;
}

export function afloatSentence({ afloat }: SeaView): string {
  const ships = afloat.map(({ name, length }) => `${name} of ${length}`);
  return `${count(afloat.length, "ship")} left to sink: ${listed(ships)}.`;
}

export function shipSentence(ship: Ship, sea: ChartView): string {
  const hits = cellsOf(ship).filter((cell) => markAt(sea, cell) === HIT);
  const damage = hits.length === ship.length ? "sunk" : `hit at ${listed(hits.map(cellName))}`;
  return `${capitalised(ship.name)}, ${span(cellsOf(ship))}${hits.length > 0 ? `, ${damage}` : ""}.`;
}

/** Where ships touch, a wreck's place may be in doubt, and then its hits are among these. */
function unsunkHits(rules: Setup, sea: SeaView): Cell[] {
  if (countUnsunk(rules, sea) === 0) return [];
  const wrecks = findWrecks(rules, sea);
  return sea.shots
    .filter((shot) => shot.result === "hit" && !wrecks.some((wreck) => covers(wreck, shot)))
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

function countUnsunk({ fleet }: Setup, { shots, afloat }: SeaView): number {
  const total = (lengths: readonly number[]): number => lengths.reduce((a, b) => a + b, 0);
  const sunkCells = total(fleet) - total(afloat.map(({ length }) => length));
  return shots.filter(({ result }) => result !== "miss").length - sunkCells;
}

function beside(rules: Setup, { row, column }: Cell): Cell[] {
  return STEPS.map((step) => ({ row: row + step.row, column: column + step.column })).filter(
    (cell) => isInside(rules, cell),
  );
}

function runsOf(cells: readonly Cell[], describe: Describe): Run[] {
  const runs: Run[] = [];
  for (const cell of cells) {
    const state = describe(cell);
    const last = runs.at(-1);
    if (last?.state === state) last.cells.push(cell);
    else runs.push({ state, cells: [cell] });
  }
  return runs;
}

function span(cells: readonly Cell[]): string {
  const ends = cells.filter((_, index) => index === 0 || index === cells.length - 1);
  return ends.map(cellName).join(" to ");
}
