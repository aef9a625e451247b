// When a game may be begun again, and what the game that takes its place keeps of it.

import { Match } from "../../engine/match.ts";
import type { Table } from "../../engine/table.ts";
import type { AnyTypes, Playable } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import type { Next } from "../../kit/services.ts";
import { freshSeed, uniqueText } from "../random-text.ts";
import { dailyResult } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import type { LocalGame } from "./game-keeper.ts";

/** The first attempt at a daily game is the one that counts, so it must be played out. */
export function canRestart(
  { scores }: Visit,
  game: Playable,
  play: Play<AnyTypes>,
  { notes: { daily } }: LocalGame,
): boolean {
  if (!play.canRestart) return false;
  return !daily || dailyResult(scores.list(), game.name, daily) !== undefined;
}

/** A finished game has been scored, so to play it afresh takes a new deal. */
export function isRestart(next: Next, game: Pick<Table<AnyTypes>, "outcome">): boolean {
  return next === "restart" && !game.outcome();
}

/** Only a game whose seed is known anyway keeps it, or a restart would foretell the chances. */
export function restarted(
  { machine }: Visit,
  { match, players, notes }: LocalGame,
  { isSeeded }: { readonly isSeeded: boolean },
): LocalGame {
  const { id, settings, sitting, daily } = notes;
  const seed = isSeeded || daily ? match.seed : freshSeed(machine);
  // The setup is still a file's, and may be of a level that the player has not reached.
  const imported = notes.unranked === "imported" ? notes.unranked : undefined;
  return {
    match: new Match(match.rulebook, match.setup, seed),
    players,
    notes: {
      id: daily ? id : uniqueText(machine),
      settings,
      sitting,
      daily,
      unranked: isSeeded ? "seeded" : imported,
    },
  };
}
