// What an outcome means for each seat.

import type { Outcome, Seat } from "./rules.ts";

export type Result = "won" | "drawn" | "lost";

export const HEADLINES = { won: "VICTORY!", drawn: "DRAW!", lost: "DEFEAT!" } as const;

/** With no winner, several seats share first place, and a lone player comes second. */
export function seatPlaces({ winner, places }: Outcome, seats: number): readonly number[] {
  const isDraw = winner === null && seats > 1;
  return places ?? Array.from({ length: seats }, (_, seat) => (isDraw || seat === winner ? 1 : 2));
}

export function resultFor(outcome: Outcome, seat: Seat, seats: number): Result {
  if (outcome.winner === seat) return "won";
  return seatPlaces(outcome, seats)[seat] === 1 ? "drawn" : "lost";
}

/** `loser` comes last, and the others share first place. */
export function forfeitBy(loser: Seat, seats: number, reason: string): Outcome {
  if (seats <= 2) return { winner: seats === 2 ? 1 - loser : null, reason };
  const places = Array.from({ length: seats }, (_, seat) => (seat === loser ? seats : 1));
  return { winner: null, reason, places };
}
