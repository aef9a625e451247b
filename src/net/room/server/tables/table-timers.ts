import type { Cancel, Clock } from "../../../../engine/clock.ts";

/** One table's timers. They all end with it, and a fault in one reaches no other table. */
export class TableTimers implements Clock {
  readonly #clock: Clock;
  readonly #failed: (error: unknown) => void;
  readonly #pending = new Map<unknown, Cancel>();
  #isClosed = false;

  constructor(clock: Clock, failed: (error: unknown) => void) {
    this.#clock = clock;
    this.#failed = failed;
  }

  now(): number {
    return this.#clock.now();
  }

  after(ms: number, action: () => void): Cancel {
    const key = Symbol();
    this.set(key, ms, action);
    return () => this.clear(key);
  }

  /** Replaces any timer that has this key. */
  set(key: unknown, ms: number, action: () => void): void {
    this.clear(key);
    if (this.#isClosed) return;
    const cancel = this.#clock.after(ms, () => {
      this.#pending.delete(key);
      try {
        action();
      } catch (error) {
        this.#failed(error);
      }
    });
    this.#pending.set(key, cancel);
  }

  /** Leaves it as it is, if one with this key is on its way. */
  setOnce(key: unknown, ms: number, action: () => void): void {
    if (!this.#pending.has(key)) this.set(key, ms, action);
  }

  clear(key: unknown): void {
    this.#pending.get(key)?.();
    this.#pending.delete(key);
  }

  close(): void {
    this.#isClosed = true;
    for (const key of this.#pending.keys()) this.clear(key);
  }
}
