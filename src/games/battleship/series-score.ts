// The games that each player has won, over a run of rematches.

import * as v from "valibot";
import { wholeNumber } from "../../engine/json.ts";
import type { Outcome } from "../../engine/rules.ts";
import type { Session } from "../../kit/play.ts";
import type { Battleship } from "./rules/types.ts";

/** By seat. Players keep their seats for a whole series. */
export type Wins = readonly [number, number];

export const NO_WINS: Wins = [0, 0];

export function winsAfter([first, second]: Wins, outcome: Outcome | undefined): Wins {
  return [first + Number(outcome?.winner === 0), second + Number(outcome?.winner === 1)];
}

/** From the dealer's memory. A game without one, such as a copied record, starts a new series. */
export function recallWins(memory: unknown): Wins {
  if (memory === undefined) return NO_WINS;
  const games = wholeNumber(0, 1_000_000);
  const parsed = v.safeParse(v.object({ wins: v.tuple([games, games]) }), memory);
  return parsed.success ? parsed.output.wins : NO_WINS;
}

export function earlierWinsOf({ inRoom, memory }: Session<Battleship>): Wins {
  if (!inRoom) return recallWins(memory);
  const [first = 0, second = 0] = inRoom.earlierWins;
  return [first, second];
}

/** The score to show, counting this game once it is over. A first game is not yet a series. */
export function seriesScore(earlier: Wins, outcome: Outcome | undefined): Wins | undefined {
  return earlier.some((wins) => wins > 0) ? winsAfter(earlier, outcome) : undefined;
}
