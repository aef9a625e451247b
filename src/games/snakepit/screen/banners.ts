// What is shown over the board while the snakes stand still.

import { type Canvas, type Line, lineWidth } from "../../../ui/canvas.ts";
import { clamp, type Rect, type Size } from "../../../ui/geometry.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";

const DIGITS = [
  ["▄█ ", " █ ", "▀▀▀"],
  ["▀▀█", "█▀▀", "▀▀▀"],
  ["▀▀█", " ▀█", "▀▀▀"],
];
/** On a lower board, a large digit would hide too much. */
const HEIGHT_FOR_DIGITS = 11;

/** A place for a box: in the middle of the field, or as near to it as is clear of the heads. */
export function clearOf(heads: readonly Rect[], size: Size, field: Rect, room: Size): Rect {
  const x = field.x + Math.floor((field.width - size.width) / 2);
  const middle = field.y + Math.floor((field.height - size.height) / 2);
  const placeAt = (y: number): Rect => ({
    ...size,
    x: clamp(x, 0, room.width - size.width),
    y: clamp(y, 1, room.height - size.height),
  });
  const offsets = Array.from({ length: field.height }, (_, step) =>
    step % 2 === 0 ? step / 2 : -(step + 1) / 2,
  );
  const places = offsets.map((offset) => placeAt(middle + offset));
  const clearBy = (margin: number): Rect | undefined =>
    places.find((place) => !heads.some((head) => isNear(head, place, margin)));
  return clearBy(2) ?? clearBy(0) ?? placeAt(middle);
}

export function drawCount(canvas: Canvas, field: Rect, heads: readonly Rect[], left: number): void {
  const digit = canvas.ascii || field.height < HEIGHT_FOR_DIGITS ? undefined : DIGITS[left - 1];
  const lines = (digit ?? [`${left}`]).map((row) => ` ${row} `);
  const size = { width: lineWidth(lines[0] ?? ""), height: lines.length };
  const place = clearOf(heads, size, field, canvas);
  canvas.fill(place);
  for (const [y, line] of lines.entries()) {
    canvas.text(place.x, place.y + y, line, { color: "warning", bold: true, inverse: !digit });
  }
}

export function drawBanner(
  canvas: Canvas,
  field: Rect,
  heads: readonly Rect[],
  { lines, color }: { lines: readonly Line[]; color: Role },
): void {
  const shown = lines.map((line) => truncateLine(line, Math.max(34, field.width - 8)));
  const size = { width: Math.max(...shown.map(lineWidth)) + 4, height: shown.length + 2 };
  panel(canvas, clearOf(heads, size, field, canvas), { color }).middle(shown);
}

function isNear(a: Rect, b: Rect, margin: number): boolean {
  const meetAcross = a.x - margin < b.x + b.width && b.x < a.x + a.width + margin;
  return meetAcross && a.y - margin < b.y + b.height && b.y < a.y + a.height + margin;
}
