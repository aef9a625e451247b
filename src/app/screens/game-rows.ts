// How one game, finished or not, reads in a list.

import type { Line, Span } from "../../ui/canvas.ts";
import { count, padded } from "../../ui/text.ts";
import { findGame } from "../catalogue.ts";
import { localDayAndTime } from "../dates.ts";
import { RESULT_COLORS } from "../playing/result-card.ts";
import type { Save } from "../store/saves.ts";
import { resultOf, type Score } from "../store/scores.ts";
import { scoreText } from "../store/standings.ts";

const DETAIL_WIDTH = 25;

export function gameLabel(name: string): Span {
  const game = findGame(name);
  return [padded(game?.title ?? name, 11), { color: game?.color }];
}

function when(time: string): Span {
  return [padded(localDayAndTime(new Date(time)), 17), { color: "muted" }];
}

export function saveRow({ record, notes, savedAt }: Save): Line {
  const flags = Object.entries(notes.settings).map(([flag, value]) =>
    value === "on" ? flag : `${flag} ${value}`,
  );
  const detail = notes.daily ? `daily game of ${notes.daily}` : flags.join(", ");
  return [
    gameLabel(record.game),
    when(savedAt),
    ["open  ", { color: "warning" }],
    padded(count(notes.ownMoves ?? 0, "move"), 15),
    [padded(detail, DETAIL_WIDTH), { color: "muted" }],
  ];
}

export function scoreRow(score: Score): Line {
  const result = resultOf(score);
  return [
    gameLabel(score.game),
    when(score.finishedAt),
    [padded(result, 6), { color: RESULT_COLORS[result] }],
    padded(score.score === null ? "" : scoreText(score), 15),
    [
      padded(
        score.unranked ? `(${score.unranked}) ${score.category}` : score.category,
        DETAIL_WIDTH,
      ),
      { color: "muted" },
    ],
  ];
}
