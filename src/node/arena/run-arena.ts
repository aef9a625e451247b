import { availableParallelism } from "node:os";
import { arenaOf } from "../../app/catalogue.ts";
import { UserTexts } from "../../app/files/user-texts.ts";
import { findBot } from "../../engine/agents.ts";
import { refereeGame } from "../../engine/arena/referee.ts";
import { DEFAULT_ARENA_SEED, gamesToPlay, reportOf } from "../../engine/arena/report.ts";
import { Tally } from "../../engine/arena/tally.ts";
import { checked } from "../../engine/json.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { AnyTypes, Playable } from "../../kit/game.ts";
import type { Settings } from "../../kit/settings.ts";
import { JSON_OUTPUT } from "../../kit/settings.ts";
import { toAscii } from "../../ui/ascii.ts";
import { ASCII } from "../commands/shared-settings.ts";
import { dataFolder } from "../data-folder.ts";
import { beforeExit, warn } from "../exit.ts";
import { printableLines, printJson } from "../print.ts";
import { speaksUtf8 } from "../visit/capabilities.ts";
import { runOwnVisit } from "../visit/own-visit.ts";
import { type Job, playJob, sharedMemory } from "./job.ts";
import { ProgramEntrant } from "./program-entrant.ts";
import { showProgress } from "./progress.ts";
import { planRecords, RecordFolder, type RecordPlan } from "./record-folder.ts";
import { reportLines } from "./report-text.ts";
import { ARENA_SEED, BOT, EXEC, FOLDER, GAME_COUNT, JOBS, TIMEOUT } from "./settings.ts";
import { playInWorker } from "./worker.ts";

export async function runArenaCommand(game: Playable, settings: Settings): Promise<void> {
  const arena = await arenaOf(game).load();
  const bot = settings.get(BOT) ?? settings.get(EXEC);
  if (bot === undefined) {
    const names = arena.rulebook.bots.map(({ name }) => name).join(", ");
    throw new UsageProblem(`Name a bot with --bot (one of ${names}), or a program with --exec.`);
  }
  if (settings.has(BOT)) findBot(arena.rulebook, bot);
  let wanted: unknown;
  await runOwnVisit({ plain: true }, async (visit) => {
    wanted = await arenaOf(game).options(settings, new UserTexts(visit));
  });
  const options = checked(arena.optionsSchema, wanted, "The choice of rules");
  const contest = await arena.contest(options);
  const games = gamesToPlay(
    arena,
    contest,
    settings.has(GAME_COUNT) ? settings.get(GAME_COUNT) : undefined,
  );
  const seed = settings.get(ARENA_SEED) ?? DEFAULT_ARENA_SEED;
  const folder = settings.get(FOLDER);
  const plan = folder ? planRecords(folder, dataFolder(), game.name, games) : undefined;
  const records = plan && openRecords(plan);

  const job: Job = { game: game.name, bot, seed, options, records: plan, ...sharedMemory(games) };
  const tally = new Tally(job.measures);
  const ascii = settings.get(ASCII) || !speaksUtf8(process.env, process.platform);
  const stopProgress = showProgress(job, tally, ascii);
  const playProgram = async (): Promise<void> => {
    const run = { rulebook: arena.rulebook, contest, seed };
    const program = new ProgramEntrant<AnyTypes>({
      command: bot,
      briefing: contest.briefing,
      timeoutMs: settings.get(TIMEOUT),
      times: tally.times,
    });
    await playJob(job, tally, async (index) => {
      // A program that has been given up on forfeits without a wait, which leaves no turn for a signal.
      await new Promise(setImmediate);
      const played = await refereeGame(run, index, (match, seat) => program.startGame(match, seat));
      program.endGame(played.match, played.won);
      return played;
    });
    await program.dismiss();
  };
  const jobs = settings.has(JOBS) ? settings.get(JOBS) : availableParallelism();
  const play = settings.has(EXEC) ? playProgram : () => playInWorker(job, tally);
  await Promise.all(Array.from({ length: Math.min(games, jobs) }, play));
  stopProgress();

  const report = reportOf(arena, contest, job, tally);
  const record = report.worst ? records?.pathOf(report.worst.number) : undefined;
  if (settings.get(JSON_OUTPUT)) {
    const worst = report.worst && { ...report.worst, record: record ?? null };
    printJson({ ...report, worst }, 2);
  } else {
    const text = reportLines(report, record).join("\n");
    process.stdout.write(
      printableLines(`${ascii ? text.replace("±", "+/-") : text}\n`, ascii ? toAscii : undefined),
    );
  }
}

function openRecords(plan: RecordPlan): RecordFolder {
  const records = new RecordFolder(plan);
  records.prepare();
  // A run that is interrupted may have renamed games too.
  beforeExit(() => {
    const notice = records.close();
    if (notice) warn(notice);
  });
  return records;
}
