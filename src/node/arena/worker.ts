// Threads that each play a built-in bot until the job's games run out.

import { parentPort, Worker, workerData } from "node:worker_threads";
import { arenaOf, gameOf } from "../../app/catalogue.ts";
import { findBot } from "../../engine/agents.ts";
import { functionEntrant } from "../../engine/arena/entrant.ts";
import { refereeGame } from "../../engine/arena/referee.ts";
import { Tally, type TallyData } from "../../engine/arena/tally.ts";
import { Problem } from "../../engine/problem.ts";
import { type Job, playJob } from "./job.ts";

/** An error loses its class between threads, so a `Problem` is sent as its message. */
type WorkerResult = { readonly tally: TallyData } | { readonly problem: string };

/** The thread runs this same program, which then calls `workInThread`. */
export async function playInWorker(job: Job, tally: Tally): Promise<void> {
  const result = await new Promise<WorkerResult>((resolve, reject) => {
    new Worker(import.meta.filename, { workerData: job, env: { PARLOR_ARENA_THREAD: "1" } })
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
    const contest = await arena.contest(job.options);
    const bot = findBot(arena.rulebook, job.bot).create(contest.briefing);
    const tally = new Tally(job.measures);
    const run = { rulebook: arena.rulebook, contest, seed: job.seed };
    const entrant = functionEntrant(bot, tally.times, () => performance.now());
    await playJob(job, tally, (index) => refereeGame(run, index, entrant));
    return { tally: tally.data };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.message };
    throw error;
  }
}
