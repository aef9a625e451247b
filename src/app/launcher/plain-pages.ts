// What the launcher as lines offers besides new games.

import type { Game } from "../../kit/game.ts";
import type { Lines } from "../../kit/terminal.ts";
import { count } from "../../ui/text.ts";
import { findPlayable, GAMES } from "../catalogue.ts";
import { followDaily, playDaily } from "../daily/play-daily.ts";
import { isDailySave } from "../daily/today.ts";
import { localDay, localDayAndTime } from "../dates.ts";
import { resumeSave } from "../playing/resume.ts";
import type { Save } from "../store/saves.ts";
import { dailyResult, dailyStreak, scoreText } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import { whyNotOffered } from "./plain-game-page.ts";
import { type Choice, pick } from "./plain-menu.ts";

const FROM_LAUNCHER = { fromLauncher: true };

export async function plainContinuePage(visit: Visit, lines: Lines): Promise<void> {
  const choices = visit.saves.list().map(saveChoice);
  if (choices.length === 0) {
    return lines.say("Nothing is unfinished. Leave a game at any time and it waits here.");
  }
  const picked = await pick(lines, { heading: "Your unfinished games, newest first.", choices });
  if (!picked) return;
  const game = findPlayable(picked.save.record.game);
  if (game?.realTime) lines.say(whyNotOffered(game));
  else await followDaily(visit, await resumeSave(visit, picked.save, FROM_LAUNCHER), FROM_LAUNCHER);
}

export async function plainDailyPage(visit: Visit, lines: Lines): Promise<void> {
  const choices = GAMES.filter(({ realTime }) => !realTime).map((game) => ({
    name: game.title,
    detail: dailyState(visit, game),
    game,
  }));
  const heading = "Today's games are the same for everyone, and the first try counts.";
  const picked = await pick(lines, { heading, choices });
  if (picked) await playDaily(visit, picked.game, FROM_LAUNCHER);
}

function saveChoice(save: Save): Choice & { readonly save: Save } {
  const { record, notes, savedAt } = save;
  const daily = notes.daily ? "A daily game. " : "";
  const moves = count(notes.ownMoves ?? 0, "move");
  return {
    name: findPlayable(record.game)?.title ?? record.game,
    detail: `${daily}${moves}, saved ${localDayAndTime(new Date(savedAt))}.`,
    save,
  };
}

function dailyState({ machine, scores, saves }: Visit, game: Game): string {
  const today = localDay(machine.date());
  const result = dailyResult(scores.list(), game.name, today);
  const days = dailyStreak(scores.list(), game.name, today);
  const streak = days > 0 ? ` Your streak is ${count(days, "day")}.` : "";
  if (result) return `${result.won ? "Won" : "Played"}, ${scoreText(result)}.${streak}`;
  const isUnderWay = saves.list().some((save) => isDailySave(save, game, today));
  return `${isUnderWay ? "Under way" : "Not played yet"}.${streak}`;
}
