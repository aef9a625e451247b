// The standings in sentences, for those who hear them.

import { sizeInWords } from "../kit/speech.ts";
import { count } from "../ui/text.ts";
import { findPlayable } from "./catalogue.ts";
import type { Score } from "./store/scores.ts";
import { dailyStreak, type Standing, scoreText, standingsOf } from "./store/standings.ts";

export function scoreSentences(scores: readonly Score[], today: string): string[] {
  const standings = standingsOf(scores);
  if (standings.length === 0) return ["No games have been finished yet."];
  return [...new Set(standings.map(({ game }) => game))].flatMap((name) => {
    const title = findPlayable(name)?.title ?? name;
    const days = dailyStreak(scores, name, today);
    return [
      ...standings.filter(({ game }) => game === name).map((own) => `${title}, ${describe(own)}`),
      ...(days > 0 ? [`Your daily ${title} streak is ${count(days, "day")}.`] : []),
    ];
  });
}

function describe({ game, category, games, wins, best, streak, bestStreak }: Standing): string {
  const unit = games[0]?.unit ?? "";
  const record = best === undefined ? "" : ` Best: ${scoreText({ score: best, unit })}.`;
  const run = bestStreak > 0 ? ` Streak ${streak}, longest ${bestStreak}.` : "";
  const isOnlyScored = wins === 0 && findPlayable(game)?.endsOnScore;
  const tally = isOnlyScored ? `played ${games.length}` : `won ${wins} of ${games.length}`;
  return `${sizeInWords(category)}: ${tally}.${record}${run}`;
}
