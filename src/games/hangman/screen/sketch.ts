// Line drawings at any size, in half blocks: two square dots to a cell.

import type { Canvas } from "../../../ui/canvas.ts";
import { clamp, type Point, type Size } from "../../../ui/geometry.ts";
import type { Role } from "../../../ui/theme.ts";

export type Path = readonly (readonly [x: number, y: number])[];

export interface Stroke {
  readonly path: Path;
  readonly thickness: number;
  readonly color?: Role;
}

/** Part of a circle, clockwise from the top, in turns. */
export function arc([x, y]: Path[number], radius: number, from = 0, to = 1): Path {
  const steps = 12;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (from + ((to - from) * step) / steps) * 2 * Math.PI;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}

interface Drawing extends Size {
  /** It falls exactly on a dot, so that what is even about it stays even. */
  readonly anchor: Path[number];
}

/** Scales a drawing to stand on the canvas's floor. A later stroke colours a shared cell. */
export function sketch(canvas: Canvas, size: Drawing, strokes: readonly Stroke[]): void {
  const scale = Math.min(canvas.width / size.width, (2 * canvas.height) / size.height);
  const left = (canvas.width - size.width * scale) / 2;
  const top = 2 * canvas.height - size.height * scale;
  const [anchorX, anchorY] = size.anchor;
  const toDot = ([x, y]: Path[number]): Point => ({
    x: Math.floor(left + anchorX * scale) + Math.round((x - anchorX) * scale),
    y: Math.floor(top + anchorY * scale) + Math.round((y - anchorY) * scale),
  });
  const halves = new Uint8Array(canvas.width * canvas.height);
  for (const { path, thickness, color } of strokes) {
    const pen = Math.max(1, Math.round(thickness * scale));
    for (const { x, y } of dotsAlong(path.map(toDot), pen)) {
      const [column, row] = [clamp(x, 0, canvas.width - 1), Math.floor(y / 2)];
      if (row < 0 || row >= canvas.height) continue;
      const cell = row * canvas.width + column;
      const inked = (halves[cell] ?? 0) | (y % 2 === 0 ? 1 : 2);
      halves[cell] = inked;
      canvas.text(column, row, " ▀▄█".charAt(inked), { color });
    }
  }
}

/** What a square pen, `pen` dots wide, covers on its way through the corners. */
function* dotsAlong(corners: readonly Point[], pen: number): Generator<Point> {
  const reach = Math.floor(pen / 2);
  for (const [index, to] of corners.entries()) {
    const from = corners[index - 1] ?? to;
    const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / steps) - reach;
      const y = Math.round(from.y + ((to.y - from.y) * step) / steps) - reach;
      for (let dot = 0; dot < pen * pen; dot++) {
        yield { x: x + (dot % pen), y: y + Math.floor(dot / pen) };
      }
    }
  }
}
