import { expect, test } from "vitest";
import { Metronome } from "./metronome.ts";

/** The times of beats 100 ms apart, on a clock whose timers fire late by the given amounts. */
function beats(lateness) {
  let now = 0;
  let timer = { at: 0, action() {} };
  const clock = {
    now: () => now,
    after(ms, action) {
      timer = { at: now + ms, action };
      return () => {};
    },
  };
  new Metronome(clock, () => 100).start(100);
  return lateness.map((late) => {
    now = timer.at + late;
    timer.action();
    return now;
  });
}

test("late timers do not add up", () => {
  expect(beats([7, 7, 7, 7])).toEqual([107, 207, 307, 407]);
});

test("after a stall the next step takes its full time", () => {
  expect(beats([0, 950, 0, 0])).toEqual([100, 1150, 1250, 1350]);
});
