// The one way in which a game is finished: ranked, scored and kept.

import { recordedName } from "../../engine/bot-choice.ts";
import { resultFor } from "../../engine/outcome.ts";
import { type Player, type Remark, recordOf } from "../../engine/record.ts";
import type { GameTypes, Rulebook, Scoring } from "../../engine/rules.ts";
import type { FinishedGame } from "../../kit/services.ts";
import { localDay } from "../dates.ts";
import { isReadableSize, recordText } from "../files/record-file.ts";
import { uniqueText } from "../random-text.ts";
import type { SaveNotes } from "../store/saves.ts";
import type { Score } from "../store/scores.ts";
import { beats, scoreText, standingIn } from "../store/standings.ts";
import type { Visit } from "../visit.ts";

const LONGEST_RIVAL = 48;

interface Keeping extends Pick<SaveNotes, "id" | "daily"> {
  readonly hasSave: boolean;
  readonly remarks?: readonly Remark[];
  readonly subject?: string;
}

type NewScore = Omit<Score, "format">;

/**
 * Says whether the game is now safely stored, and what there is to praise. If its record cannot be
 * written, the score is kept without one, unless there is a save from which to finish it again.
 */
export function finishGame<T extends GameTypes>(
  visit: Visit,
  { name, scoring }: Rulebook<T>,
  { setup, players, seat, outcome, match, isDisputed, unranked }: FinishedGame<T>,
  { id, daily, hasSave, remarks, subject }: Keeping,
): { isStored: boolean; praise: string | undefined } {
  const now = visit.machine.date();
  const path = `records/${name}/${localDay(now)}-${uniqueText(visit.machine)}.json`;
  const result = resultFor(outcome, seat, players.length);
  const score: NewScore = {
    id,
    game: name,
    category: categoryOf(scoring, setup, players),
    won: result === "won",
    drawn: result === "drawn" || undefined,
    score: match && !isDisputed ? match.score(seat) : null,
    unit: scoring.unit,
    better: scoring.better,
    unranked: whyUnranked(visit, players, unranked),
    daily,
    subject: subject ?? peersOf(players),
    finishedAt: now.toISOString(),
    record: null,
  };
  const praise = score.unranked ? undefined : praiseFor(score, visit.scores.list());
  const text = match && recordText(recordOf(match, players, remarks));
  const isTooLong = text !== undefined && !isReadableSize(text);
  if (isTooLong) visit.notify("This game's record is over 64 MiB, so only its score is kept.");
  if (text === undefined || isTooLong) return { isStored: visit.scores.add(score), praise };

  const hasRecord = visit.data.attempt((storage) => storage.write(path, text));
  if (!hasRecord && hasSave) return { isStored: false, praise };
  return { isStored: visit.scores.add({ ...score, record: hasRecord ? path : null }), praise };
}

/** `noted` is any reason that came up before or during the game. */
export function whyUnranked(
  visit: Visit,
  players: readonly Player[],
  noted: string | undefined,
): string | undefined {
  if (visit.piped) return "piped";
  return players.filter(({ kind }) => kind === "human").length > 1 ? "hot seat" : noted;
}

export function categoryOf<T extends GameTypes>(
  scoring: Scoring<T>,
  setup: T["setup"],
  players: readonly Player[],
): string {
  return scoring.category(setup) + opposition(players);
}

function peersOf(players: readonly Player[]): string | undefined {
  const names = players.filter(({ kind }) => kind === "peer").map(({ name }) => name);
  return names.length > 0 ? `vs ${names.join(", ")}` : undefined;
}

function opposition(players: readonly Player[]): string {
  if (players.some(({ kind }) => kind === "peer")) return ", network";
  const bots = players
    .filter(({ kind }) => kind === "bot")
    .map(({ name }) => recordedName(name, LONGEST_RIVAL));
  // The same rivals make the same category, in whatever order they were named.
  const counted = [...new Set(bots)].sort().map((name) => {
    const copies = bots.filter((each) => each === name).length;
    return copies > 1 ? `${copies} ${name}` : name;
  });
  if (bots.length > 0) return `, vs ${counted.join(" and ")}`;
  return players.length > 1 ? ", two players" : "";
}

function praiseFor(score: NewScore, earlier: readonly Score[]): string | undefined {
  if (earlier.some(({ id }) => id === score.id)) return undefined;
  const standing = standingIn(earlier, score.game, score.category);
  // A first result is a best only by default, so it must at least be something.
  const isWorthy = standing?.best !== undefined || score.won || (score.score ?? 0) > 0;
  if (isWorthy && beats(score, standing?.best)) return `New best: ${scoreText(score)}!`;
  const streak = score.won ? (standing?.streak ?? 0) + 1 : 0;
  const isLongest = streak > 1 && streak > (standing?.bestStreak ?? 0);
  return isLongest ? `Best streak: ${streak} wins!` : undefined;
}
