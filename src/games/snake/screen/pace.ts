// How long a step takes, and the timer that keeps to it.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { Direction } from "../rules/grid.ts";
import type { SnakeView } from "../rules/types.ts";

const SLOWEST_STEPS_PER_SECOND = 4;
const RATIO_BETWEEN_SPEEDS = 1.2;
/** The pace nears this much above the starting one, and is halfway there after so many meals. */
const MOST_QUICKENING = 0.4;
const MEALS_TO_HALFWAY = 50;
/** A cell one column wide is twice as tall as it is wide. */
const NARROW_CELL_TIME = { up: 1.6, down: 1.6, left: 0.8, right: 0.8 } as const;
/** Lateness up to this share of a wait is the timer's own, and is made up. More is a stall. */
const MOST_LATENESS = 0.5;

/** What the autopilot's speed keys go through, in steps a second. */
export const WATCHING_RATES = [2, 5, 10, 20, 50, 100, 250, 500, 1000, 2500, 5000, 10_000];

export function stepsPerSecond({ speed, eaten }: Pick<SnakeView, "speed" | "eaten">): number {
  const quickening = (MOST_QUICKENING * eaten) / (eaten + MEALS_TO_HALFWAY);
  return SLOWEST_STEPS_PER_SECOND * RATIO_BETWEEN_SPEEDS ** (speed - 1) * (1 + quickening);
}

export function stepMs(rate: number, heading: Direction, cellWidth: number): number {
  return (1000 / rate) * (cellWidth === 1 ? NARROW_CELL_TIME[heading] : 1);
}

/** Counts each wait from when the last beat was due, so that it neither drifts nor rushes. */
export class Metronome {
  readonly #clock: Clock;
  readonly #beat: () => number | undefined;
  #cancel: Cancel | undefined;

  /** `beat` returns the time until the next one, or undefined to stop. */
  constructor(clock: Clock, beat: () => number | undefined) {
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
    this.#cancel = this.#clock.after(due - this.#clock.now(), () => {
      this.#cancel = undefined;
      const wait = this.#beat();
      if (wait === undefined) return;
      const now = this.#clock.now();
      this.#beatAt((now - due > wait * MOST_LATENESS ? now : due) + wait);
    });
  }
}
