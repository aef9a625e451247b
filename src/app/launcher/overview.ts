// Where the player stands in each game, worked out from the scores and the saves.

import type { Game, Mode } from "../../kit/game.ts";
import { GAMES, isOfGame } from "../catalogue.ts";
import { localDay } from "../dates.ts";
import type { Save } from "../store/saves.ts";
import { SCORES_PATH, type Score } from "../store/scores.ts";
import { dailyResult, dailyStreak, scoreText, standingsOf } from "../store/standings.ts";
import type { Visit } from "../visit.ts";

/** In characters: the scores of about a thousand games. */
const MOST_SHARED_READING = 300_000;
const COST_OF_A_FILE = 4000;

export interface Overview {
  /** The newest save of the game, or of one of its modes. */
  readonly unfinished: Save | undefined;
  /** At the settings that were last played and have one. */
  readonly best: { readonly score: string; readonly category: string } | undefined;
  readonly modes: readonly ModeProgress[];
  /** The mode to lead the player to: the last that they played, or a newcomer's way in. */
  readonly leadsTo: Mode | undefined;
  readonly isDailyDone: boolean;
  readonly dailyStreak: number;
}

export interface ModeProgress {
  readonly mode: Mode;
  readonly words: string;
  readonly isBegun: boolean;
}

/** For a main menu. Where visits share its thread, it does without them rather than hold others up. */
export function menuOverviews(visit: Visit): ReadonlyMap<Game, Overview> {
  if (visit.openApart && !isQuickToRead(visit)) return new Map();
  const overviewOf = overviewer(visit);
  return new Map(GAMES.map((game) => [game, overviewOf(game)]));
}

function isQuickToRead({ data, saves }: Visit): boolean {
  let length = 0;
  return [SCORES_PATH, ...saves.paths()].every((path) => {
    length += COST_OF_A_FILE + (data.read(path, (text) => text.length) ?? 0);
    return length <= MOST_SHARED_READING;
  });
}

/** Reads every score and save, once for all games. */
export function overviewer({ scores, saves, machine }: Visit): (game: Game) => Overview {
  const [allScores, allSaves, today] = [scores.list(), saves.list(), localDay(machine.date())];
  return (game) => {
    const finished = allScores.filter((score) => isOfGame(game, score));
    const unfinished = allSaves.find(({ record }) => isOfGame(game, record));
    const { modes = [] } = game;
    const last = finished.findLast(({ daily }) => !daily)?.game ?? unfinished?.record.game;
    return {
      unfinished,
      best: latestBest(finished.filter((score) => score.game === game.name)),
      modes: modes.map((mode) => {
        const results = finished.filter((score) => score.game === mode.name);
        return { mode, words: mode.progress(results), isBegun: results.length > 0 };
      }),
      leadsTo: modes.find(({ name, isWayIn }) => (last ? name === last : isWayIn)),
      isDailyDone: dailyResult(finished, game.name, today) !== undefined,
      dailyStreak: dailyStreak(finished, game.name, today),
    };
  };
}

function latestBest(scores: readonly Score[]): Overview["best"] {
  for (const { best, category, games } of standingsOf(scores)) {
    if (best) return { score: scoreText({ score: best, unit: games[0]?.unit ?? "" }), category };
  }
  return undefined;
}
