// What is kept of a game, and which of two bots had the better of a deal.

import * as v from "valibot";
import type { Pairing } from "./schedule.ts";

const seatResultSchema = v.object({
  result: v.picklist(["won", "drawn", "lost", "forfeited"]),
  /** In a few words, or the whole reason for a forfeit. */
  ending: v.string(),
  /** The arena's measure, of which less is better. Null for a game that it leaves out. */
  measure: v.nullable(v.number()),
  /** How far the bot got toward winning, from 0 to 1. */
  progress: v.number(),
  /** Late or broken replies, in a game that forgives them. */
  lapses: v.number(),
  /** Whether it made a move at all, and whether it lost its say by running out of time. */
  answered: v.boolean(),
  stalled: v.boolean(),
});

export const gameResultSchema = v.object({
  seats: v.array(seatResultSchema),
  moves: v.number(),
  /** False for a game that was given up without play, which has no record. */
  wasPlayed: v.boolean(),
});

export type SeatResult = v.InferOutput<typeof seatResultSchema>;
export type GameResult = v.InferOutput<typeof gameResultSchema>;

export interface Finished extends Pairing, GameResult {}

/** A game that is not played. By seat, it is given the reason of any bot that forfeits it. */
export function walkover(reasons: readonly (string | undefined)[]): GameResult {
  const seats = reasons.map(
    (reason): SeatResult => ({
      result: reason ? "forfeited" : "won",
      ending: reason ?? "an opponent forfeited",
      measure: null,
      progress: 0,
      lapses: 0,
      answered: false,
      stalled: false,
    }),
  );
  return { seats, moves: 0, wasPlayed: false };
}

const WORTH = { forfeited: 0, lost: 1, drawn: 2, won: 3 } as const;

/** Above 0 if `a` did better than `b`, below 0 if worse, and 0 if they did as well as each other. */
export function compareResults(a: SeatResult, b: SeatResult): number {
  if (a.result !== b.result) return WORTH[a.result] - WORTH[b.result];
  return a.result === "won" ? (b.measure ?? 0) - (a.measure ?? 0) : a.progress - b.progress;
}

/** What the first seat takes from a duel: 1 for a win, a half for a draw, and 0 for a loss. */
export function firstSeatPoints({ seats: [first, second] }: GameResult): number {
  if (first?.result === second?.result) return 0.5;
  return first?.result === "won" || second?.result === "forfeited" ? 1 : 0;
}

/** For every deal that two bots or more have met, their results by their places in the roster. */
export function sharedDeals(games: readonly Finished[]): Map<number, SeatResult>[] {
  const byDeal: Map<number, SeatResult>[] = [];
  for (const { bots, deal, seats } of games) {
    byDeal[deal] ??= new Map();
    if (seats[0]) byDeal[deal].set(bots[0] ?? 0, seats[0]);
  }
  return byDeal.filter((results) => results.size > 1);
}

export function resultsByBot(games: readonly Finished[], botCount: number): SeatResult[][] {
  const results = Array.from({ length: botCount }, (): SeatResult[] => []);
  for (const { bots, seats } of games) {
    for (const [seat, result] of seats.entries()) results[bots[seat] ?? -1]?.push(result);
  }
  return results;
}

/** How a game ended, as it did for the bot that did worst, or for each in a draw. */
export function endingOf({ seats }: GameResult): string {
  const [worst] = seats.toSorted(compareResults);
  const endings = [...new Set(seats.map(({ ending }) => ending))];
  if (worst?.result === "forfeited") return worst.ending;
  const isOneSided = worst?.result === "lost" && endings.length > 1;
  return isOneSided ? `the loser ${worst.ending}` : endings.join("; ");
}
