import { findGame } from "../../app/catalogue.ts";
import { localDay } from "../../app/dates.ts";
import { type OpenRecord, openRecord, readRecordText } from "../../app/files/record-file.ts";
import { scoresPage } from "../../app/launcher/pages.ts";
import { storedFile, watch } from "../../app/launcher/replay-page.ts";
import type { Parlor } from "../../app/parlor.ts";
import { resumeFile, resumeNewest } from "../../app/playing/resume.ts";
import type { SittingOptions } from "../../app/playing/sitting.ts";
import { scoreTable } from "../../app/score-table.ts";
import { scoreText } from "../../app/store/standings.ts";
import { Problem, UsageProblem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import { count, printable } from "../../ui/text.ts";
import { printJson } from "../print-json.ts";

export async function resume(
  parlor: Parlor,
  target: string | undefined,
  options: SittingOptions,
): Promise<void> {
  const game = findGame(target ?? "");
  if (target !== undefined && !game) {
    return resumeFile(parlor, target, await readRecordText(parlor.host, target), options);
  }
  if (await resumeNewest(parlor, ({ record }) => isOf(game, record), options)) return;
  throw nothingStored("resume", game);
}

export async function replay(
  parlor: Parlor,
  target: string | undefined,
  verify: boolean,
): Promise<void> {
  const game = findGame(target ?? "");
  const { name, text } =
    target !== undefined && !game
      ? { name: target, text: await readRecordText(parlor.host, target) }
      : storedFile(parlor, latestPath(parlor, game));
  if (!verify && parlor.front.kind === "screen") return watch(parlor.front.stage, name, text);
  const opened = await openRecord(name, text);
  if (!verify)
    throw new UsageProblem("A replay needs a terminal. To check it without one, add --verify.");
  process.stdout.write(`${printable(verdict(opened))}\n`);
}

export async function scores(
  parlor: Parlor,
  game: Game | undefined,
  asJson: boolean,
): Promise<void> {
  const { front, data, host } = parlor;
  if (!asJson && front.kind === "screen") return scoresPage(parlor, front.stage, game);
  const listed = parlor.scores.list().filter((score) => isOf(game, score));
  if (!asJson && front.kind === "plain") {
    return front.lines.say(scoreTable(listed, localDay(host.date())).join("\n"));
  }
  const objects = listed.map(
    ({ game, won, score, finishedAt, record, category, unranked, daily }) => ({
      game,
      won,
      score,
      finishedAt,
      category,
      record: record && data.storage.locate(record),
      ranked: !unranked,
      daily: daily ?? null,
    }),
  );
  printJson(objects, 2);
}

function isOf(game: Game | undefined, stored: { readonly game: string }): boolean {
  return !game || stored.game === game.name;
}

/** The newest finished game, or failing that the newest unfinished one. */
function latestPath(parlor: Parlor, game: Game | undefined): string {
  const path =
    parlor.scores.list().findLast((score) => score.record && isOf(game, score))?.record ??
    parlor.saves.list().find(({ record }) => isOf(game, record))?.path;
  if (!path) throw nothingStored("replay", game);
  return path;
}

function nothingStored(verb: string, game: Game | undefined): Problem {
  const [what, command] = game
    ? [`game of ${game.title}`, `parlor ${game.name}`]
    : ["game", "parlor"];
  return new Problem(`There is no ${what} to ${verb}. Start one with: ${command}`);
}

function verdict({ game, match, record }: OpenRecord): string {
  const start = `${game.title}: ${count(match.moves.length, "move")}, all legal.`;
  const outcome = match.outcome();
  if (!outcome) return `${start} The game is unfinished.`;
  const { winner, reason } = outcome;
  const score = match.score(winner ?? 0);
  const scored =
    score === null ? "" : ` Score: ${scoreText({ ...match.rulebook.scoring, score })}.`;
  const name = record.players.length > 1 ? ` by ${record.players[winner ?? 0]?.name}` : "";
  const result = winner === null ? "Lost" : `Won${name}`;
  if (match.ending)
    return `${start} The record then says: ${result} by resignation or forfeit (${reason}).`;
  return `${start} ${result}: ${reason}.${scored}`;
}
