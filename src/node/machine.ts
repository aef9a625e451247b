import { closeSync, existsSync, openSync, readSync } from "node:fs";
import type { Machine } from "../app/ports.ts";
import type { Clock } from "../engine/clock.ts";

const URANDOM = "/dev/urandom";

export const systemClock: Clock = {
  // `performance.now()` would load a module at start-up.
  now: () => process.uptime() * 1000,
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

export const nodeMachine: Machine = {
  date: () => new Date(),
  secureBytes,
  async decode(bytes, encoding) {
    const { default: iconv } = await import("iconv-lite");
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return iconv.encodingExists(encoding) ? iconv.decode(buffer, encoding) : undefined;
  },
};

/** Straight from the system where it can be: loading Node's crypto would delay the first frame. */
function secureBytes(length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  if (process.platform === "win32" || !existsSync(URANDOM)) return crypto.getRandomValues(bytes);
  const device = openSync(URANDOM, "r");
  const filled = readSync(device, bytes);
  closeSync(device);
  return filled === length ? bytes : crypto.getRandomValues(bytes);
}
