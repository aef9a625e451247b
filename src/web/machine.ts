import type { Machine } from "../app/ports.ts";
import type { Clock } from "../engine/clock.ts";

export const browserClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

export const browserMachine: Machine = {
  date: () => new Date(),
  secureBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
  async decode(bytes, encoding) {
    try {
      return new TextDecoder(encoding).decode(bytes);
    } catch {
      return undefined;
    }
  },
};
