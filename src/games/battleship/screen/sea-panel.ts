// One sea in its box: coordinates, cells, and the state of its fleet.

import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import { clamp, type Rect } from "../../../ui/geometry.ts";
import { truncate } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { type Cell, rowName } from "../rules/cells.ts";
import type { ShipType } from "../rules/ships.ts";
import {
  CELL_WIDTH,
  LABEL_WIDTH,
  type Layout,
  LONGEST_LISTED_SHIP,
  ROSTER_ENTRY_WIDTH,
} from "./layout.ts";
import { GLYPHS, hullColor } from "./looks.ts";
import type { Picture } from "./picture.ts";

/** A sea scrolls once the focus is this near the edge of what shows. */
const SCROLL_MARGIN = 2;
const LABEL: Style = { color: "muted" };
const LIT_LABEL: Style = { color: "accent", bold: true };

export interface RosterEntry {
  readonly ship: ShipType;
  readonly state: "afloat" | "sunk" | "unplaced";
  /** Which parts are hit, where that is known. */
  readonly wounds?: readonly boolean[];
}

export interface SeaContents {
  readonly title: string;
  readonly note: string;
  readonly isActive?: boolean;
  readonly picture: Picture;
  readonly roster: readonly RosterEntry[];
  /** Kept in sight, the last above all. */
  readonly focus: readonly Cell[];
  /** Its coordinates are lit. */
  readonly cursor?: Cell;
  click?(cell: Cell): void;
}

export class SeaPanel {
  #origin: Cell = { row: 0, column: 0 };

  draw(canvas: Canvas, area: Rect, layout: Layout, contents: SeaContents): void {
    const { title, note, isActive } = contents;
    const inside = panel(canvas, area, {
      title: truncate(title, area.width - note.length - 9),
      color: isActive ? "info" : undefined,
    });
    canvas.right(area.x + area.width - 2, area.y, ` ${note} `, LABEL);
    const seaRows = inside.height - layout.rosterRows;
    this.#drawSea(inside.region({ ...inside.bounds, height: seaRows }), contents);
    const foot = { x: 1, y: seaRows, width: inside.width - 1, height: layout.rosterRows };
    if (layout.namesShips) drawNamedRoster(inside.region(foot), contents.roster);
    else drawShortRoster(inside.region(foot), contents.roster);
  }

  #drawSea(canvas: Canvas, { picture, focus, cursor, click }: SeaContents): void {
    const { width, height } = picture.setup;
    const columns = Math.min(width, Math.floor((canvas.width - LABEL_WIDTH - 2) / CELL_WIDTH));
    const rows = Math.min(height, canvas.height - 1);
    for (const { row, column } of focus) {
      this.#origin = {
        row: follow(this.#origin.row, row, rows, height),
        column: follow(this.#origin.column, column, columns, width),
      };
    }
    const top = clamp(this.#origin.row, 0, height - rows);
    const left = clamp(this.#origin.column, 0, width - columns);
    const x0 = Math.floor((canvas.width - columns * CELL_WIDTH - LABEL_WIDTH) / 2) + LABEL_WIDTH;
    const y0 = Math.floor((canvas.height - rows - 1) / 2) + 1;

    for (let column = left; column < left + columns; column++) {
      const x = x0 + (column - left) * CELL_WIDTH;
      canvas.right(
        x + 2,
        y0 - 1,
        String(column + 1),
        column === cursor?.column ? LIT_LABEL : LABEL,
      );
      for (let row = top; row < top + rows; row++) {
        const y = y0 + row - top;
        canvas.text(x, y, picture.at({ row, column }));
        if (click)
          canvas.hotspot({ x, y, width: CELL_WIDTH, height: 1 }, () => click({ row, column }));
      }
    }
    for (let row = top; row < top + rows; row++) {
      canvas.text(
        x0 - LABEL_WIDTH,
        y0 + row - top,
        rowName(row),
        row === cursor?.row ? LIT_LABEL : LABEL,
      );
    }

    const end = x0 + columns * CELL_WIDTH;
    if (top > 0) canvas.text(end, y0, "↑", LIT_LABEL);
    if (top + rows < height) canvas.text(end, y0 + rows - 1, "↓", LIT_LABEL);
    if (left > 0) canvas.text(x0 - LABEL_WIDTH, y0 - 1, "←", LIT_LABEL);
    if (left + columns < width) canvas.text(end, y0 - 1, "→", LIT_LABEL);
  }
}

/** Scrolls no further than it must, so that the sea holds still under a moving cursor. */
function follow(first: number, focus: number, shown: number, total: number): number {
  const moved = clamp(first, focus + SCROLL_MARGIN + 1 - shown, focus - SCROLL_MARGIN);
  return clamp(moved, 0, total - shown);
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

function drawNamedRoster(canvas: Canvas, roster: readonly RosterEntry[]): void {
  const rows = canvas.height - 1;
  const left = Math.floor(
    (canvas.width - Math.ceil(roster.length / rows) * ROSTER_ENTRY_WIDTH + 2) / 2,
  );
  for (const [index, entry] of roster.entries()) {
    const x = left + Math.floor(index / rows) * ROSTER_ENTRY_WIDTH;
    const y = 1 + (index % rows);
    canvas.text(x, y, hullOf(entry));
    // The numeral of a second ship of one type would not fit, and the list shows both anyway.
    const [type = ""] = entry.ship.name.split(" ");
    canvas.text(
      x + LONGEST_LISTED_SHIP + 1,
      y,
      type,
      entry.state === "afloat" ? {} : { color: "faint" },
    );
  }
}

function drawShortRoster(canvas: Canvas, roster: readonly RosterEntry[]): void {
  const perRow = Math.ceil(roster.length / canvas.height);
  for (let y = 0; y < canvas.height; y++) {
    const entries = roster.slice(y * perRow, (y + 1) * perRow);
    canvas.centre(y, entries.flatMap((entry) => [shortEntry(entry), " "]).slice(0, -1));
  }
}

function shortEntry({ ship, state }: RosterEntry): Span {
  if (state === "sunk") return [`${GLYPHS.hit}${ship.length}`, { color: "faint" }];
  return [`${ship.letter}${ship.length}`, { color: hullColor(ship), inverse: state === "afloat" }];
}
