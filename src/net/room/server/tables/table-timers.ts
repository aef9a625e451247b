import type { Cancel } from "../../../../engine/clock.ts";
import { GuardedClock } from "../guarded-clock.ts";

/** One table's timers. They all end with it, and a fault in one reaches no other table. */
export class TableTimers extends GuardedClock {
  readonly #byKey = new Map<unknown, Cancel>();

  /** Replaces any timer that has this key. */
  set(key: unknown, ms: number, action: () => void): void {
    this.clear(key);
    const cancel = this.after(ms, () => {
      this.#byKey.delete(key);
      action();
    });
    this.#byKey.set(key, cancel);
  }

  /** Leaves it as it is, if one with this key is on its way. */
  setOnce(key: unknown, ms: number, action: () => void): void {
    if (!this.#byKey.has(key)) this.set(key, ms, action);
  }

  clear(key: unknown): void {
    this.#byKey.get(key)?.();
    this.#byKey.delete(key);
  }
}
