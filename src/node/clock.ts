import type { Clock } from "../engine/clock.ts";

export const systemClock: Clock = {
  // `performance.now()` would load a module at start-up.
  now: () => process.uptime() * 1000,
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};
