import type { RaceStanding } from "../../../net/room/game.ts";
import { partDestroyed } from "../arena.ts";
import { daysUsed, scoreOf } from "../rules/score.ts";
import type { View } from "../rules/types.ts";

export const POINTS_FOR_A_KLINGON = 100;

/** It says nothing of where the ship is, or has been. */
export function standingIn(view: View): RaceStanding {
  const { klingonsAtStart, klingonsLeft, ending, daysLeft } = view;
  const destroyed = klingonsAtStart - klingonsLeft;
  const bonus = ending === "won" ? Math.max(0, scoreOf(view).total) : 0;
  const tally = `${destroyed} of ${klingonsAtStart}`;
  const details = {
    flying: `${tally}, day ${daysUsed(daysLeft)}`,
    won: `won on day ${daysUsed(daysLeft)}`,
    outOfTime: `${tally}, too late`,
    destroyed: `${tally}, ship lost`,
  };
  return {
    points: destroyed * POINTS_FOR_A_KLINGON + bonus,
    progress: partDestroyed(view),
    detail: details[ending ?? "flying"],
  };
}
