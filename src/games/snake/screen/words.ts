// The words around the field: the bar above it, its figures, and what to do about a large map.

import { type Layout, layOut } from "../../../field/drawing/layout.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { shapeOf } from "../../../ui/layout.ts";
import { SMALLEST_SIZES } from "../../../ui/screen.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { count, grouped } from "../../../ui/text.ts";
import type { View } from "../rules/types.ts";

const LEAST_BAR_WIDTH = 60;
/** No window is likely to be made larger. */
const LARGEST_WINDOW = { width: 240, height: 66 };
const MUTED = { color: "muted" } as const;

/** Ways to say one thing, longest first. */
export type Wordings = readonly string[];

export function percentFilled({ length, capacity }: View): number {
  return Math.floor((100 * length) / capacity);
}

/** What goes above the field, each in several wordings, longest first. */
export interface Bar {
  readonly captions: readonly Line[];
  readonly tallies: readonly Line[];
}

/** Such as "Score 12". */
export function figure(label: string, value: string | number | undefined): Span[] {
  if (value === undefined) return [];
  const text = typeof value === "number" ? grouped(value) : value;
  return [
    [` ${label} `, MUTED],
    [`${text} `, { bold: true }],
  ];
}

export function muted(text: string): Line {
  return [[text, MUTED]];
}

/** The tally is as full as leaves room for the shortest caption, and the caption takes the rest. */
export function drawBar(
  canvas: Canvas,
  layout: Layout,
  y: number,
  { captions, tallies }: Bar,
): void {
  const { area, words } = layout;
  if (words === "hints") return;
  const least = words === "border" ? 0 : LEAST_BAR_WIDTH;
  const width = Math.min(canvas.width, Math.max(least, area.width - 2));
  const bar = canvas.region({ x: Math.floor((canvas.width - width) / 2), y, width, height: 1 });
  const badge: Span = [" SNAKE ", { color: "good", bold: true, inverse: true }];
  const title = width < LEAST_BAR_WIDTH ? [] : [words === "border" ? " " : "", badge];
  const room = width - lineWidth(title) - (words === "border" ? 4 : 2);
  const tally = longestIn(room - lineWidth(captions.at(-1) ?? ""), tallies);
  const left = room - lineWidth(tally);
  const x = bar.text(words === "border" ? 1 : 0, 0, [...title, " "]);
  bar.text(bar.text(x, 0, truncateLine(longestIn(left, captions), left)), 0, " ");
  bar.right(words === "border" ? width - 1 : width + 1, 0, tally);
}

export function longestIn(width: number, wordings: readonly Line[]): Line {
  return wordings.find((each) => lineWidth(each) <= width) ?? wordings.at(-1) ?? "";
}

/** Under the map, on a large screen that has a row to spare. */
export function drawFigures(canvas: Canvas, { area }: Layout, view: View): void {
  const y = area.y + area.height;
  if (shapeOf(canvas) !== "large" || y >= canvas.height) return;
  const length = `Length ${grouped(view.length)} of ${grouped(view.capacity)}`;
  canvas.centre(
    y,
    `${length} · ${percentFilled(view)}% full · ${count(view.steps, "step")}`,
    MUTED,
  );
}

/** Covers two rows of a map that scrolls, at the end that is further from the head. */
export function drawTooLarge(canvas: Canvas, view: View, headRow: number, isTouch: boolean): void {
  const y = 2 * headRow > canvas.height ? 1 : canvas.height - 2;
  const note = canvas.region({ x: 0, y, width: canvas.width, height: 2 });
  note.fill(note.bounds);
  note.centre(0, "This map is too large, so it scrolls.", { color: "warning" });
  note.centre(1, remedy(view, canvas, isTouch), MUTED);
}

function remedy(view: View, room: Size, isTouch: boolean): string {
  const fitsIn = (size: Size): boolean => !layOut(view.map, size).scrolls;
  if (isTouch && SMALLEST_SIZES.some(fitsIn)) return "Turn the phone to see all of it.";
  if (isTouch || !fitsIn(LARGEST_WINDOW)) return "Play on, or choose a smaller map.";
  const width = Math.max(room.width, view.width);
  const height = Math.max(room.height, view.height);
  // A map as high as the room needs no row for the bar, so only the key hints add one.
  return `Enlarge the window to ${width}×${height + 1} to see it.`;
}
