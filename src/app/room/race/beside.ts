// What a racer sees of the others while playing: a column, a strip, or a part of the last row.

import { type Canvas, lineWidth, type Span } from "../../../ui/canvas.ts";
import { clamp, type Size } from "../../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { grouped } from "../../../ui/text.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Race } from "./race.ts";
import { clockOf } from "./race-page.ts";
import { drawStandings } from "./standings.ts";
import { headline } from "./wording.ts";

const LEAST_CHAT = { width: 24, height: 6 };

export function hasRoomForChat(side: Size | undefined): boolean {
  return (
    side !== undefined && side.width >= LEAST_CHAT.width && side.height >= 3 * LEAST_CHAT.height
  );
}

export function drawSide(
  canvas: Canvas,
  race: Race,
  drawChat: (canvas: Canvas) => void,
  openPage: () => void,
): void {
  const most = canvas.height - LEAST_CHAT.height;
  const wanted = 2 * race.racers.length + 2 <= most ? 2 * race.racers.length : race.racers.length;
  const rows = hasRoomForChat(canvas) ? clamp(wanted + 2, 3, most) : canvas.height;
  const [standings, below] = splitRows(canvas.bounds, [rows, "fill"]);
  const title = canvas.width >= LEAST_CHAT.width ? "Standings" : "Race";
  const inside = panel(canvas, standings, { title });
  canvas.right(canvas.width - 2, 0, [" ", ...clockOf(race), " "]);
  drawStandings(inside.region({ ...inside.bounds, width: inside.width - 1 }), race);
  canvas.hotspot(standings, openPage, "standings");
  if (below.height > 0) drawChat(canvas.region(below));
}

export function drawStrip(canvas: Canvas, race: Race, openPage: () => void): void {
  drawStandings(canvas.region(splitColumns(canvas.bounds, ["fill", 1])[0]), race);
  canvas.hotspot(canvas.bounds, openPage, "standings");
}

export function drawFooter(canvas: Canvas, race: Race): void {
  const { me, racers } = race;
  if (!me) return;
  const lineOf = (place: string, between: string): Span[] => [
    [place, { color: "accent", bold: true }],
    between,
    ...clockOf(race),
  ];
  const [place, points] = [`#${me.place} of ${racers.length}`, ` · ${grouped(me.points)} pts · `];
  const wanted: Span[][] = race.isOver
    ? [[[headline(race), { color: "warning", bold: true }]]]
    : [lineOf(place, points), lineOf(`#${me.place}`, points)];
  const line = wanted.find((each) => lineWidth(each) <= canvas.width - 2) ?? lineOf(place, " · ");
  canvas.text(1, 0, truncateLine(line, canvas.width - 2));
}
