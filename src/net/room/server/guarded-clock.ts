import type { Cancel, Clock } from "../../../engine/clock.ts";

/** The room's timers. One that throws is reported and ends nothing else, and all stop together. */
export class GuardedClock implements Clock {
  readonly #clock: Clock;
  readonly #onFault: (error: unknown) => void;
  #waiting: Set<Cancel> | undefined = new Set();

  constructor(clock: Clock, onFault: (error: unknown) => void) {
    this.#clock = clock;
    this.#onFault = onFault;
  }

  now(): number {
    return this.#clock.now();
  }

  after(ms: number, action: () => void): Cancel {
    if (!this.#waiting) return () => {};
    const cancel = this.#clock.after(ms, () => {
      this.#waiting?.delete(cancel);
      try {
        action();
      } catch (error) {
        this.#onFault(error);
      }
    });
    this.#waiting.add(cancel);
    return () => {
      this.#waiting?.delete(cancel);
      cancel();
    };
  }

  stop(): void {
    for (const cancel of this.#waiting ?? []) cancel();
    this.#waiting = undefined;
  }
}
