import { SingleBar } from "cli-progress";
import type { Tally } from "../../engine/arena/tally.ts";
import type { Cancel } from "../../engine/clock.ts";
import { beforeExit, warn } from "../exit.ts";
import { gamesFinished, type Job } from "./job.ts";
import { forfeitLine } from "./report-text.ts";

const REFRESH_MS = 100;

/** Shows a bar on a terminal, and the first forfeit at once, so nobody waits on a broken bot. */
export function showProgress(job: Job, tally: Tally, ascii: boolean): Cancel {
  const bar = new SingleBar({
    format: "{bar} {value}/{total} games, {duration_formatted}",
    barCompleteChar: ascii ? "#" : "█",
    barIncompleteChar: ascii ? "." : "░",
    barsize: 30,
    clearOnComplete: true,
    // Otherwise it turns the terminal's wrapping off, which a killed process could not undo.
    linewrap: true,
  });
  const shows = process.stderr.isTTY && process.env.TERM !== "dumb";
  let hasWarned = false;
  if (shows) bar.start(job.measures.length, 0);
  const timer = setInterval(() => {
    const [forfeit] = [...tally.data.forfeits.first, ...tally.data.rivalForfeits.first];
    if (forfeit && !hasWarned) {
      hasWarned = true;
      if (shows) bar.stop();
      warn(forfeitLine(forfeit));
      if (shows) bar.start(job.measures.length, 0);
    }
    bar.update(gamesFinished(job));
  }, REFRESH_MS);
  const stop = (): void => {
    clearInterval(timer);
    bar.stop();
  };
  beforeExit(stop);
  return stop;
}
