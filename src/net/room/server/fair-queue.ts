// Shares the room's one thread. However many connections have requests, ticks get their turn every
// few milliseconds, and a client that asks little goes ahead of all those that ask much.

import type { Clock } from "../../../engine/clock.ts";
import { STINT_MS } from "./limits.ts";

/** A request that took longer was waiting for something, and not working. */
const MOST_CHARGED_MS = 50;

interface Waiting {
  /** How long its client has been served, on a scale that all share. The least goes first. */
  readonly servedMs: number;
  go(): void;
}

export class FairQueue {
  readonly #clock: Clock;
  readonly #servedMs = new WeakMap<object, number>();
  readonly #line: Waiting[] = [];
  /** Where the scale stands. A client that has been quiet starts from here, and saves nothing up. */
  #levelMs = 0;
  #stintSince: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Does `work` when this client's turn comes, and gives the time that it is charged for. */
  async serve(client: object, work: () => Promise<void>): Promise<number> {
    const servedMs = Math.max(this.#levelMs, this.#servedMs.get(client) ?? 0);
    await new Promise<void>((go) => {
      const place = this.#line.findLastIndex((other) => other.servedMs < servedMs) + 1;
      this.#line.splice(place, 0, { servedMs, go });
      if (this.#line.length === 1) this.#callNext();
    });
    const since = this.#clock.now();
    await work();
    const tookMs = Math.min(this.#clock.now() - since, MOST_CHARGED_MS);
    this.#servedMs.set(client, servedMs + tookMs);
    this.#callNext();
    return tookMs;
  }

  #callNext(): void {
    const [next] = this.#line;
    if (!next) return;
    this.#stintSince ??= this.#beginStint();
    if (this.#clock.now() - this.#stintSince > STINT_MS) return;
    this.#line.shift();
    this.#levelMs = next.servedMs;
    next.go();
  }

  /** Its timer also moves the line on past work that is waiting for something, as at the gate. */
  #beginStint(): number {
    this.#clock.after(0, () => {
      this.#stintSince = undefined;
      this.#callNext();
    });
    return this.#clock.now();
  }
}
