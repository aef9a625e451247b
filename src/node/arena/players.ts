// The two ways to fill a seat in the arena. Each plays games from the job until none are left.

import path from "node:path";
import { Worker } from "node:worker_threads";
import type { Arena, Contest } from "../../engine/arena/contest.ts";
import type { MoveTimes } from "../../engine/arena/move-times.ts";
import { BOT_PROTOCOL } from "../../engine/arena/protocol.ts";
import type { Referee } from "../../engine/arena/referee.ts";
import type { Tally } from "../../engine/arena/tally.ts";
import { Problem } from "../../engine/problem.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { BotFault, BotProcess } from "./bot-process.ts";
import { gamesOf, type Job } from "./job.ts";
import type { WorkerResult } from "./worker.ts";

const START_UP_MS = 10_000;
const MOST_FALSE_STARTS = 3;

export async function playInWorker(job: Job, tally: Tally): Promise<void> {
  const result = await new Promise<WorkerResult>((resolve, reject) => {
    new Worker(path.join(import.meta.dirname, "arena-worker.cjs"), { workerData: job })
      .on("message", resolve)
      .on("error", reject);
  });
  if ("problem" in result) throw new Problem(result.problem);
  tally.merge(result.tally);
}

/** Plays with an outside program: one process for many games, and a new one after any fault. */
export class ProgramPlayer {
  readonly #job: Job;
  readonly #contest: Contest<GameTypes>;
  readonly #timeoutMs: number;
  #process: BotProcess | undefined;
  #hasAnswered = false;
  /** Undefined once any process of this program has answered. */
  #falseStarts: number | undefined = 0;

  constructor(job: Job, contest: Contest<GameTypes>, timeoutMs: number) {
    this.#job = job;
    this.#contest = contest;
    this.#timeoutMs = timeoutMs;
  }

  async playAll(arena: Arena, tally: Tally): Promise<void> {
    for (const referee of gamesOf(this.#job, arena, this.#contest, tally)) {
      try {
        await this.#playOne(referee, tally.times);
      } catch (error) {
        if (!(error instanceof BotFault)) throw error;
        referee.forfeit(error.message);
        this.#process?.kill();
        this.#process = undefined;
        if (this.#falseStarts !== undefined) this.#falseStarts++;
      }
    }
    await this.#process?.dismiss();
  }

  async #playOne(referee: Referee<GameTypes>, times: MoveTimes): Promise<void> {
    const { match } = referee;
    const bot = this.#process ?? this.#start();
    bot.send({ type: "start", seed: referee.botSeed() });
    while (!referee.isOver) {
      bot.send({ type: "turn", movesPlayed: match.moves.length, view: referee.view() });
      const asked = performance.now();
      const move = await bot.reply(this.#timeoutMs + (this.#hasAnswered ? 0 : START_UP_MS));
      // The first answer includes the program's start, which is not thinking time.
      if (this.#hasAnswered) times.add(performance.now() - asked);
      this.#hasAnswered = true;
      this.#falseStarts = undefined;
      referee.play(move);
    }
    bot.send({ type: "end", won: referee.won, reason: match.outcome()?.reason ?? "" });
  }

  #start(): BotProcess {
    if ((this.#falseStarts ?? 0) >= MOST_FALSE_STARTS) {
      throw new BotFault(
        `was not started again, having failed ${MOST_FALSE_STARTS} times to make a first move.`,
      );
    }
    const { bot, game } = this.#job;
    this.#process = new BotProcess(bot);
    this.#hasAnswered = false;
    this.#process.send({
      type: "hello",
      protocol: BOT_PROTOCOL,
      game,
      briefing: this.#contest.briefing,
    });
    return this.#process;
  }
}
