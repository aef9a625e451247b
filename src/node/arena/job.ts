// An arena run, as every thread sees it. Games are handed out one at a time from a shared counter.

import path from "node:path";
import { recordText } from "../../app/files/record-file.ts";
import type { ArenaGame } from "../../engine/arena/referee.ts";
import type { Tally } from "../../engine/arena/tally.ts";
import { Problem } from "../../engine/problem.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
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
  readonly options: AnyOptions;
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

/** Plays games that nobody else has taken, until none are left. */
export async function playJob(
  job: Job,
  tally: Tally,
  play: (index: number) => Promise<ArenaGame<AnyTypes>>,
): Promise<void> {
  for (;;) {
    const index = Atomics.add(job.counters, STARTED, 1);
    if (index >= job.measures.length) return;
    const played = await play(index);
    tally.add(played);
    keepRecord(job, played);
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

function keepRecord(job: Job, played: ArenaGame<AnyTypes>): void {
  const file = recordPath(job, played.index + 1);
  if (!file) return;
  if (!mayReplace(file))
    throw new Problem(`--record will not replace ${file}, which is not a record.`);
  try {
    writeWhole(file, recordText(played.record(job.bot)));
  } catch (error) {
    throw new Problem(`Cannot write ${file}: ${explain(error)}.`);
  }
}
