// A bot that thinks for long does so in slices, so that frames and keys can come in between.

import type { Clock } from "./clock.ts";
import type { Bot, GameTypes, SlicedBot, Thinking } from "./rules.ts";

/** The longest that all bots together keep the thread, but for the slice in hand. */
const STINT_MS = 6;

/** Thinks to the end without a break. */
export function finished<Move>(thinking: Thinking<Move>, isHurried = false): Move {
  let slice = thinking.next(isHurried);
  while (!slice.done) slice = thinking.next(isHurried);
  return slice.value;
}

/** For a bot that is too quick to need slices. */
export function inOneSlice<T extends GameTypes>(bot: Bot<T>): SlicedBot<T> {
  return function* (view, random) {
    yield;
    return bot(view, random);
  };
}

interface Job {
  isHurried: boolean;
  /** Takes one more slice, and says whether that was the last. */
  advance(): boolean;
}

/** Shares the time between frames among the bots at one table. */
export class Thinker {
  readonly #clock: Clock;
  /** In the order in which they get their next slice. */
  readonly #jobs = new Set<Job>();
  #isStintDue = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Nothing is thought before it returns. If `signal` aborts, the promise never settles. */
  think<Move>(thinking: Thinking<Move>, signal: AbortSignal): Promise<Move> {
    return new Promise((resolve, reject) => {
      const job: Job = {
        isHurried: false,
        advance() {
          if (signal.aborted) return true;
          try {
            const slice = thinking.next(job.isHurried);
            if (slice.done) resolve(slice.value);
            return slice.done === true;
          } catch (error) {
            reject(error);
            return true;
          }
        },
      };
      this.#jobs.add(job);
      this.#schedule();
    });
  }

  /** Gives the best move that this one bot has after `ms`, or as soon as `stop` aborts. */
  async thinkFor<Move>(ms: number, thinking: Thinking<Move>, stop: AbortSignal): Promise<Move> {
    const slices = new AbortController();
    let best: { readonly move: Move } | undefined;
    const noted = function* (): Thinking<void> {
      best = { move: yield* thinking };
    };
    let cancel = (): void => {};
    await new Promise((resolve, reject) => {
      cancel = this.#clock.after(ms, () => resolve(undefined));
      if (stop.aborted) resolve(undefined);
      stop.addEventListener("abort", resolve);
      this.think(noted(), slices.signal).then(resolve, reject);
    }).finally(() => {
      cancel();
      slices.abort();
    });
    return best ? best.move : finished(thinking, true);
  }

  /** Asks every bot for the best move that it has, starting with a stint at once. */
  hurry(): void {
    const unhurried = [...this.#jobs].filter((job) => !job.isHurried);
    for (const job of unhurried) job.isHurried = true;
    if (unhurried.length > 0) this.#work();
  }

  #schedule(): void {
    if (this.#isStintDue) return;
    this.#isStintDue = true;
    this.#clock.after(0, () => {
      this.#isStintDue = false;
      this.#work();
    });
  }

  #work(): void {
    const end = this.#clock.now() + STINT_MS;
    // A job that is put back goes to the end of the set, where this loop comes to it again.
    for (const job of this.#jobs) {
      if (this.#clock.now() >= end) break;
      this.#jobs.delete(job);
      if (!job.advance()) this.#jobs.add(job);
    }
    if (this.#jobs.size > 0) this.#schedule();
  }
}
