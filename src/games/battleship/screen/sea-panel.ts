// One sea in its box: coordinates, cells, and the state of its fleet.

import type { Canvas } from "../../../ui/canvas.ts";
import { centred, type Rect, type Size } from "../../../ui/geometry.ts";
import type { Pointer } from "../../../ui/input.ts";
import { textWidth, truncate } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { type Cell, cellName, everyCell, rowName, type SeaSize } from "../rules/cells.ts";
import { drawBigCell } from "./big-cells.ts";
import { SEA_FRAME, type SeaBox } from "./layout.ts";
import { drawMiniature } from "./miniature.ts";
import type { Picture } from "./picture.ts";
import { drawRoster, type RosterEntry } from "./roster.ts";
import { signRow } from "./ship-art.ts";
import { smallCell } from "./small-cells.ts";
import type { Viewport } from "./viewport.ts";

/** A row's letter and the space after it. */
const LABEL_WIDTH = 2;
/** What a box's top border keeps for its corners, and for the gaps around a title. */
const TITLE_GAPS = 6;
const LABEL: Style = { color: "muted" };
const LIT_LABEL: Style = { color: "accent", bold: true };

export interface SeaContents {
  /** Such as "Your fleet", and for a small box, "Yours". */
  readonly title: string;
  readonly shortTitle: string;
  readonly note: string;
  readonly isActive?: boolean;
  readonly picture: Picture;
  readonly roster: readonly RosterEntry[];
  readonly viewport: Viewport;
  /** Kept in sight, the last above all. */
  readonly focus: readonly Cell[];
  /** Its coordinates are lit. */
  readonly cursor?: Cell;
  /** What a click would be for, such as one ship. A double tap never spans two purposes. */
  readonly purpose?: string;
  click?(cell: Cell, pointer: Pointer): void;
}

/** The cells that show, and where. */
interface Grid {
  readonly area: Rect;
  readonly cell: Size;
  readonly corner: Cell;
  readonly shown: SeaSize;
}

export function drawSea(canvas: Canvas, box: SeaBox, contents: SeaContents): void {
  const { area, cell, roster } = box;
  const { picture, viewport, focus, title, note } = contents;
  const sea = picture.setup;
  const color = contents.isActive ? "info" : undefined;
  const titleRoom = area.width - TITLE_GAPS - note.length - 3;
  const inside = panel(canvas, area, { title: truncate(title, titleRoom), color });
  canvas.right(area.x + area.width - 2, area.y, ` ${note} `, LABEL);
  drawRoster(canvas.region(area), roster, contents.roster);

  const rows = area.height - SEA_FRAME.height - roster.rows;
  const shown = {
    width: Math.min(sea.width, Math.floor((area.width - SEA_FRAME.width) / cell.width)),
    height: Math.min(sea.height, Math.floor(rows / cell.height)),
  };
  const size = { width: shown.width * cell.width, height: shown.height * cell.height };
  const { x, y } = centred(size, { width: inside.width - LABEL_WIDTH, height: rows });
  const corner = viewport.corner(sea, shown, focus);
  const grid = { area: { x: x + LABEL_WIDTH, y: y + 1, ...size }, cell, corner, shown };
  drawCoordinates(inside, grid, contents.cursor);
  drawCells(inside, grid, contents);
  if (shown.width === sea.width && shown.height === sea.height) return;
  drawScrollArrows(inside, grid, sea);
  canvas.onScroll(area, (by) =>
    viewport.scroll({ row: by.y / cell.height, column: by.x / cell.width }),
  );
}

/** The whole sea in small, with its note on the bottom border. */
export function drawSeaInSmall(canvas: Canvas, area: Rect, contents: SeaContents): void {
  const room = area.width - TITLE_GAPS;
  const title = textWidth(contents.title) <= room ? contents.title : contents.shortTitle;
  const inside = panel(canvas, area, { title: truncate(title, room) });
  drawMiniature(
    inside.region({ ...inside.bounds, x: 1, width: inside.width - 2 }),
    contents.picture,
  );
  canvas.region(area).centre(area.height - 1, ` ${contents.note} `, LABEL);
}

function drawCells(canvas: Canvas, grid: Grid, sea: SeaContents): void {
  const { cell: size, corner, shown } = grid;
  const { picture, viewport, purpose = "", click } = sea;
  for (const { row, column } of everyCell(shown)) {
    const cell = { row: corner.row + row, column: corner.column + column };
    const area = {
      x: grid.area.x + column * size.width,
      y: grid.area.y + row * size.height,
      ...size,
    };
    const [square, highlight] = [picture.at(cell), picture.highlightAt(cell)];
    if (size.height > 1) drawBigCell(canvas.region(area), square, highlight);
    else canvas.right(area.x + area.width, area.y, smallCell(square, highlight, canvas.ascii));
    if (!click) continue;
    const pick = (pointer: Pointer): void => {
      viewport.hold();
      click(cell, pointer);
    };
    canvas.hotspot(area, pick, `${purpose} ${cellName(cell)}`);
  }
}

function drawCoordinates(canvas: Canvas, { area, cell, corner, shown }: Grid, cursor?: Cell): void {
  for (let at = 0; at < shown.width; at++) {
    const column = corner.column + at;
    const end = area.x + at * cell.width + (cell.width + 1) / 2;
    const style = column === cursor?.column ? LIT_LABEL : LABEL;
    canvas.right(end, area.y - 1, String(column + 1), style);
  }
  for (let at = 0; at < shown.height; at++) {
    const row = corner.row + at;
    const y = area.y + at * cell.height + signRow(cell);
    canvas.text(area.x - LABEL_WIDTH, y, rowName(row), row === cursor?.row ? LIT_LABEL : LABEL);
  }
}

function drawScrollArrows(canvas: Canvas, { area, corner, shown }: Grid, sea: SeaSize): void {
  const [end, bottom] = [area.x + area.width, area.y + area.height - 1];
  if (corner.row > 0) canvas.text(end, area.y, "↑", LIT_LABEL);
  if (corner.row + shown.height < sea.height) canvas.text(end, bottom, "↓", LIT_LABEL);
  if (corner.column > 0) canvas.text(area.x - LABEL_WIDTH, area.y - 1, "←", LIT_LABEL);
  if (corner.column + shown.width < sea.width) canvas.text(end, area.y - 1, "→", LIT_LABEL);
}
