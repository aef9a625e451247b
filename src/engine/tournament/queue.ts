import type { Pairing } from "./schedule.ts";

/** Shares games among jobs, keeping each job with the same bots for as long as it can. */
export class GameQueue<Game extends Pairing> {
  /** Runs of games with one seating. Both lists are backwards, so that the next is popped. */
  readonly #waiting: Game[][] = [];
  readonly #byJob = new Map<number, Game[]>();

  constructor(games: readonly Game[]) {
    for (const game of games.toReversed()) {
      const run = this.#waiting.at(-1);
      if (run && String(run[0]?.bots) === String(game.bots)) run.push(game);
      else this.#waiting.push([game]);
    }
  }

  /** Undefined when every game has been given out. */
  next(job: number): Game | undefined {
    if (!this.#byJob.get(job)?.length) this.#byJob.set(job, this.#waiting.pop() ?? this.#share());
    return this.#byJob.get(job)?.pop();
  }

  /** At the end, an idle job takes the later half of the longest run. */
  #share(): Game[] {
    const [longest = []] = [...this.#byJob.values()].sort((a, b) => b.length - a.length);
    return longest.splice(0, Math.ceil(longest.length / 2));
  }
}
