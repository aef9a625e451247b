// Threads that each play built-in bots until the job's games run out.

import { parentPort, Worker, workerData } from "node:worker_threads";
import { arenaOf, gameOf } from "../../app/catalogue.ts";
import { contestAgainst } from "../../engine/arena/schedule.ts";
import type { Tally, TallyData } from "../../engine/arena/tally.ts";
import { botName } from "../../engine/bot-choice.ts";
import { Problem } from "../../engine/problem.ts";
import { type Job, type Lane, playJob, tallyFor } from "./job.ts";
import { openBuiltIn } from "./open-entrant.ts";

/** An error loses its class between threads, so a `Problem` is sent as its message. */
type WorkerResult = { readonly tally: TallyData } | { readonly problem: string };

/** The thread runs this same program, which then calls `workInThread`. */
export async function playInWorker(job: Job, tally: Tally): Promise<void> {
  const result = await new Promise<WorkerResult>((resolve, reject) => {
    new Worker(import.meta.filename, { workerData: job, env: { PARLOR_THREAD: "arena" } })
      .on("message", resolve)
      .on("error", reject);
  });
  if ("problem" in result) throw new Problem(result.problem);
  tally.merge(result.tally);
}

export async function workInThread(): Promise<void> {
  parentPort?.postMessage(await work(workerData));
}

async function work(job: Job): Promise<WorkerResult> {
  try {
    const arena = await arenaOf(gameOf(job)).load();
    const contest = await contestAgainst(arena, job.options, job.rivals.length);
    const tally = tallyFor(job);
    const open: Lane["open"] = async (bot, times) =>
      openBuiltIn(arena, botName(bot), { briefing: contest.briefing, times });
    await playJob(job, { arena, contest, tally, open });
    return { tally: tally.data };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.message };
    throw error;
  }
}
