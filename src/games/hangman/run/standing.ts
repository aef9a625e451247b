// A run in words, for the screen, plain mode and speech alike.

import type { Seating } from "../../../engine/table.ts";
import { count, grouped } from "../../../ui/text.ts";
import type { Round } from "../round.ts";
import type { Award, HangmanRun, View } from "./types.ts";

export function runRound({ table, controls }: Seating<HangmanRun>): Round {
  return {
    stake: { one: "life", many: "lives", hintPrice: "a life and the bonus" },
    view: () => table.view(),
    play: (move) => controls?.play(move),
  };
}

export function lives(amount: number): string {
  return count(amount, "life", "lives");
}

export function points(amount: number): string {
  return `${grouped(amount)} points`;
}

/** Such as "100 + 60 bonus". */
export function sumOf({ worth, bonus }: Pick<Award, "worth" | "bonus">): string {
  return bonus > 0 ? `${worth} + ${bonus} bonus` : `${worth}, no bonus`;
}

export function wordsFound({ awards, wordCount }: View): string {
  const amount = count(awards.length, "word");
  return `${awards.length === wordCount ? "All " : ""}${amount} found`;
}
