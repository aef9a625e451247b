import { Matrix } from "./matrix.ts";
import { compareResults, type Finished, firstSeatPoints, sharedDeals } from "./results.ts";
import type { Format } from "./schedule.ts";

/** How often one bot came out ahead of another, level with it and behind it. */
export interface Meeting {
  readonly ahead: number;
  readonly level: number;
  readonly behind: number;
}

/** Counts duels, or in a game for one, deals. A bot is its place in the roster. */
export function crossTable(
  format: Format,
  botCount: number,
  games: readonly Finished[],
): (a: number, b: number) => Meeting {
  const [ahead, level] = [new Matrix(botCount), new Matrix(botCount)];
  const count = (a: number, b: number, lead: number): void => {
    if (lead > 0) ahead.add(a, b, 1);
    if (lead === 0) level.add(a, b, 1);
  };
  if (format === "duels") {
    for (const game of games) {
      const [a = 0, b = 0] = game.bots;
      count(a, b, firstSeatPoints(game) - 0.5);
      count(b, a, 0.5 - firstSeatPoints(game));
    }
  } else {
    for (const results of sharedDeals(games)) {
      for (const [a, own] of results) {
        for (const [b, other] of results) count(a, b, compareResults(own, other));
      }
    }
  }
  return (a, b) => ({ ahead: ahead.at(a, b), level: level.at(a, b), behind: ahead.at(b, a) });
}
