// The sentences that the review's screen and its plain mode share.

import { count } from "../../../ui/text.ts";
import type { Shot } from "../rules/chart.ts";
import type { Review, ReviewedShot } from "./review.ts";

const RANKS = ["The costliest shot", "The second costliest shot", "The third costliest shot"];

export function answerTo({ result, ship }: Shot): string {
  return ship ? `sunk the ${ship}!` : result === "hit" ? "hit!" : "miss.";
}

/** `rank` is its place among the costliest, from 0, or -1. */
export function verdictOn({ better, chance, turn, result }: ReviewedShot, rank: number): string {
  if (RANKS[rank]) return `${RANKS[rank]}.`;
  if (!better) return turn.shots.length > 1 ? "One of the best cells." : "As good as any cell.";
  if (chance === 0) return "No ship could lie there.";
  if (chance > 0.8 * better.chance) return "Close to the best.";
  return result === "miss" ? "There was a better cell." : "A lucky one.";
}

export function summaryOf(review: Review): string {
  const best = review.all().filter(({ better }) => !better).length;
  return `${best} of ${count(review.shots.length, "shot")} had the best odds.`;
}
