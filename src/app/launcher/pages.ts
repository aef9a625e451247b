// What the launcher offers besides new games.

import type { Game } from "../../kit/game.ts";
import type { Line, Span } from "../../ui/canvas.ts";
import type { Presenter } from "../../ui/screen.ts";
import { count, padded } from "../../ui/text.ts";
import type { Style } from "../../ui/theme.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { GAMES } from "../catalogue.ts";
import { followDaily, playDaily } from "../daily/play-daily.ts";
import { isDailySave } from "../daily/today.ts";
import { localDay } from "../dates.ts";
import { type Played, resumeSave } from "../playing/resume.ts";
import { describeSave, gameLabel, saveRow, showcaseOf } from "../screens/game-rows.ts";
import { listScreen, type Picked, placeOf } from "../screens/list-screen.ts";
import { ScoresScreen } from "../screens/scores-screen.ts";
import type { Save } from "../store/saves.ts";
import { dailyResult, dailyStreak, scoreText } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import { playThenShowPage } from "./game-page.ts";

const STATE_WIDTH = 55;
const FROM_LAUNCHER = { fromLauncher: true };

export async function continuePage(visit: Visit, stage: Presenter): Promise<void> {
  let picked: Picked<Save> | undefined;
  for (;;) {
    const items = visit.saves.list();
    picked = await stage.show(
      listScreen({
        title: "Continue",
        detail: "Your unfinished games, newest first",
        items,
        first: picked && placeOf(picked, items),
        whenEmpty: "Nothing is unfinished. Leave a game at any time and it waits here.",
        enterDoes: () => "continue",
        actions: () => [{ keys: "X", does: "discard", press: "x" }],
        row: saveRow,
        showcase: (save) => showcaseOf(save.record.game, describeSave(save)),
      }),
    );
    if (!picked) return;
    if (picked.key === "enter") return goOnWith(visit, stage, picked.item);
    await offerToDiscard(visit, stage, picked.item);
  }
}

/** Leaving the game then returns to the page that it was begun from. */
async function goOnWith(visit: Visit, stage: Presenter, save: Save): Promise<void> {
  const resume = (): Promise<Played> => resumeSave(visit, save, FROM_LAUNCHER);
  if (!save.notes.daily) return playThenShowPage(visit, stage, save.record.game, resume);
  await followDaily(visit, await resume(), FROM_LAUNCHER);
  await dailyPage(visit, stage);
}

export async function offerToDiscard(visit: Visit, stage: Presenter, save: Save): Promise<void> {
  const today = localDay(visit.machine.date());
  if (save.notes.daily === today && !dailyResult(visit.scores.list(), save.record.game, today)) {
    const message = "Today's game counts your first attempt, so it stays until tomorrow.";
    await stage.show(choose({ title: "Not today", message }, ["OK"]));
    return;
  }
  const message = `${describeSave(save)}\n\nIt cannot be brought back.`;
  const dialog = { title: "Discard this game?", message };
  const choice = await stage.show(choose(dialog, ["Keep it", "Discard it"]));
  if (choice === "Discard it") visit.saves.discard(save.path);
}

export async function dailyPage(visit: Visit, stage: Presenter): Promise<void> {
  for (let picked = await pickDaily(visit, stage); picked; ) {
    await playDaily(visit, picked.item, FROM_LAUNCHER);
    picked = await pickDaily(visit, stage, picked.index);
  }
}

function pickDaily(
  visit: Visit,
  stage: Presenter,
  first?: number,
): Promise<Picked<Game> | undefined> {
  const today = localDay(visit.machine.date());
  const scores = visit.scores.list();
  const saves = visit.saves.list();
  const stateOf = (game: Game, isCompact: boolean): [text: string, style: Style] => {
    const result = dailyResult(scores, game.name, today);
    if (result)
      return [`✓ ${result.won ? "Won" : "Played"}, ${scoreText(result)}`, { color: "good" }];
    if (saves.some((save) => isDailySave(save, game, today)))
      return [`▸ Under way${isCompact ? "" : ": go on where you stopped"}`, { color: "warning" }];
    return [`○ ${isCompact ? "Not played yet" : game.summary}`, {}];
  };
  const row = (game: Game, isCompact: boolean): Line[] => {
    const days = dailyStreak(scores, game.name, today);
    const streak: Span = [days > 0 ? `★ ${count(days, "day")}` : "", { color: "warning" }];
    const [state, style] = stateOf(game, isCompact);
    return isCompact
      ? [[gameLabel(game.name), streak], [[state, style]]]
      : [[gameLabel(game.name), [padded(state, STATE_WIDTH), style], streak]];
  };
  const detail = `${today}: the same for everyone, and the first try counts`;
  const list = {
    title: "Today's games",
    detail,
    items: GAMES,
    first,
    whenEmpty: "",
    enterDoes: (game: Game) => (dailyResult(scores, game.name, today) ? "result" : "play"),
    row,
    showcase: (game: Game) => showcaseOf(game.name, game.summary),
  };
  return stage.show(listScreen(list));
}

export function scoresPage(visit: Visit, stage: Presenter, first?: Game): Promise<void> {
  const today = localDay(visit.machine.date());
  return stage.show<void>(
    (_scene, close) => new ScoresScreen(close, visit.scores.list(), today, first),
  );
}
