// How hard the process is working.

import { createHistogram } from "node:perf_hooks";

/** Players begin to notice about here. */
export const LATE_MS = 25;
const MICROSECONDS = 1000;
const MEGABYTE = 1e6;

export interface TickReport {
  readonly count: number;
  /** How many were `LATE_MS` late, or more. */
  readonly late: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly worstMs: number;
}

/** It takes the same memory however many ticks it has heard of. */
export class TickMeter {
  readonly #lateness = createHistogram({ figures: 3 });
  #late = 0;

  record(lateMs: number): void {
    // A histogram takes whole numbers from 1.
    this.#lateness.record(Math.max(1, Math.round(lateMs * MICROSECONDS)));
    if (lateMs >= LATE_MS) this.#late++;
  }

  report(): TickReport {
    const at = (percentile: number): number =>
      toTenths(this.#lateness.percentile(percentile) / MICROSECONDS);
    const { count } = this.#lateness;
    return { count, late: this.#late, medianMs: at(50), p99Ms: at(99), worstMs: at(100) };
  }
}

export interface ProcessReport {
  readonly uptimeSeconds: number;
  readonly cpuSeconds: number;
  /** Resident memory is that of all threads, and the heap is the main thread's. */
  readonly memory: { readonly rssMb: number; readonly peakRssMb: number; readonly heapMb: number };
}

export function processReport(): ProcessReport {
  const { rss, heapUsed } = process.memoryUsage();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  return {
    uptimeSeconds: toTenths(process.uptime()),
    cpuSeconds: toTenths((userCPUTime + systemCPUTime) / 1e6),
    memory: {
      rssMb: toTenths(rss / MEGABYTE),
      peakRssMb: toTenths(Math.max(rss, maxRSS * 1024) / MEGABYTE),
      heapMb: toTenths(heapUsed / MEGABYTE),
    },
  };
}

function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}
