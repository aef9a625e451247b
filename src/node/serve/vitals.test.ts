import { expect, test } from "vitest";
import { TickMeter } from "./vitals.ts";

test("ticks are counted by how late they were", () => {
  const meter = new TickMeter();
  expect(meter.report()).toEqual({ count: 0, late: 0, medianMs: 0, p99Ms: 0, worstMs: 0 });
  for (const lateMs of [-0.5, 0, ...Array(96).fill(2), 25, 40]) meter.record(lateMs);
  expect(meter.report()).toEqual({ count: 100, late: 2, medianMs: 2, p99Ms: 25, worstMs: 40 });
});
