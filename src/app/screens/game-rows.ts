// How one game, finished or not, reads in a list, and in a question about it.

import type { Line, Span } from "../../ui/canvas.ts";
import { count, padded, truncate } from "../../ui/text.ts";
import { findPlayable, GAMES, isOfGame, withModeWord } from "../catalogue.ts";
import { localDayAndTime } from "../dates.ts";
import { RESULT_COLORS } from "../playing/result-card.ts";
import type { Save, SaveNotes } from "../store/saves.ts";
import { resultOf, type Score } from "../store/scores.ts";
import { scoreText } from "../store/standings.ts";
import type { Showcase } from "./showcase.ts";

const QUESTION_WIDTH = 60;

export function gameLabel(name: string): Span {
  const game = GAMES.find((each) => isOfGame(each, { game: name }));
  return [padded(game?.title ?? name, 11), { color: game?.color }];
}

function when(time: string): Span {
  return [padded(localDayAndTime(new Date(time)), 17), { color: "muted" }];
}

function detailOf({ daily, settings }: SaveNotes): string {
  const flags = Object.entries(settings).map(([flag, value]) =>
    value === "on" ? flag : `${flag} ${value}`,
  );
  return daily ? `daily game of ${daily}` : flags.join(", ");
}

export function saveRow({ record, notes, savedAt }: Save, isCompact: boolean): Line[] {
  const state: Span[] = [
    ["open  ", { color: "warning" }],
    padded(count(notes.ownMoves ?? 0, "move"), 15),
  ];
  return row(record.game, savedAt, state, detailOf(notes), isCompact);
}

/** Whether a game ended as its kind nearly always does, so that it is not to be called lost. */
export function isPlainRun({ game, won }: Score): boolean {
  return !won && (findPlayable(game)?.endsOnScore ?? false);
}

export function scoreRow(score: Score, isCompact: boolean): Line[] {
  const result = resultOf(score);
  const state: Span[] = [
    isPlainRun(score)
      ? [padded("ended", 6), { color: "muted" }]
      : [padded(result, 6), { color: RESULT_COLORS[result] }],
    padded(score.score === null ? "" : scoreText(score), 15),
  ];
  const detail = score.unranked ? `(${score.unranked}) ${score.category}` : score.category;
  return row(score.game, score.finishedAt, state, withSubject(score, detail), isCompact);
}

/** It comes first, since a narrow row has room for little else. */
function withSubject({ subject }: Score, detail: string): string {
  return subject ? `${subject} · ${detail}` : detail;
}

function row(
  game: string,
  time: string,
  state: Span[],
  detail: string,
  isCompact: boolean,
): Line[] {
  const last: Span = [withModeWord(game, detail), { color: "muted" }];
  if (!isCompact) return [[gameLabel(game), when(time), ...state, last]];
  return [
    [gameLabel(game), ...state],
    [when(time), last],
  ];
}

export function showcaseOf(name: string, words: string): Showcase {
  const game = findPlayable(name);
  return { title: game?.title ?? name, game, words };
}

export function describeSave({ record, notes, savedAt }: Save): string {
  return description(record.game, savedAt, count(notes.ownMoves ?? 0, "move"), detailOf(notes));
}

export function describeScore(score: Score): string {
  const state = isPlainRun(score) ? scoreText(score) : `${resultOf(score)}, ${scoreText(score)}`;
  return description(score.game, score.finishedAt, state, withSubject(score, score.category));
}

function description(game: string, time: string, state: string, detail: string): string {
  const heading = `${findPlayable(game)?.title ?? game}, ${localDayAndTime(new Date(time))}: ${state}`;
  return `${heading}\n${truncate(detail, QUESTION_WIDTH)}`.trim();
}
