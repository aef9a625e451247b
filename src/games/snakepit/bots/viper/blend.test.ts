import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blend, neededFor } from "./blend.ts";
import { BEYOND_ALL, SURE, WIN } from "./scores.ts";

describe("viper's blend of now and later", () => {
  it("prefers the line that is better on the way, when both end alike", () => {
    expect(blend(700, 0)).toBe(100);
    expect(blend(-700, 0)).toBe(-100);
  });

  it("leaves a won or lost game as it is", () => {
    expect(blend(-SURE, WIN - 9)).toBe(WIN - 9);
    expect(blend(SURE, 9 - WIN)).toBe(9 - WIN);
  });

  it("knows the least that a line must score to reach a goal", () => {
    const within = (most) => fc.integer({ min: -most, max: most });
    const goals = fc.oneof(within(BEYOND_ALL), fc.constantFrom(-SURE, 1 - SURE, SURE, SURE + 1));
    fc.assert(
      fc.property(within(SURE), goals, (now, goal) => {
        const needed = neededFor(now, goal);
        expect(blend(now, needed)).toBeGreaterThanOrEqual(goal);
        expect(blend(now, needed - 1)).toBeLessThan(goal);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
