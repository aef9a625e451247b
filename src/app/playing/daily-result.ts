import { ReplayTable } from "../../engine/replay-table.ts";
import type { Playable } from "../../kit/game.ts";
import { count } from "../../ui/text.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { gameOf } from "../catalogue.ts";
import { type OpenRecord, openRecord } from "../files/record-file.ts";
import { dailyResult, dailyStreak, scoreText } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import type { LocalGame } from "./game-keeper.ts";
import type { Sitting } from "./sitting.ts";

/** Plays a daily game on, and if it ends, gives the lines to share. */
export async function finishDaily(
  visit: Visit,
  sitting: Sitting,
  local: LocalGame,
  day: string,
): Promise<void> {
  await sitting.play(local, { again: "share", isLast: true });
  if (!local.match.outcome()) return;
  await showDailyResult(visit, gameOf({ game: local.match.rulebook.name }), day, undefined, local);
}

/** Shows the day's first attempt, and says whether the player took up `offer`. */
export async function showDailyResult(
  visit: Visit,
  game: Playable,
  day: string,
  offer?: string,
  justPlayed?: LocalGame,
): Promise<boolean> {
  const text = await shareText(visit, game, day, justPlayed);
  const whereToCopy = visit.share(text);
  if (visit.terminal.kind === "plain") return false;
  const dialog = { title: "Today's game", message: `${text}\n\n${whereToCopy}`, color: game.color };
  const choice = await visit.terminal.stage.show(
    choose(dialog, offer ? ["Done", offer] : ["Done"]),
  );
  return choice !== undefined && choice === offer;
}

async function shareText(
  visit: Visit,
  game: Playable,
  day: string,
  justPlayed?: LocalGame,
): Promise<string> {
  const scores = visit.scores.list();
  const first = dailyResult(scores, game.name, day);
  // Where nothing could be stored, the game just played is the only attempt that we know of.
  const stored = first?.record ? await openStored(visit, first.record) : undefined;
  const attempt = stored ? { match: stored.match, players: stored.record.players } : justPlayed;
  const play = await game.load();
  const lines = attempt
    ? play.share(new ReplayTable(attempt.match, attempt.players, attempt.match.moves.length))
    : [first ? scoreText(first) : ""];
  if (first?.unranked === "assisted") lines.push("Played with the computer's help");
  const streak = Math.max(1, dailyStreak(scores, game.name, day));
  return [`Parlor daily ${game.title}, ${day}`, ...lines, `Streak: ${count(streak, "day")}`].join(
    "\n",
  );
}

async function openStored(visit: Visit, path: string): Promise<OpenRecord | undefined> {
  const text = visit.data.read(path, (content) => content);
  if (text === undefined) return undefined;
  return openRecord(visit.storage.locate(path), text).catch(visit.mention);
}
