export type Cancel = () => void;

/** Time as the host tells it, so that tests need no real clock. */
export interface Clock {
  /** Milliseconds from an arbitrary start. It never runs backwards. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

/** Timers that end together, as a screen's do. */
export class Timers implements Clock {
  readonly #clock: Clock;
  readonly #run: (action: () => void) => void;
  #waiting: Set<Cancel> | undefined = new Set();

  /** Each action that falls due is handed to `run`. */
  constructor(clock: Clock, run = (action: () => void): void => action()) {
    this.#clock = clock;
    this.#run = run;
  }

  readonly now = (): number => this.#clock.now();

  readonly after = (ms: number, action: () => void): Cancel => {
    if (!this.#waiting) return () => {};
    const cancel = this.#clock.after(ms, () => {
      this.#waiting?.delete(cancel);
      this.#run(action);
    });
    this.#waiting.add(cancel);
    return () => {
      this.#waiting?.delete(cancel);
      cancel();
    };
  };

  /** Cancels them all, and any that are set from now on. */
  end(): void {
    for (const cancel of this.#waiting ?? []) cancel();
    this.#waiting = undefined;
  }
}
