import { expect, test } from "vitest";
import { FakeClock } from "../../test/support/stage.ts";
import { Thinker } from "./thinking.ts";

/** Thinks until it is hurried, a millisecond at a time, and then says for how long. */
function thinkFor(ms, stop) {
  const clock = new FakeClock();
  let spent = 0;
  function* endless() {
    do spent++;
    while (!(yield));
    return spent;
  }
  const slow = { now: () => spent, after: (wait, act) => clock.after(Math.max(wait, 6), act) };
  return { clock, move: new Thinker(slow).thinkFor(ms, endless(), stop) };
}

test("a bot thinks until its time is up, and leaves no timer", async () => {
  const { clock, move } = thinkFor(63, new AbortController().signal);
  await clock.advance(100);
  expect([await move, clock.timers.size]).toEqual([60, 0]);
});

test("it stops when the caller hangs up", async () => {
  const caller = new AbortController();
  const { clock, move } = thinkFor(63, caller.signal);
  await clock.advance(12);
  caller.abort();
  expect(await move).toBe(12);
});

test("it only glances for a caller who has hung up already", async () => {
  expect(await thinkFor(63, AbortSignal.abort()).move).toBe(1);
});
