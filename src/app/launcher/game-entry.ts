// One game in the main menu: its title, and under it where the player stands or else what it is.

import type { Game } from "../../kit/game.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../ui/canvas.ts";
import { truncateLine } from "../../ui/styled-text.ts";
import { capitalised, count, wrapWithin } from "../../ui/text.ts";
import type { ModeProgress, Overview } from "./overview.ts";

const WORDS_X = 5;
const MUTED = { color: "muted" } as const;

interface GameEntry {
  readonly game: Game;
  readonly number: number;
  readonly isSelected: boolean;
  /** Undefined until the scores have been read. */
  readonly overview: Overview | undefined;
}

export function drawGameEntry(
  row: Canvas,
  { game, number, isSelected, overview }: GameEntry,
): void {
  const { color } = game;
  const room = { width: row.width - WORDS_X - 2, height: row.height - 1 };
  const facts = overview ? standingLines(game, overview) : [];
  const summary = wrapWithin(game.summary, room).map(
    (line): Line => [[line, isSelected ? {} : MUTED]],
  );
  const isPlayed = overview?.unfinished || overview?.best || overview?.modes.some(isBegun);
  const all = isPlayed
    ? [...facts, ...(facts.length + summary.length < room.height ? summary : [])]
    : [...summary, ...facts];
  const lines = all.slice(0, room.height > 2 ? room.height - 1 : room.height);
  if (isSelected) row.fill({ x: 0, y: 0, width: 1, height: 1 + lines.length }, "┃", { color });
  row.text(2, 0, String(number), MUTED);
  const end = row.text(4, 0, ` ${game.title} `, { color, bold: true, inverse: isSelected });
  for (const [y, line] of lines.entries()) row.text(WORDS_X, 1 + y, truncateLine(line, room.width));
  const today = overview ? todayMark(overview) : "";
  if (end + lineWidth(today) < row.width - 2) row.right(row.width - 2, 0, today);
}

/** Most pressing first, since there may be room for only one. */
export function standingLines({ color }: Game, { unfinished, best, modes }: Overview): Line[] {
  const modeLine = ({ mode, words }: ModeProgress): Line => [
    [`${capitalised(mode.word)}: `, { color }],
    words,
  ];
  const moves = count(unfinished?.notes.ownMoves ?? 0, "move");
  const open: Line = [["Unfinished: ", { color: "warning" }], moves];
  const bests: Line[] = best
    ? [[["Best: ", { color }], best.score, [`, ${best.category}`, MUTED]]]
    : [];
  return [
    ...(unfinished ? [open] : []),
    ...modes.filter(isBegun).map(modeLine),
    ...bests,
    ...modes.filter((progress) => !isBegun(progress)).map(modeLine),
  ];
}

function isBegun(progress: ModeProgress): boolean {
  return progress.isBegun;
}

function todayMark({ isDailyDone, dailyStreak }: Overview): Line {
  const streak: Span = [dailyStreak > 1 ? `★ ${dailyStreak} days  ` : "", { color: "warning" }];
  return [streak, isDailyDone ? ["✓ today", { color: "good" }] : ["○ today", MUTED]];
}
