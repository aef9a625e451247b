import type { Game } from "../../kit/game.ts";
import { Settings } from "../../kit/settings.ts";
import { localDay } from "../dates.ts";
import type { Save } from "../store/saves.ts";
import { dailyResult } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import { finishDaily, showDailyResult } from "./daily-result.ts";
import { requireTerminalFor } from "./present.ts";
import { resumeNewest } from "./resume.ts";
import { Sitting, type SittingOptions } from "./sitting.ts";

/** Plays today's game, or goes on with it. Once it has been finished, it is only practice. */
export async function playDaily(visit: Visit, game: Game, options: SittingOptions): Promise<void> {
  requireTerminalFor(game, visit.terminal);
  const day = localDay(visit.machine.date());
  const isDone = dailyResult(visit.scores.list(), game.name, day) !== undefined;
  if (isDone && visit.terminal.kind === "plain") {
    visit.notify("You have played today's game, so this one is practice.");
  } else if (isDone && !(await showDailyResult(visit, game, day, "Practise it again"))) {
    return;
  }
  if (await resumeNewest(visit, (save) => isDailySave(save, game, day), options)) return;

  // Being everyone's seed and this game's id, it makes any second attempt a repeat.
  const seed = `daily/${game.name}/${day}`;
  const sitting = await Sitting.open(visit, game, { ...options, isDaily: true });
  const dealt = await sitting.deal(new Settings(game.daily), seed);
  if (!dealt) return;
  await finishDaily(
    visit,
    sitting,
    { ...dealt, notes: { ...dealt.notes, id: seed, daily: day } },
    day,
  );
}

export function isDailySave(save: Save, game: Game, day: string): boolean {
  return save.record.game === game.name && save.notes.daily === day;
}
