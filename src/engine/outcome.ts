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

/** Those that did not forfeit share first place. If all did, nobody is ahead. */
export function forfeitBy(losers: readonly Seat[], seats: number, reason: string): Outcome {
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  const others = everyone.filter((seat) => !losers.includes(seat));
  if (others.length <= 1) return { winner: others[0] ?? null, reason };
  const places = everyone.map((seat) => (losers.includes(seat) ? others.length + 1 : 1));
  return { winner: null, reason, places };
}
