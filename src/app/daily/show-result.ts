import type { Match } from "../../engine/match.ts";
import type { AnyTypes, Game } from "../../kit/game.ts";
import { localDay } from "../dates.ts";
import { askYesOrNo } from "../playing/present.ts";
import type { Visit } from "../visit.ts";
import { dailyReport, shareText } from "./report.ts";
import { type AfterDaily, DailyResultScreen } from "./result-screen.ts";
import { nextDaily } from "./today.ts";

/** Shows the day's first attempt, and returns what the player wants then. */
export async function showDailyResult(
  visit: Visit,
  game: Game,
  day: string,
  justPlayed?: Match<AnyTypes>,
): Promise<AfterDaily> {
  const { terminal, piped } = visit;
  const report = await dailyReport(visit, game, day, justPlayed);
  const next = nextDaily(visit, game, day);
  if (terminal.kind === "plain") {
    visit.share(shareText(report, "mark"));
    if (piped || !next) return "done";
    const offer = `Today's ${next.title} is still to play. Go on to it?`;
    return (await askYesOrNo(terminal, offer)) ? "next" : "done";
  }
  visit.keepInSight?.(shareText(report, "mark"));
  const copy = (): string =>
    visit.copy?.(shareText(report, "emoji")) ?? "It cannot be copied here.";
  const isToday = day === localDay(visit.machine.date());
  const title = isToday ? `Today's ${game.title}` : `${game.title}, ${day}`;
  return terminal.stage.show(
    (scene, close) => new DailyResultScreen(scene, close, { title, game, report, next, copy }),
  );
}
