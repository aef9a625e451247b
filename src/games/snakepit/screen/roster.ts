// The snakes in a list: each with its name, length, health and rounds won.

import type { Seat } from "../../../engine/rules.ts";
import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import { splitRows } from "../../../ui/layout.ts";
import { textWidth, truncate } from "../../../ui/text.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { FULL_HEALTH } from "../rules/limits.ts";
import type { Cause, PitSnake, View } from "../rules/types.ts";
import { type Cast, type Character, swatch } from "./cast.ts";
import { ENTRY_WIDTH, type PitLayout } from "./layout.ts";
import { LEAST_LOG_HEIGHT } from "./log.ts";
import { exitPhrase } from "./story.ts";

const LEAST_PANEL_WIDTH = 28;
const WIDEST_ENTRY = 40;
/** An entry this wide has room for a gauge, and for a phrase in place of a word. */
const ROOMY_ENTRY = 36;
const LOW_HEALTH = 25;
const MUTED = { color: "muted" } as const;
const CAUSES: Readonly<Record<Cause, string>> = {
  starved: "starved",
  wall: "wall",
  itself: "self",
  body: "body",
  head: "head-on",
  forfeit: "forfeit",
};

interface Entry {
  readonly character: Character;
  readonly snake: PitSnake;
  /** Why it is out, if it is. */
  readonly fate: string | undefined;
  readonly wins: number;
  readonly firstTo: number;
}

/** Returns the room that is left under a roster beside the board, which a log fills. */
export function drawRoster(
  canvas: Canvas,
  { roster, isRosterBeside }: PitLayout,
  cast: Cast,
  view: View,
): Rect | undefined {
  const entries = cast.flatMap((character, seat) => entryOf(cast, view, character, seat));
  const hasPanel = roster.width >= LEAST_PANEL_WIDTH && roster.height >= entries.length + 2;
  if (!isRosterBeside || !hasPanel) {
    drawInRows(canvas.region(roster), entries);
    return undefined;
  }
  const inner = roster.height - 2;
  const pitch = [3, 2].find((rows) => rows * entries.length <= inner - (rows === 3 ? 6 : 0)) ?? 1;
  const height = 2 + pitch * entries.length - (pitch === 3 ? 1 : 0);
  const hasLog = roster.height - height >= LEAST_LOG_HEIGHT;
  const [above, below] = splitRows(roster, [hasLog ? height : roster.height, "fill"]);
  const list = panel(canvas, above, { title: "Snakes" });
  for (const [index, entry] of entries.entries()) {
    const place = list.region({ x: 1, y: pitch * index, width: list.width - 2, height: pitch });
    if (pitch === 1) drawOnOneRow(place, entry);
    else drawOnTwoRows(place, entry);
  }
  return hasLog ? below : undefined;
}

function entryOf(cast: Cast, view: View, character: Character, seat: Seat): Entry[] {
  const snake = view.snakes[seat];
  if (!snake) return [];
  const fate = snake.out ? exitPhrase(cast, seat, snake.out) : undefined;
  return [{ character, snake, fate, wins: view.wins[seat] ?? 0, firstTo: view.firstTo }];
}

/** In as many columns as it takes. */
function drawInRows(canvas: Canvas, entries: readonly Entry[]): void {
  const columns = Math.ceil(entries.length / canvas.height);
  const pitch = Math.min(WIDEST_ENTRY, Math.floor(canvas.width / columns));
  const width = Math.max(ENTRY_WIDTH, pitch - (columns > 1 ? 1 : 2));
  const left = Math.floor((canvas.width - (columns - 1) * pitch - width) / 2);
  for (const [index, entry] of entries.entries()) {
    const [x, y] = [left + pitch * (index % columns), Math.floor(index / columns)];
    drawOnOneRow(canvas.region({ x, y, width, height: 1 }), entry);
  }
}

function drawOnOneRow(row: Canvas, entry: Entry): void {
  const { snake, fate, wins, firstTo } = entry;
  const isRoomy = row.width >= ROOMY_ENTRY;
  const rounds: Span[] = isRoomy ? pips(entry) : firstTo > 1 ? [[`★${wins}`, starStyle(wins)]] : [];
  const stateWidth = isRoomy ? 18 : 8;
  const end = row.width - (firstTo === 1 ? 0 : isRoomy ? firstTo + 1 : 3);
  drawName(row, entry, end - stateWidth);
  row.right(row.width, 0, rounds);
  if (snake.out && fate) {
    const isShort = fate.length >= stateWidth;
    row.right(end, 0, isShort ? CAUSES[snake.out.cause] : fate, MUTED);
  } else {
    const bar = isRoomy ? [" ", ...healthBar(entry, 8)] : [];
    row.right(end, 0, [[`${snake.body.length}`, { bold: true }], ...bar, ...health(row, snake)]);
  }
}

function drawOnTwoRows(place: Canvas, entry: Entry): void {
  const { snake, fate, firstTo } = entry;
  drawName(place, entry, place.width - firstTo - 1);
  place.right(place.width, 0, pips(entry));
  if (fate) {
    place.text(2, 1, truncate(`Out: ${fate}`, place.width - 2), MUTED);
    return;
  }
  const length: Line = [
    ["Length ", MUTED],
    [`${snake.body.length}`, { bold: true }],
  ];
  place.text(2, 1, length);
  place.right(place.width, 1, [...healthBar(entry, place.width - 18), ...health(place, snake)]);
}

function drawName(row: Canvas, { character, snake }: Entry, width: number): void {
  const style = snake.out ? MUTED : { color: character.color, bold: true };
  // A number is better left out than a name cut short, since the badge tells as much.
  const { label } = character;
  const name = textWidth(label) > width - 2 ? label.replace(/ \d$/, "") : label;
  row.text(0, 0, [swatch(character, row.ascii), " ", [truncate(name, width - 2), style]]);
}

function healthBar({ snake, character }: Entry, width: number): Span[] {
  const color = snake.health <= LOW_HEALTH ? "danger" : character.color;
  return gauge(snake.health / FULL_HEALTH, width, color);
}

function health({ ascii }: Canvas, snake: PitSnake): Span[] {
  const style = snake.health <= LOW_HEALTH ? ({ color: "danger", bold: true } as const) : MUTED;
  return [[` ${ascii ? "+" : "♥"}${snake.health}`.padEnd(5), style]];
}

/** A star for each round won, and a dot for each that is still to win. */
function pips({ wins, firstTo }: Entry): Span[] {
  if (firstTo === 1) return [];
  return [
    ["★".repeat(wins), starStyle(wins)],
    ["·".repeat(firstTo - wins), MUTED],
  ];
}

function starStyle(wins: number): { color: "warning" | "muted" } {
  return { color: wins > 0 ? "warning" : "muted" };
}
