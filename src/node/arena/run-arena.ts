import { availableParallelism } from "node:os";
import { arenaOf } from "../../app/catalogue.ts";
import { UserTexts } from "../../app/files/user-texts.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import { usualOpponents } from "../../engine/arena/referee.ts";
import { DEFAULT_ARENA_SEED, type FullReport, reportOf } from "../../engine/arena/report.ts";
import { contestAgainst, scheduleOf } from "../../engine/arena/schedule.ts";
import { type BotChoice, botName } from "../../engine/bot-choice.ts";
import { checked } from "../../engine/json.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { AnyOptions, AnyTypes, Playable } from "../../kit/game.ts";
import { JSON_OUTPUT, type Setting, type Settings } from "../../kit/settings.ts";
import { toAscii } from "../../ui/ascii.ts";
import { ASCII } from "../commands/shared-settings.ts";
import { dataFolder } from "../data-folder.ts";
import { beforeExit, warn } from "../exit.ts";
import { printableLines, printJson } from "../print.ts";
import { speaksUtf8 } from "../visit/capabilities.ts";
import { runOwnVisit } from "../visit/own-visit.ts";
import { type Job, sharedMemory, tallyFor } from "./job.ts";
import { playHere } from "./main-thread.ts";
import { checkBot } from "./open-entrant.ts";
import { showProgress } from "./progress.ts";
import { planRecords, RecordFolder, type RecordPlan } from "./record-folder.ts";
import { reportLines } from "./report-text.ts";
import {
  AGAINST,
  ARENA_SEED,
  BOT,
  EXEC,
  FOLDER,
  GAME_COUNT,
  JOBS,
  ONLY,
  SWAP,
  TRANSCRIPT,
  timeoutFor,
} from "./settings.ts";
import { Transcript } from "./transcript.ts";
import { playInWorker } from "./worker.ts";

type AnyArena = Arena<AnyTypes, AnyOptions>;

export async function runArenaCommand(game: Playable, settings: Settings): Promise<void> {
  const given = (setting: Setting<number>): number | undefined =>
    settings.has(setting) ? settings.get(setting) : undefined;
  const arena = await arenaOf(game).load();
  const bot = measuredBot(arena, settings);
  const named = settings.get(AGAINST);
  const options = await chosenRules(game, arena, settings);
  const contest = await contestAgainst(arena, options, named.length);
  const usual = usualOpponents(contest).map((name) => ({ kind: "built-in", name }) as const);
  const rivals = named.length > 0 ? named : usual;
  for (const each of [bot, ...rivals]) checkBot(arena, each);
  const wanted = { games: given(GAME_COUNT), swap: settings.get(SWAP), only: given(ONLY) };
  const schedule = scheduleOf(arena, contest, wanted);
  const seed = settings.get(ARENA_SEED) ?? DEFAULT_ARENA_SEED;
  const folder = settings.get(FOLDER);
  const plan = folder ? planRecords(folder, dataFolder(), game.name, schedule.games) : undefined;
  const records = plan && openRecords(plan);
  const file = settings.get(TRANSCRIPT);
  const transcript = file === undefined ? undefined : new Transcript(file);

  const memory = sharedMemory(schedule.count);
  const job: Job = {
    game: game.name,
    bot,
    rivals,
    schedule,
    seed,
    options,
    records: plan,
    ...memory,
  };
  const tally = tallyFor(job);
  const ascii = settings.get(ASCII) || !speaksUtf8(process.env, process.platform);
  const stopProgress = showProgress(job, tally, ascii);
  const timeoutMs = timeoutFor(arena, settings);
  const inThreads = !transcript && [bot, ...rivals].every(({ kind }) => kind === "built-in");
  const play = (): Promise<void> =>
    inThreads
      ? playInWorker(job, tally)
      : playHere(job, { arena, contest, tally }, { timeoutMs, transcript });
  // A transcript is written as it happens, and is to be read from top to bottom.
  const jobs = transcript ? 1 : (given(JOBS) ?? availableParallelism());
  await Promise.all(Array.from({ length: Math.min(schedule.count, jobs) }, play));
  stopProgress();

  const run = { bot: botName(bot), against: rivals.map(botName), seed };
  const report = reportOf(arena, contest, run, tally);
  const record = report.worst ? records?.pathOf(report.worst.number) : undefined;
  if (settings.get(JSON_OUTPUT)) {
    const worst = report.worst && { ...report.worst, record: record ?? null };
    printJson({ ...report, worst }, 2);
  } else printReport(report, record, ascii);
}

function measuredBot({ rulebook }: AnyArena, settings: Settings): BotChoice {
  const commands = settings.get(EXEC);
  const command = commands.at(-1);
  if (commands.length > 1) {
    warn(
      "Only the last --exec plays. For two programs to meet, give one as --against exec:COMMAND.",
    );
  }
  const bot = command === undefined ? settings.get(BOT) : ({ kind: "program", command } as const);
  if (bot) return bot;
  const names = rulebook.bots.map(({ name }) => name).join(", ");
  throw new UsageProblem(`Name a bot with --bot (one of ${names}), or a program with --exec.`);
}

/** The arena's options for the game's rule flags, with any files that they name read. */
export async function chosenRules(
  game: Playable,
  arena: AnyArena,
  settings: Settings,
): Promise<AnyOptions> {
  let wanted: unknown;
  await runOwnVisit({ plain: true }, async (visit) => {
    wanted = await arenaOf(game).options(settings, new UserTexts(visit));
  });
  return checked(arena.optionsSchema, wanted, "The choice of rules");
}

function printReport(report: FullReport, record: string | undefined, ascii: boolean): void {
  const text = `${reportLines(report, record).join("\n")}\n`;
  process.stdout.write(
    ascii ? printableLines(text.replaceAll("±", "+/-"), toAscii) : printableLines(text),
  );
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
