// One game in the main menu: its title, and with it where the player stands or else what it is.

import type { Game } from "../../kit/game.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../ui/canvas.ts";
import type { Size } from "../../ui/geometry.ts";
import { truncateLine } from "../../ui/styled-text.ts";
import { capitalised, count, wrapWithin } from "../../ui/text.ts";
import type { ModeProgress, Overview } from "./overview.ts";

const UNDER_TITLE_X = 5;
const BESIDE_TITLE_X = 17;
const MUTED = { color: "muted" } as const;
const WARNING = { color: "warning" } as const;

interface GameEntry {
  readonly game: Game;
  readonly number: number;
  readonly isSelected: boolean;
  /** Undefined until the scores have been read. */
  readonly overview: Overview | undefined;
}

/** In one row the words go beside the title. With three or more, the last is left blank. */
export function drawGameEntry(row: Canvas, entry: GameEntry): void {
  const { game, number, isSelected, overview } = entry;
  const { color } = game;
  const isOneRow = row.height === 1;
  const today = overview ? todayMark(overview, isOneRow) : "";
  const [x, y] = isOneRow ? [BESIDE_TITLE_X, 0] : [UNDER_TITLE_X, 1];
  const width = row.width - x - 2 - (isOneRow ? lineWidth(today) + 1 : 0);
  const lines = wordsOf(entry, { width, height: Math.max(1, row.height - 2) });
  if (isSelected) row.fill({ x: 0, y: 0, width: 1, height: y + lines.length }, "┃", { color });
  row.text(2, 0, String(number), MUTED);
  row.text(4, 0, ` ${game.title} `, { color, bold: true, inverse: isSelected });
  for (const [below, line] of lines.entries()) row.text(x, y + below, truncateLine(line, width));
  row.right(row.width - 2, 0, today);
}

function wordsOf({ game, isSelected, overview }: GameEntry, room: Size): Line[] {
  const summary = wrapWithin(game.summary, room).map(
    (line): Line => [[line, isSelected ? {} : MUTED]],
  );
  if (!overview) return summary;
  const brief = briefFacts(game, overview);
  const facts = standingLines(game, overview);
  if (brief.length === 0) return [...summary, ...facts].slice(0, room.height);
  if (room.height === 1 && brief.length > 1) return [joined(brief, room.width)];
  return (facts.length < room.height ? [...summary, ...facts] : facts).slice(0, room.height);
}

/** Most pressing first, since there may not be room for all. */
export function standingLines({ color }: Game, { unfinished, best, modes }: Overview): Line[] {
  const modeLine = ({ mode, words }: ModeProgress): Line => [
    [`${capitalised(mode.word)}: `, { color }],
    words,
  ];
  const moves = count(unfinished?.notes.ownMoves ?? 0, "move");
  const mode = modes.find(({ mode }) => mode.name === unfinished?.record.game)?.mode;
  const what = unfinished?.notes.daily ? "daily" : mode?.word;
  const open: Line[] = unfinished
    ? [[[what ? `Unfinished ${what}: ` : "Unfinished: ", WARNING], moves]]
    : [];
  const bests: Line[] = best
    ? [[["Best: ", { color }], best.score, [`, ${best.category}`, MUTED]]]
    : [];
  return [
    ...open,
    ...modes.filter(({ isBegun }) => isBegun).map(modeLine),
    ...bests,
    ...modes.filter(({ isBegun }) => !isBegun).map(modeLine),
  ];
}

/** Only what the player has done, in a word or a few. */
function briefFacts({ color }: Game, { unfinished, best, modes }: Overview): Span[] {
  const open: Span[] = unfinished ? [["Unfinished", WARNING]] : [];
  const begun = modes.flatMap(({ words, isBegun }): Span[] =>
    isBegun ? [[words, { color }]] : [],
  );
  return [...open, ...begun, ...(best ? [`Best ${best.score}`] : [])];
}

/** As many as fit whole. */
function joined(facts: readonly Span[], width: number): Line {
  const line = facts.slice(0, 1);
  for (const fact of facts.slice(1)) {
    const more: Span[] = [[" · ", MUTED], fact];
    if (lineWidth([...line, ...more]) <= width) line.push(...more);
  }
  return line;
}

function todayMark({ isDailyDone, dailyStreak }: Overview, isShort: boolean): Line {
  const streak: Span = [dailyStreak > 1 && !isShort ? `★ ${dailyStreak} days  ` : "", WARNING];
  return [streak, isDailyDone ? ["✓ today", { color: "good" }] : ["○ today", MUTED]];
}
