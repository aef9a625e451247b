// An arena run, as every thread sees it. Games are handed out one at a time from a shared counter.

import type { Arena, Contest } from "../../engine/arena/contest.ts";
import type { MoveTimes } from "../../engine/arena/move-times.ts";
import { refereeGame } from "../../engine/arena/referee.ts";
import { gameAt, type Schedule } from "../../engine/arena/schedule.ts";
import { Tally } from "../../engine/arena/tally.ts";
import { type BotChoice, botName, botText, publicNames } from "../../engine/bot-choice.ts";
import type { Player } from "../../engine/record.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import type { OpenEntrant } from "./open-entrant.ts";
import { RecordFolder, type RecordPlan } from "./record-folder.ts";

const STARTED = 0;
const FINISHED = 1;

/** Plain data and shared memory, so that it can be sent to a worker. */
export interface Job {
  readonly game: string;
  readonly bot: BotChoice;
  readonly rivals: readonly BotChoice[];
  readonly schedule: Schedule;
  readonly seed: string;
  readonly options: AnyOptions;
  readonly records: RecordPlan | undefined;
  readonly measures: Float64Array;
  readonly counters: Int32Array;
}

export function sharedMemory(games: number): Pick<Job, "measures" | "counters"> {
  return {
    measures: new Float64Array(new SharedArrayBuffer(games * Float64Array.BYTES_PER_ELEMENT)),
    counters: new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)),
  };
}

export function gamesFinished(job: Job): number {
  return Atomics.load(job.counters, FINISHED);
}

export function tallyFor(job: Job): Tally {
  return new Tally(botName(job.bot), job.measures, job.schedule.first);
}

/** All that one thread, or one of the jobs within the main thread, needs to play. */
export interface Lane {
  readonly arena: Arena<AnyTypes, AnyOptions>;
  readonly contest: Contest<AnyTypes>;
  readonly tally: Tally;
  /** `times` is given for the bot that is being measured. */
  open(bot: BotChoice, times?: MoveTimes): Promise<OpenEntrant<AnyTypes>>;
  beforeGame?(number: number): Promise<void>;
}

/** Plays games that nobody else has taken, until none are left. */
export async function playJob(job: Job, lane: Lane): Promise<void> {
  const { arena, contest, tally } = lane;
  const deals = { rulebook: arena.rulebook, contest, seed: job.seed };
  const records = job.records && new RecordFolder(job.records);
  const entrant = await lane.open(job.bot, tally.times);
  const rivals = await Promise.all(
    job.rivals.map(async (bot) => ({ name: botName(bot), entrant: await lane.open(bot) })),
  );
  const players = [job.bot, ...job.rivals].map(
    (bot): Player => ({ kind: "bot", name: botText(bot) }),
  );
  const names = publicNames(players);
  for (let taken = take(job); taken < job.schedule.count; taken = take(job)) {
    const index = job.schedule.first + taken;
    const { deal, seat } = gameAt(job.schedule, index);
    if (lane.beforeGame) await lane.beforeGame(index + 1);
    const played = await refereeGame(deals, deal, entrant, seat, rivals, names);
    tally.add(index, played);
    records?.keep(index + 1, played.record(botName(job.bot)));
    Atomics.add(job.counters, FINISHED, 1);
  }
  await Promise.all([entrant.close?.(), ...rivals.map((rival) => rival.entrant.close?.())]);
}

function take(job: Job): number {
  return Atomics.add(job.counters, STARTED, 1);
}
