// An arena run, as every thread sees it. Games are handed out one at a time from a shared counter.

import path from "node:path";
import { recordText } from "../../app/files/record-file.ts";
import type { Arena, Contest } from "../../engine/arena/contest.ts";
import { Referee } from "../../engine/arena/referee.ts";
import type { Tally } from "../../engine/arena/tally.ts";
import { Problem } from "../../engine/problem.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { writeWhole } from "../files.ts";
import { mayReplace } from "../record-copies.ts";
import { explain } from "../system-error.ts";

const STARTED = 0;
const FINISHED = 1;

/** Plain data and shared memory, so that it can be sent to a worker. */
export interface Job {
  readonly game: string;
  readonly bot: string;
  readonly seed: string;
  readonly options: unknown;
  readonly recordFolder: string | undefined;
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

/** Yields games that nobody else has taken. Each must be played out before the next is asked for. */
export function* gamesOf(
  job: Job,
  arena: Arena,
  contest: Contest<GameTypes>,
  tally: Tally,
): Generator<Referee<GameTypes>> {
  for (;;) {
    const index = Atomics.add(job.counters, STARTED, 1);
    if (index >= job.measures.length) return;
    const referee = new Referee(arena.rulebook, contest, job.seed, index);
    yield referee;
    tally.add(referee);
    keepRecord(job, referee);
    Atomics.add(job.counters, FINISHED, 1);
  }
}

export function recordPath(
  { recordFolder, game, measures }: Job,
  number: number,
): string | undefined {
  const name = `${game}-${String(number).padStart(String(measures.length).length, "0")}.json`;
  return recordFolder && path.join(recordFolder, name);
}

function keepRecord(job: Job, referee: Referee<GameTypes>): void {
  const file = recordPath(job, referee.index + 1);
  if (!file) return;
  if (!mayReplace(file))
    throw new Problem(`--record will not replace ${file}, which is not a record.`);
  try {
    writeWhole(file, recordText(referee.record(job.bot)));
  } catch (error) {
    throw new Problem(`Cannot write ${file}: ${explain(error)}.`);
  }
}
