// Those who have come see their names go up: the newest in big letters, and then the rest.

import type { Canvas } from "../../../ui/canvas.ts";
import type { Point, Size } from "../../../ui/geometry.ts";
import { splitRows } from "../../../ui/layout.ts";
import { textWidth } from "../../../ui/text.ts";
import { drawNames, nameStyle } from "../lobby/people.ts";
import { BIG_PITCH, bigText, bigWidth } from "./big-text.ts";

const GAP = 4;

interface Named {
  readonly name: string;
}

export function drawArrivals(canvas: Canvas, people: readonly Named[]): void {
  const big = canvas.ascii ? new Map<Named, Point>() : bigPlaces(people, canvas);
  for (const [person, { x, y }] of big) {
    for (const [row, text] of (bigText(person.name) ?? []).entries())
      canvas.text(x, y + row, text, nameStyle(people.indexOf(person)));
  }
  const used = Math.max(0, ...[...big.values()].map(({ y }) => y + BIG_PITCH));
  const rest = people.filter((person) => !big.has(person));
  drawNames(canvas.region(splitRows(canvas.bounds, [used, "fill"])[1]), rest);
}

/** Unless all can be big, rows are kept for the rest in small letters. */
function bigPlaces(people: readonly Named[], { width, height }: Size): Map<Named, Point> {
  const all = placesWithin(people, width, height);
  if (all.size === people.length) return all;
  const cells = people.reduce((sum, { name }) => sum + textWidth(name) + GAP, 0);
  return placesWithin(people, width, height - 1 - Math.ceil(cells / width));
}

function placesWithin(people: readonly Named[], width: number, height: number): Map<Named, Point> {
  const places = new Map<Named, Point>();
  let [x, y] = [0, 1];
  for (const person of people.toReversed()) {
    const own = bigWidth(person.name);
    if (own > width) continue;
    if (x + own > width) [x, y] = [0, y + BIG_PITCH];
    if (y + BIG_PITCH - 1 > height) break;
    places.set(person, { x, y });
    x += own + GAP;
  }
  return places;
}
