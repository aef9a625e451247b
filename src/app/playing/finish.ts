import type { GameTypes, Scoring } from "../../engine/rules.ts";
import type { FinishedGame } from "../../kit/play.ts";
import { localDay } from "../dates.ts";
import { recordText } from "../files/record-file.ts";
import type { Parlor } from "../parlor.ts";
import type { SaveNotes } from "../store/saves.ts";
import { beats, scoreText, standingIn } from "../store/standings.ts";

interface Finish extends Omit<FinishedGame, "assisted">, Omit<SaveNotes, "settings"> {
  readonly game: string;
  readonly scoring: Scoring<GameTypes>;
}

/** Keeps a finished game's record and score. Says whether that worked, and what to celebrate. */
export function storeFinished(
  parlor: Parlor,
  finish: Finish,
): { stored: boolean; praise?: string } {
  const { record, id, game, category, won, score, unranked, daily } = finish;
  const { unit, better } = finish.scoring;
  const now = parlor.host.date();
  const praise = unranked ? undefined : praiseFor(parlor, finish);
  const path = `records/${game}/${localDay(now)}-${parlor.host.unique()}.json`;
  const stored =
    (!record || parlor.data.attempt((storage) => storage.write(path, recordText(record)))) &&
    parlor.scores.add({
      ...{ id, game, category, won, score, unit, better, unranked, daily },
      finishedAt: now.toISOString(),
      record: record ? path : null,
    });
  return { stored, praise };
}

function praiseFor(parlor: Parlor, finish: Finish): string | undefined {
  const scores = parlor.scores.list();
  if (scores.some(({ id }) => id === finish.id)) return undefined;
  const standing = standingIn(scores, finish.game, finish.category);
  const result = { ...finish.scoring, score: finish.score };
  // A first result is a best only by default, so it must at least be something.
  const isWorthy = standing?.best !== undefined || finish.won || (finish.score ?? 0) > 0;
  if (isWorthy && beats(result, standing?.best)) return `New best: ${scoreText(result)}!`;
  const streak = finish.won ? (standing?.streak ?? 0) + 1 : 0;
  const isLongest = streak > 1 && streak > (standing?.bestStreak ?? 0);
  return isLongest ? `Best streak: ${streak} wins!` : undefined;
}
