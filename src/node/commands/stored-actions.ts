import { findGame, isOfGame, isScoreChase } from "../../app/catalogue.ts";
import { followDaily } from "../../app/daily/play-daily.ts";
import { localDay } from "../../app/dates.ts";
import { type OpenRecord, openRecord, readRecordText } from "../../app/files/record-file.ts";
import { scoresPage } from "../../app/launcher/pages.ts";
import { storedFile, watch } from "../../app/launcher/replay-page.ts";
import { resumeFile, resumeNewest } from "../../app/playing/resume.ts";
import type { SittingOptions } from "../../app/playing/sitting.ts";
import { scoreSentences } from "../../app/score-sentences.ts";
import { scoreTable } from "../../app/score-table.ts";
import type { Save } from "../../app/store/saves.ts";
import { scoreText } from "../../app/store/standings.ts";
import type { Visit } from "../../app/visit.ts";
import { recordedName } from "../../engine/bot-choice.ts";
import { resultFor } from "../../engine/outcome.ts";
import { Problem, UsageProblem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import { count, printable } from "../../ui/text.ts";
import { printJson } from "../print.ts";

export async function resume(
  visit: Visit,
  target: string | undefined,
  options: SittingOptions,
): Promise<void> {
  const game = findGame(target ?? "");
  if (target !== undefined && !game) {
    const text = await readRecordText(visit.files, target);
    return followDaily(visit, await resumeFile(visit, target, text, options), options);
  }
  const { named = [] } = options;
  const isWanted = ({ record }: Save): boolean =>
    isOf(game, record) &&
    named.every((bot) => record.players.some(({ name }) => name === recordedName(bot)));
  const played = await resumeNewest(visit, isWanted, options);
  if (!played && named.length > 0) {
    throw new Problem(
      `There is no game against ${named.join(" and ")} to resume.\n` +
        "Name the bot just as before, or leave out --vs to be shown the command.",
    );
  }
  if (!played) throw nothingStored("resume", game);
  await followDaily(visit, played, options);
}

export async function replay(
  visit: Visit,
  target: string | undefined,
  verify: boolean,
): Promise<void> {
  const game = findGame(target ?? "");
  const { name, text } =
    target !== undefined && !game
      ? { name: target, text: await readRecordText(visit.files, target) }
      : storedFile(visit, latestPath(visit, game));
  if (!verify && visit.terminal.kind === "screen") return watch(visit.terminal.stage, name, text);
  const opened = await openRecord(name, text);
  if (!verify)
    throw new UsageProblem("A replay needs a terminal. To check it without one, add --verify.");
  process.stdout.write(`${printable(verdict(opened))}\n`);
}

export async function scores(visit: Visit, game: Game | undefined, asJson: boolean): Promise<void> {
  const { terminal, storage, machine } = visit;
  if (!asJson && terminal.kind === "screen") return scoresPage(visit, terminal.stage, game);
  const listed = visit.scores.list().filter((score) => isOf(game, score));
  if (!asJson && terminal.kind === "plain") {
    const describe = terminal.spoken ? scoreSentences : scoreTable;
    return terminal.lines.say(describe(listed, localDay(machine.date())).join("\n"));
  }
  const objects = listed.map(
    ({ game, won, drawn, score, finishedAt, record, category, unranked, daily }) => ({
      game,
      won,
      drawn,
      score,
      finishedAt,
      category,
      record: record && storage.locate(record),
      ranked: !unranked,
      daily: daily ?? null,
    }),
  );
  printJson(objects, 2);
}

function isOf(game: Game | undefined, stored: { readonly game: string }): boolean {
  return !game || isOfGame(game, stored);
}

/** The newest finished game, or failing that the newest unfinished one. */
function latestPath(visit: Visit, game: Game | undefined): string {
  const path =
    visit.scores.list().findLast((score) => score.record && isOf(game, score))?.record ??
    visit.saves.list().find(({ record }) => isOf(game, record))?.path;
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
  const isDraw = record.players.some(
    (_, seat, all) => resultFor(outcome, seat, all.length) === "drawn",
  );
  const unwon = isScoreChase(game.name) ? "Ended" : "Lost";
  const result = winner !== null ? `Won${name}` : isDraw ? "Drawn" : unwon;
  if (match.ending)
    return `${start} The record then says: ${result} by resignation or forfeit (${reason}).`;
  return `${start} ${result}: ${reason}.${scored}`;
}
