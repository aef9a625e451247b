import { expect, test } from "vitest";
import { stepsPerSecond } from "./pace.ts";

test("the pace rises with the speed setting, and gently with every meal", () => {
  const pace = (speed, eaten) => stepsPerSecond({ speed, eaten });
  expect(pace(10, 0)).toBeGreaterThan(4 * pace(1, 0));
  expect(pace(5, 1)).toBeGreaterThan(pace(5, 0));
  expect(pace(5, 1500)).toBeLessThan(1.5 * pace(5, 0));
});
