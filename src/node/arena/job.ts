// An arena run, as every thread sees it. Games are handed out one at a time from a shared counter.

import type { ArenaGame } from "../../engine/arena/referee.ts";
import type { Tally } from "../../engine/arena/tally.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import { RecordFolder, type RecordPlan } from "./record-folder.ts";

const STARTED = 0;
const FINISHED = 1;

/** Plain data and shared memory, so that it can be sent to a worker. */
export interface Job {
  readonly game: string;
  readonly bot: string;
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

/** Plays games that nobody else has taken, until none are left. */
export async function playJob(
  job: Job,
  tally: Tally,
  play: (index: number) => Promise<ArenaGame<AnyTypes>>,
): Promise<void> {
  const records = job.records && new RecordFolder(job.records);
  for (;;) {
    const index = Atomics.add(job.counters, STARTED, 1);
    if (index >= job.measures.length) return;
    const played = await play(index);
    tally.add(played);
    records?.keep(index + 1, played.record(job.bot));
    Atomics.add(job.counters, FINISHED, 1);
  }
}
