// Where the review's sea goes, and the notes beside it or below it.

import { clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { shapeOf, splitColumns, splitRows } from "../../../ui/layout.ts";
import { type Setup, STANDARD_SETUP } from "../rules/setup.ts";
import { boxFor, largestCell, type SeaBox, SMALL_CELL, underTitle } from "../screen/layout.ts";
import { planRoster } from "../screen/roster.ts";

const NOTES_WIDTH = { least: 28, usual: 38, most: 50 };
const NOTES_ROWS = { least: 9, most: 22 };

export interface ReviewLayout {
  readonly size: Size;
  readonly sea: SeaBox;
  readonly notes: Rect;
  readonly showsWholeSea: boolean;
}

export function layOutReview(setup: Setup, room: Size): ReviewLayout {
  const { size, sea, notes } =
    shapeOf(room) === "narrow" ? below(setup, room) : beside(setup, room);
  const whole = boxFor(setup, sea.cell);
  const showsWholeSea =
    whole.width <= sea.area.width && whole.height + sea.roster.rows <= sea.area.height;
  return { size, sea, notes, showsWholeSea };
}

function below(setup: Setup, room: Size): Omit<ReviewLayout, "showsWholeSea"> {
  const body = underTitle(room);
  const most = { width: room.width, height: body.height - NOTES_ROWS.least };
  const cell = largestCell(setup, most);
  const box = boxFor(setup, cell);
  const roster = planRoster(setup.fleet, room.width, body.height - NOTES_ROWS.most - box.height);
  const seaRows = Math.min(most.height, box.height + roster.rows);
  const size = { ...room, height: Math.min(room.height, body.y + seaRows + NOTES_ROWS.most) };
  const [area, notes] = splitRows(underTitle(size), [seaRows, "fill"]);
  return { size, sea: { area, cell, roster }, notes };
}

function beside(setup: Setup, room: Size): Omit<ReviewLayout, "showsWholeSea"> {
  const body = underTitle(room);
  const cell = largestCell(setup, { ...body, width: room.width - NOTES_WIDTH.usual });
  const box = boxFor(setup, cell);
  const leastWidth = boxFor(STANDARD_SETUP, SMALL_CELL).width;
  const roomy = Math.min(box.width + cell.width + 1, room.width - NOTES_WIDTH.usual);
  const seaWidth = clamp(Math.max(box.width, roomy), leastWidth, room.width - NOTES_WIDTH.least);
  const roster = planRoster(setup.fleet, seaWidth, body.height - box.height);
  const size = {
    width: Math.min(room.width, seaWidth + NOTES_WIDTH.most),
    height: Math.min(room.height, body.y + Math.max(box.height + roster.rows, NOTES_ROWS.most)),
  };
  const [area, notes] = splitColumns(underTitle(size), [seaWidth, "fill"]);
  return { size, sea: { area, cell, roster }, notes };
}
