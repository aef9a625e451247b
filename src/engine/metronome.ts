import type { Cancel, Clock } from "./clock.ts";

/** Lateness up to this share of a wait is the timer's own, and is made up. More is a stall. */
const MOST_LATENESS = 0.5;

/** Counts each wait from when the last beat was due, so that it neither drifts nor rushes. */
export class Metronome {
  readonly #clock: Clock;
  readonly #beat: (lateMs: number) => number | undefined;
  #cancel: Cancel | undefined;

  /** `beat` returns the time until the next one, or undefined to stop. */
  constructor(clock: Clock, beat: (lateMs: number) => number | undefined) {
    this.#clock = clock;
    this.#beat = beat;
  }

  get running(): boolean {
    return this.#cancel !== undefined;
  }

  start(firstWait: number): void {
    this.stop();
    this.#beatAt(this.#clock.now() + firstWait);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #beatAt(due: number): void {
    const cancel = this.#clock.after(due - this.#clock.now(), () => {
      const wait = this.#beat(Math.max(0, this.#clock.now() - due));
      // The beat itself may have stopped the metronome, or started it afresh.
      if (this.#cancel !== cancel) return;
      const now = this.#clock.now();
      if (wait === undefined) this.stop();
      else this.#beatAt((now - due > wait * MOST_LATENESS ? now : due) + wait);
    });
    this.#cancel = cancel;
  }
}
