// Token buckets: so many at once, and then so many a second.

import type { Clock } from "../../../engine/clock.ts";

const MAX_KEYS = 10_000;

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export class Allowance {
  readonly #clock: Clock;
  readonly #msEach: number;
  readonly #burstMs: number;
  /** When all that was spent will have been earned back. */
  #fullAt = Number.NEGATIVE_INFINITY;

  constructor(clock: Clock, { burst, perSecond }: Rate) {
    this.#clock = clock;
    this.#msEach = 1000 / perSecond;
    this.#burstMs = burst * this.#msEach;
  }

  get isFull(): boolean {
    return this.#fullAt <= this.#clock.now();
  }

  /** How long until there is one to spend. */
  waitMs(): number {
    return Math.max(0, Math.round(this.#fullAt + this.#msEach - this.#burstMs - this.#clock.now()));
  }

  /** It may be overdrawn, which makes the next wait longer. */
  spend(amount = 1): void {
    this.#fullAt = Math.max(this.#fullAt, this.#clock.now()) + amount * this.#msEach;
  }

  /** Spends one, if there is one. */
  take(): boolean {
    if (this.waitMs() > 0) return false;
    this.spend();
    return true;
  }
}

/** One allowance for each address or member, in bounded memory. */
export class Allowances {
  readonly #clock: Clock;
  readonly #rate: Rate;
  readonly #byKey = new Map<string, Allowance>();
  /** Shared by all who come while too many others are being counted. */
  readonly #overflow: Allowance;
  #sweptAt = Number.NEGATIVE_INFINITY;

  constructor(clock: Clock, rate: Rate) {
    this.#clock = clock;
    this.#rate = rate;
    this.#overflow = new Allowance(clock, rate);
  }

  of(key: string): Allowance {
    const known = this.#byKey.get(key);
    if (known) return known;
    this.#sweep();
    if (this.#byKey.size >= MAX_KEYS) return this.#overflow;
    const allowance = new Allowance(this.#clock, this.#rate);
    this.#byKey.set(key, allowance);
    return allowance;
  }

  /** One that is full is no different from a new one. */
  #sweep(): void {
    const now = this.#clock.now();
    if (now - this.#sweptAt < 10_000) return;
    this.#sweptAt = now;
    for (const [key, allowance] of this.#byKey) {
      if (allowance.isFull) this.#byKey.delete(key);
    }
  }
}
