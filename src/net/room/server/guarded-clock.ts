import { type Clock, Timers } from "../../../engine/clock.ts";

/** Timers of which one that throws is reported, and ends nothing else. */
export class GuardedClock extends Timers {
  constructor(clock: Clock, onFault: (error: unknown) => void) {
    super(clock, (action) => {
      try {
        action();
      } catch (error) {
        onFault(error);
      }
    });
  }
}
