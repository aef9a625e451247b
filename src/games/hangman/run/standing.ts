// A run in words, for the screen, plain mode and speech alike.

import type { Seating } from "../../../engine/table.ts";
import type { Session } from "../../../kit/play.ts";
import { ordinal } from "../../../kit/speech.ts";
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

/** Undefined if there is none yet, or this run cannot set one. */
export function scoreToBeat(session: Session<HangmanRun>): number | undefined {
  return session.unranked() ? undefined : session.bests()[0];
}

/** Where a finished run stands among the player's others. A replay does not know. */
export function placeOf(session: Session<HangmanRun>): string | undefined {
  if (session.origin === "replay") return undefined;
  const unranked = session.unranked();
  if (unranked) return `Not ranked: ${unranked}`;
  const { score } = session.table.view();
  const bests = session.bests();
  const [best] = bests;
  if (best === undefined) return score > 0 ? "Your first score to beat" : undefined;
  if (score > best) return `Your best, by ${grouped(score - best)}`;
  if (score === best) return "Level with your best";
  const place = bests.filter((other) => other > score).length + 1;
  return `Your ${ordinal(place)} best, ${grouped(best - score)} short`;
}
