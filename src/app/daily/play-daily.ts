import type { Match } from "../../engine/match.ts";
import type { AnyTypes, Game } from "../../kit/game.ts";
import { Settings } from "../../kit/settings.ts";
import { namedGame } from "../catalogue.ts";
import { localDay } from "../dates.ts";
import { requireTerminalFor } from "../playing/present.ts";
import { type Played, resumeNewest } from "../playing/resume.ts";
import { DAILY_WORDING, Sitting, type SittingOptions } from "../playing/sitting.ts";
import { dailyResult } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import { showDailyResult } from "./show-result.ts";
import { isDailySave, nextDaily } from "./today.ts";

/** Plays today's game, or goes on with it. Once it has been finished, it is only practice. */
export async function playDaily(visit: Visit, game: Game, options: SittingOptions): Promise<void> {
  requireTerminalFor(game, visit.terminal);
  const day = localDay(visit.machine.date());
  const isDone = dailyResult(visit.scores.list(), game.name, day) !== undefined;
  if (isDone && visit.terminal.kind === "screen") return goOnFromResult(visit, game, day, options);
  if (isDone) visit.notify("You have played today's game, so this one is practice.");
  await attempt(visit, game, day, options);
}

/** If a game that was resumed is a daily one and has ended, shows its result and goes on from there. */
export async function followDaily(
  visit: Visit,
  { match, notes: { daily } }: Played,
  options: SittingOptions,
): Promise<void> {
  if (!daily || !match.outcome()) return;
  await goOnFromResult(visit, namedGame(match.rulebook.name), daily, options, match);
}

async function attempt(
  visit: Visit,
  game: Game,
  day: string,
  options: SittingOptions,
): Promise<void> {
  const resumed = await resumeNewest(visit, (save) => isDailySave(save, game, day), options);
  const played = resumed ?? (await dealAndPlay(visit, game, day, options));
  if (played) await followDaily(visit, played, options);
}

async function dealAndPlay(
  visit: Visit,
  game: Game,
  day: string,
  options: SittingOptions,
): Promise<Played | undefined> {
  // Being everyone's seed and this game's id, it makes any second attempt a repeat.
  const seed = `daily/${game.name}/${day}`;
  const sitting = await Sitting.open(visit, game, { ...options, isDaily: true });
  const dealt = await sitting.deal(new Settings(game.daily), seed);
  if (!dealt) return undefined;
  const local = { ...dealt, notes: { ...dealt.notes, id: seed, daily: day } };
  return (await sitting.play(local, DAILY_WORDING)).played;
}

async function goOnFromResult(
  visit: Visit,
  game: Game,
  day: string,
  options: SittingOptions,
  justPlayed?: Match<AnyTypes>,
): Promise<void> {
  const after = await showDailyResult(visit, game, day, justPlayed);
  const next = after === "next" && nextDaily(visit, game, day);
  if (next) await playDaily(visit, next, options);
  else if (after === "practise") await attempt(visit, game, day, options);
}
