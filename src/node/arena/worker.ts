// A thread that plays a built-in bot until the job's games run out.

import { parentPort, workerData } from "node:worker_threads";
import { gameOf } from "../../app/catalogue.ts";
import { playWithBot } from "../../engine/arena/play-with-bot.ts";
import { Tally, type TallyData } from "../../engine/arena/tally.ts";
import { findBot } from "../../engine/bots.ts";
import { Problem } from "../../engine/problem.ts";
import { gamesOf, type Job } from "./job.ts";

/** An error loses its class between threads, so a `Problem` is sent as its message. */
export type WorkerResult = { readonly tally: TallyData } | { readonly problem: string };

async function work(job: Job): Promise<WorkerResult> {
  try {
    const arena = await gameOf(job).arena.load();
    const contest = await arena.contest(job.options);
    const bot = findBot(arena.rulebook, job.bot).create(contest.briefing);
    const tally = new Tally(job.measures);
    for (const referee of gamesOf(job, arena, contest, tally)) {
      playWithBot(referee, bot, tally.times, () => performance.now());
    }
    return { tally: tally.data };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.message };
    throw error;
  }
}

void work(workerData).then((result) => parentPort?.postMessage(result));
