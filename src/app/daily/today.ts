// Where the player stands with today's games.

import type { Game } from "../../kit/game.ts";
import { GAMES } from "../catalogue.ts";
import { localDay } from "../dates.ts";
import type { Save } from "../store/saves.ts";
import { dailyResult } from "../store/standings.ts";
import type { Visit } from "../visit.ts";

export function isDailySave(save: Save, game: Game, day: string): boolean {
  return save.record.game === game.name && save.notes.daily === day;
}

/**
 * The first game after this one, going round, that can be played here and has not been today.
 * After another `day`'s game, this one's turn comes first.
 */
export function nextDaily(
  { scores, machine, terminal }: Visit,
  game: Game,
  day: string,
): Game | undefined {
  const [finished, today] = [scores.list(), localDay(machine.date())];
  const at = GAMES.indexOf(game);
  const others = [...GAMES.slice(at + 1), ...GAMES.slice(0, at)];
  return (day === today ? others : [game, ...others]).find(
    ({ name, realTime }) =>
      !dailyResult(finished, name, today) && !(realTime && terminal.kind === "plain"),
  );
}
