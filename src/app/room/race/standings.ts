// The standings, in whatever room they are given: beside a game, under it, or on a page of their own.

import type { Racer } from "../../../net/room/news.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../../ui/canvas.ts";
import { clamp } from "../../../ui/geometry.ts";
import { grouped, padded, textWidth, truncate } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import type { Race } from "./race.ts";
import { noteOn } from "./wording.ts";

const NOTE_WIDTH = 21;
const LEAST_GAUGE = 5;
const LEAST_NAME = 10;
const MUTED: Style = { color: "muted" };

/** The leaders, as many as there are rows for. The player takes the last row, if need be. */
function leadersAndMe({ racers, me }: Race, rows: number): readonly Racer[] {
  const leaders = racers.slice(0, rows);
  return !me || leaders.includes(me) ? leaders : [...leaders.slice(0, -1), me];
}

/** In a narrow column, each racer has a second row if all can. */
export function drawStandings(canvas: Canvas, race: Race): void {
  const isStacked = canvas.width < 36 && 2 * race.racers.length <= canvas.height;
  const shown = leadersAndMe(race, canvas.height);
  const lines = isStacked
    ? stackedLines(race, canvas.width)
    : standingLines(race, canvas.width, shown);
  for (const [y, line] of lines.entries()) canvas.text(0, y, line);
}

/** One for each racer. A bar, and then a note, come in as the width allows. */
export function standingLines(race: Race, width: number, shown = race.racers): Line[] {
  const longest = Math.max(0, ...race.racers.map(({ name }) => textWidth(name)));
  const scoreWidth = pointsWidth(race);
  const free = width - placeWidth(race) - scoreWidth;
  const needed = Math.min(longest, LEAST_NAME) + 1 + LEAST_GAUGE;
  const noteWidth = free - needed > NOTE_WIDTH + 2 ? NOTE_WIDTH : 0;
  const shared = free - (noteWidth && noteWidth + 2);
  const nameWidth = shared < needed ? shared : clamp(longest, 0, shared - LEAST_GAUGE);
  return shown.map((racer) => [
    ...placeAndName(race, racer, nameWidth),
    ...bar(race, racer, shared - nameWidth),
    score(race, racer, scoreWidth),
    [noteWidth ? `  ${truncate(markedNote(race, racer), noteWidth)}` : "", MUTED],
  ]);
}

function stackedLines(race: Race, width: number): Line[] {
  const [indent, scoreWidth] = [placeWidth(race), pointsWidth(race)];
  const rest = width - indent;
  const noteWidth = Math.max(...race.racers.map((racer) => textWidth(markedNote(race, racer))));
  const barWidth = rest - noteWidth > LEAST_GAUGE ? rest - noteWidth - 1 : rest;
  return race.racers.flatMap((racer): Line[] => {
    const note = barWidth < rest ? markedNote(race, racer) : "";
    const start = [" ".repeat(indent - 1), ...bar(race, racer, barWidth + 1)];
    return [
      [...placeAndName(race, racer, rest - scoreWidth), score(race, racer, scoreWidth)],
      [...start, " ".repeat(width - lineWidth(start) - textWidth(note)), [note, MUTED]],
    ];
  });
}

function markedNote(race: Race, racer: Racer): string {
  return `${racer.isDone && !race.isOver ? "✓ " : ""}${noteOn(race, racer)}`;
}

/** Room for the mark on the player's own row, the place and a space. */
function placeWidth({ racers }: Race): number {
  return String(racers.length).length + 2;
}

function pointsWidth({ racers }: Race): number {
  return 1 + Math.max(2, ...racers.map(({ points }) => grouped(points).length));
}

function styleOf(race: Race, racer: Racer): Style {
  if (racer === race.me) return { color: "accent", bold: true };
  return race.sitterOf(racer.name)?.presence === "here" ? {} : MUTED;
}

function placeAndName(race: Race, racer: Racer, width: number): Span[] {
  const place = `${racer.place} `.padStart(placeWidth(race) - 1);
  const isLeading = racer.place === 1 && racer.points > 0;
  return [
    [racer === race.me ? "▸" : " ", { color: "accent" }],
    [place, isLeading ? { color: "warning", bold: true } : MUTED],
    [padded(truncate(racer.name, width), width), styleOf(race, racer)],
  ];
}

/** How far they have got, and at the finish how their points compare. */
function bar(race: Race, racer: Racer, width: number): Span[] {
  if (width < 2) return [" ".repeat(width)];
  const most = Math.max(1, race.racers[0]?.points ?? 0);
  const color = racer === race.me ? "accent" : racer.isDone ? "good" : "info";
  return [" ", ...gauge(race.isOver ? racer.points / most : racer.progress, width - 1, color)];
}

function score(race: Race, racer: Racer, width: number): Span {
  return [grouped(racer.points).padStart(width), { ...styleOf(race, racer), bold: true }];
}
