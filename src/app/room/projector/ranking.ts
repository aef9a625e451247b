// A race's standings, or the room's leaders: as many as will fit in big letters, and then the rest.

import { BIG_LETTER } from "../../../ui/big-font.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { clamp, type Size } from "../../../ui/geometry.ts";
import { splitRows } from "../../../ui/layout.ts";
import { grouped, padded, textWidth, truncate } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { BIG_PITCH, bigText, bigWidth } from "./big-text.ts";

const WIDTH_FOR_BIG = 70;
const BIG_POINTS_WIDTH = 10;
const BIG_DETAIL_WIDTH = 20;
const MOST_SPELLING_WIDTH = 22;
const PODIUM: readonly Role[] = ["warning", "info", "flame"];
const COLUMN = { least: 34, gap: 3 };
const WIDTH_FOR_DETAIL = 60;
const PLACE_WIDTH = 4;
const POINTS_WIDTH = 7;

export interface Ranked {
  readonly place: number;
  readonly name: string;
  readonly points: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly detail: string;
}

export function drawRanking(canvas: Canvas, ranking: readonly Ranked[], color: Role): void {
  const big = canvas.ascii ? 0 : bigCount(canvas, ranking.length);
  const pitch = big === ranking.length && big * (BIG_PITCH + 1) <= canvas.height ? 1 : 0;
  const placeWidth = Math.max(...ranking.slice(0, big).map(({ place }) => bigWidth(`${place}`)));
  const spelling = Math.max(0, ...ranking.slice(0, big).map((each) => textWidth(spellingOf(each))));
  const columns = { nameX: Math.max(4, placeWidth) + 3, spelling };
  for (const [index, ranked] of ranking.slice(0, big).entries()) {
    const row = { ...canvas.bounds, y: index * (BIG_PITCH + pitch), height: BIG_PITCH };
    drawBigRow(canvas.region(row), ranked, columns, color);
  }
  const [, rest] = splitRows(canvas.bounds, [big === 0 ? 0 : big * BIG_PITCH + 1, "fill"]);
  if (big < ranking.length) drawColumns(canvas.region(rest), ranking.slice(big), color);
}

const mostColumns = (width: number): number =>
  Math.max(1, Math.floor((width + COLUMN.gap) / (COLUMN.least + COLUMN.gap)));

/** As many as leave room for everyone else. In a crowd, that is still the podium. */
function bigCount({ width, height }: Size, total: number): number {
  if (width < WIDTH_FOR_BIG) return 0;
  if (total * BIG_PITCH <= height) return total;
  const rowsFor = (big: number): number =>
    big * BIG_PITCH + 1 + Math.ceil((total - big) / mostColumns(width));
  let big = Math.floor(height / BIG_PITCH);
  const fewest = clamp(Math.floor(height / BIG_PITCH / 2), 0, PODIUM.length);
  while (big > fewest && rowsFor(big) > height) big--;
  return big;
}

/** Before anyone has scored, all share first place, and none has earned a colour. */
function styleOf({ place, points }: Ranked): Style {
  return { color: points > 0 ? PODIUM[place - 1] : undefined, bold: true };
}

/** Big letters have no accents or emoji, so such a name is also given as its owner spells it. */
function spellingOf({ name }: Ranked): string {
  return /[^ -~]/.test(name) && bigText(name) ? ` ${truncate(name, MOST_SPELLING_WIDTH)}` : "";
}

/** Every row leaves the same width for a `spelling`, so that the bars can be compared. */
function drawBigRow(
  canvas: Canvas,
  ranked: Ranked,
  { nameX, spelling }: { nameX: number; spelling: number },
  color: Role,
): void {
  const style = styleOf(ranked);
  const draw = (x: number, text: string, own: Style): void => {
    const rows = bigText(text) ?? ["", text];
    for (const [y, row] of rows.entries()) canvas.text(x, y, row, own);
  };
  const points = `${Math.round(ranked.points)}`;
  const pointsX = canvas.width - bigWidth(points);
  draw(0, `${ranked.place}`, { color: style.color ?? "muted" });
  draw(nameX, shortened(ranked.name, pointsX - nameX - 3), style);
  draw(pointsX, points, style);

  const length = canvas.width - nameX - BIG_DETAIL_WIDTH - BIG_POINTS_WIDTH - spelling - 1;
  const filled = Math.round(clamp(ranked.progress, 0, 1) * length);
  canvas.text(nameX, BIG_LETTER.height, [
    ["━".repeat(filled), { color }],
    ["·".repeat(length - filled), { color: "faint" }],
    [padded(spellingOf(ranked), spelling), style],
    [` ${truncate(ranked.detail, BIG_DETAIL_WIDTH)}`, { color: "muted" }],
  ]);
}

function shortened(name: string, width: number): string {
  if (!bigText(name)) return truncate(name, width);
  let shown = name;
  for (let kept = name.length - 1; kept > 0 && bigWidth(shown) > width; kept--)
    shown = `${name.slice(0, kept).trimEnd()}..`;
  return shown;
}

function drawColumns(canvas: Canvas, ranking: readonly Ranked[], color: Role): void {
  if (canvas.height < 1) return;
  const columns = Math.min(mostColumns(canvas.width), Math.ceil(ranking.length / canvas.height));
  const rows = Math.min(canvas.height, Math.ceil(ranking.length / columns));
  const pitch = 2 * rows <= canvas.height ? 2 : 1;
  const width = Math.floor((canvas.width + COLUMN.gap) / columns) - COLUMN.gap;
  const cell = (index: number): Canvas => {
    const [x, y] = [Math.floor(index / rows) * (width + COLUMN.gap), (index % rows) * pitch];
    return canvas.region({ x, y, width, height: 1 });
  };
  const shown = ranking.length > rows * columns ? ranking.slice(0, rows * columns - 1) : ranking;
  const longest = Math.max(0, ...shown.map(({ name }) => textWidth(name)));
  for (const [index, ranked] of shown.entries()) drawRow(cell(index), ranked, longest, color);
  const more = ranking.length - shown.length;
  if (more > 0) cell(shown.length).text(PLACE_WIDTH, 0, `and ${more} more`, { color: "muted" });
}

function drawRow(row: Canvas, ranked: Ranked, longestName: number, color: Role): void {
  const style = styleOf(ranked);
  const detailWidth = row.width >= WIDTH_FOR_DETAIL ? Math.floor(row.width / 4) : 0;
  const room = row.width - PLACE_WIDTH - POINTS_WIDTH - detailWidth;
  const nameWidth = Math.min(longestName, Math.floor((2 * room) / 3));
  row.text(0, 0, [
    [`${ranked.place}`.padStart(PLACE_WIDTH - 1), { color: style.color ?? "muted" }],
    [` ${padded(ranked.name, nameWidth)} `, style],
    ...gauge(ranked.progress, room - nameWidth - 1, color),
    [grouped(Math.round(ranked.points)).padStart(POINTS_WIDTH), style],
    [truncate(`  ${ranked.detail}`, detailWidth), { color: "muted" }],
  ]);
}
