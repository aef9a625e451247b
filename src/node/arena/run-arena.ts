import { availableParallelism } from "node:os";
import { gamesToPlay, reportOf } from "../../engine/arena/report.ts";
import { Tally } from "../../engine/arena/tally.ts";
import { findBot } from "../../engine/bots.ts";
import { checked } from "../../engine/json.ts";
import { Problem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import { speaksUtf8 } from "../capabilities.ts";
import { makeFolder } from "../file-storage.ts";
import { printJson } from "../print-json.ts";
import { StandardLines } from "../standard-lines.ts";
import { explain } from "../system-error.ts";
import { type Job, recordPath, sharedMemory } from "./job.ts";
import { ProgramPlayer, playInWorker } from "./players.ts";
import { showProgress } from "./progress.ts";
import { reportLines } from "./report-text.ts";

export interface ArenaRequest {
  /** A built-in bot's name, or a command line. */
  readonly bot: string;
  readonly isProgram: boolean;
  /** The game's own options, before its schema has checked them. */
  readonly options: unknown;
  readonly games: number | undefined;
  readonly seed: string;
  readonly jobs: number | undefined;
  readonly timeoutMs: number;
  readonly recordFolder: string | undefined;
  readonly asJson: boolean;
  readonly ascii: boolean;
}

export async function runArenaCommand(game: Game, request: ArenaRequest): Promise<void> {
  const { bot, seed, recordFolder } = request;
  const arena = await game.arena.load();
  if (!request.isProgram) findBot(arena.rulebook, bot);
  const options = checked(arena.optionsSchema, request.options, "The choice of rules");
  const contest = await arena.contest(options);
  const games = gamesToPlay(arena, contest, request.games);
  if (recordFolder) prepareFolder(recordFolder);

  const job: Job = { game: game.name, bot, seed, options, recordFolder, ...sharedMemory(games) };
  const tally = new Tally(job.measures);
  const ascii = request.ascii || !speaksUtf8(process.env, process.platform);
  const stopProgress = showProgress(job, tally, ascii);
  const play = (): Promise<void> =>
    request.isProgram
      ? new ProgramPlayer(job, contest, request.timeoutMs).playAll(arena, tally)
      : playInWorker(job, tally);
  await Promise.all(
    Array.from({ length: Math.min(games, request.jobs ?? availableParallelism()) }, play),
  );
  stopProgress();

  const report = reportOf(arena, contest, job, tally);
  const record = report.worst ? recordPath(job, report.worst.number) : undefined;
  if (request.asJson) {
    const worst = report.worst && { ...report.worst, record: record ?? null };
    printJson({ ...report, worst }, 2);
  } else {
    const text = reportLines(report, record).join("\n");
    new StandardLines(ascii).say(ascii ? text.replace("±", "+/-") : text);
  }
}

function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
  } catch (error) {
    throw new Problem(`--record cannot make the folder ${folder}: ${explain(error)}.`);
  }
}
