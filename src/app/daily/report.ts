// The day's first attempt at a game, put into words and a picture.

import type { Match } from "../../engine/match.ts";
import type { Par, Tile } from "../../kit/daily.ts";
import type { AnyTypes, Game } from "../../kit/game.ts";
import { count } from "../../ui/text.ts";
import { openRecord } from "../files/record-file.ts";
import { beats, dailyResult, dailyStreak, scoreText } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import { TILE_LOOKS, tileRows } from "./tiles.ts";

export interface DailyReport {
  readonly heading: string;
  readonly picture: readonly Tile[];
  readonly legend: Partial<Record<Tile, string>>;
  readonly summary: string;
  /** Left out where the game's record is gone, and with it the deal. */
  readonly par?: { readonly words: string; readonly isMet: boolean };
  readonly notes: readonly string[];
  /** The command or the link that plays it. */
  readonly invitation: string;
}

/** `justPlayed` stands in for a record that could not be stored, unless it was only practice. */
export async function dailyReport(
  visit: Visit,
  game: Game,
  day: string,
  justPlayed?: Match<AnyTypes>,
): Promise<DailyReport> {
  const scores = visit.scores.list();
  const first = dailyResult(scores, game.name, day);
  const attempts = scores.filter((score) => score.game === game.name && score.daily === day);
  const stored = first?.record ? await storedMatch(visit, game, first.record) : undefined;
  const played = stored ?? (attempts.length > 1 ? undefined : justPlayed);
  const daily = await game.loadDaily();
  const streak = Math.max(1, dailyStreak(scores, game.name, day));
  return {
    heading: `Parlor daily ${game.title}, ${day}`,
    picture: played ? daily.picture(played) : [],
    legend: daily.legend,
    summary: played ? daily.summary(played) : first ? scoreText(first) : "",
    par: played && daily.par && againstPar(played, await daily.par(played)),
    notes: [
      ...(first?.unranked === "assisted" ? ["Played with the computer's help"] : []),
      `Streak: ${count(streak, "day")}`,
    ],
    invitation: `Play it: ${visit.linkToDaily?.(game) ?? `parlor daily ${game.name}`}`,
  };
}

export function shareText(report: DailyReport, look: "mark" | "emoji"): string {
  const { heading, picture, summary, par, notes, invitation } = report;
  const rows = tileRows(picture).map((row) =>
    row.map((tile) => TILE_LOOKS[tile][look]).join(look === "mark" ? " " : ""),
  );
  return [heading, ...rows, summary, par?.words, ...notes, invitation].filter(Boolean).join("\n");
}

function againstPar(played: Match<AnyTypes>, { score: par, by }: Par): DailyReport["par"] {
  const { unit, better } = played.rulebook.scoring;
  const score = played.score(0);
  if (par === null) return { words: `No par: the ${by} lost this one`, isMet: score !== null };
  const words = `Par (${by}): ${scoreText({ score: par, unit })}`;
  if (score === null) return { words, isMet: false };
  if (score === par) return { words: `${words}. Matched`, isMet: true };
  const isMet = beats({ score, better }, par);
  return { words: `${words}. ${isMet ? "Beaten" : "Missed"} by ${Math.abs(score - par)}`, isMet };
}

async function storedMatch(
  visit: Visit,
  game: Game,
  path: string,
): Promise<Match<AnyTypes> | undefined> {
  const text = visit.data.read(path, (content) => content);
  if (text === undefined) return undefined;
  const opened = await openRecord(visit.storage.locate(path), text).catch(visit.mention);
  // Some other record may have been saved over it.
  return opened?.record.game === game.name && opened.match.outcome() ? opened.match : undefined;
}
