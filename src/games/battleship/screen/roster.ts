// The state of a fleet, at the foot of its sea's box: by name where there is room, or in short.

import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import type { ShipType } from "../rules/ships.ts";
import { GLYPHS, hullColor } from "./legend.ts";

const NAMED_WIDTH = 18;
const LONGEST_NAMED_SHIP = 5;
/** A box's corners, and a little of its border beside each. */
const BOX_SIDES = 4;

export interface RosterEntry {
  readonly ship: ShipType;
  readonly state: "afloat" | "sunk" | "unplaced";
  /** Which parts are hit, where that is known. */
  readonly wounds?: readonly boolean[];
}

export interface RosterPlan {
  readonly isNamed: boolean;
  /** Inside the box. A short roster has one more, on the border. */
  readonly rows: number;
}

/** For a box of this width, with `spareRows` that its sea does not need. */
export function planRoster(fleet: readonly number[], width: number, spareRows: number): RosterPlan {
  const rowsFor = (entryWidth: number): number =>
    Math.ceil(fleet.length / Math.floor((width - BOX_SIDES + 1) / entryWidth));
  const longest = Math.max(...fleet);
  const namedRows = 1 + rowsFor(NAMED_WIDTH);
  if (longest <= LONGEST_NAMED_SHIP && namedRows <= spareRows) {
    return { isNamed: true, rows: namedRows };
  }
  return { isNamed: false, rows: rowsFor(`A${longest} `.length) - 1 };
}

/** `box` includes its border. */
export function drawRoster(box: Canvas, plan: RosterPlan, roster: readonly RosterEntry[]): void {
  const foot = box.region({ ...box.bounds, y: box.height - 1 - plan.rows, height: plan.rows + 1 });
  if (plan.isNamed) drawNamed(foot.region({ ...foot.bounds, y: 1, height: plan.rows - 1 }), roster);
  else drawShort(foot, roster);
}

function drawNamed(canvas: Canvas, roster: readonly RosterEntry[]): void {
  const rows = canvas.height;
  const left = Math.ceil((canvas.width - Math.ceil(roster.length / rows) * NAMED_WIDTH + 2) / 2);
  for (const [index, entry] of roster.entries()) {
    const x = left + Math.floor(index / rows) * NAMED_WIDTH;
    const y = index % rows;
    canvas.text(x, y, hullOf(entry));
    // The numeral of a second ship of one type would not fit, and the list shows both anyway.
    const [type = ""] = entry.ship.name.split(" ");
    const style = entry.state === "afloat" ? {} : ({ color: "faint" } as const);
    canvas.text(x + LONGEST_NAMED_SHIP + 1, y, type, style);
  }
}

function hullOf({ ship, state, wounds }: RosterEntry): Line {
  if (state === "sunk") return [[GLYPHS.hit.repeat(ship.length), { color: "faint" }]];
  const color = hullColor(ship);
  if (state === "unplaced") return [["□".repeat(ship.length), { color }]];
  return Array.from(
    { length: ship.length },
    (_, part): Span =>
      wounds?.[part] ? [GLYPHS.hit, { color: "danger", bold: true }] : ["■", { color }],
  );
}

function drawShort(canvas: Canvas, roster: readonly RosterEntry[]): void {
  const perRow = Math.ceil(roster.length / canvas.height);
  for (let y = 0; y < canvas.height; y++) {
    const entries = roster.slice(y * perRow, (y + 1) * perRow);
    canvas.centre(y, [" ", ...entries.flatMap((entry) => [shortEntry(entry), " "])]);
  }
}

function shortEntry({ ship, state }: RosterEntry): Span {
  if (state === "sunk") return [`${GLYPHS.hit}${ship.length}`, { color: "faint" }];
  return [`${ship.letter}${ship.length}`, { color: hullColor(ship), inverse: state === "afloat" }];
}
