// What Trek's tuners share: playing a mission out, and measuring it.

import type { Match } from "../../src/engine/match.ts";
import { type GameTypes, Refused } from "../../src/engine/rules.ts";
import { MAX_MOVES, partDestroyed } from "../../src/games/trek/arena.ts";
import type { View } from "../../src/games/trek/rules/types.ts";

const DAYS_FOR_LOSING = 3;
const DAYS_FOR_ALL_THE_KLINGONS = 10;

/** Gives the last view. */
export function playOut<T extends GameTypes>(
  match: Match<T>,
  bot: (view: T["view"]) => T["move"],
): T["view"] {
  while (!match.outcome() && match.moves.length < MAX_MOVES) {
    const played = match.play(bot(match.view(0)));
    if (played instanceof Refused) throw new Error(`Game ${match.seed}: ${played.reason}`);
  }
  return match.view(0);
}

/** The days used. A loss costs more than any win, and more again for each Klingon that it leaves. */
export function daysCharged(view: View, daysAtStart: number): number {
  if (view.ending === "won") return daysAtStart - view.daysLeft;
  return daysAtStart + DAYS_FOR_LOSING + DAYS_FOR_ALL_THE_KLINGONS * (1 - partDestroyed(view));
}
