import { expect, test } from "vitest";
import { FakeClock } from "../../../../test/support/stage.ts";
import { RequestPace } from "./request-pace.ts";

const SCHOOL = "203.0.113.9";
/** About what a browser asks for on its way into the room, with large files counted as several. */
const WAY_IN = 170;

function paced() {
  const clock = new FakeClock();
  const pace = new RequestPace(clock);
  const heard = { answers: 0, refusals: 0 };
  const ask = ({ socket = {}, address = SCHOOL, bytes = 0 } = {}, next = () => {}) =>
    pace.take({
      socket,
      address,
      bytes,
      answer() {
        heard.answers++;
        next();
      },
      refuse: () => heard.refusals++,
    });
  /** Asks again a millisecond after each answer. */
  const keepAsking = (times, request = () => ({})) =>
    new Promise((resolve) => {
      const again = (left) =>
        ask(request(), () => (left > 1 ? clock.after(1, () => again(left - 1)) : resolve()));
      again(times);
    });
  return { clock, heard, ask, keepAsking };
}

const times = (count, action) => Array.from({ length: count }, () => action());

test("one socket is answered 300 times at once, and then 50 times a second", async () => {
  const { clock, heard, ask } = paced();
  const socket = {};
  times(400, () => ask({ socket }));
  expect(heard.answers).toBe(300);
  // Another at its address does not wait behind it.
  ask();
  expect(heard.answers).toBe(301);
  await clock.advance(1000);
  expect(heard).toEqual({ answers: 351, refusals: 0 });
});

test("each 32 KiB of a file counts as one more request", () => {
  const { heard, ask } = paced();
  const socket = {};
  times(8, () => ask({ socket, bytes: 110 * 32 * 1024 }));
  expect(heard.answers).toBe(3);
  times(8, () => ask({ bytes: 110 * 32 * 1024 }));
  expect(heard.answers).toBe(5);
});

test("an address is answered 500 times at once, and then 3,000 times a second", async () => {
  const { clock, heard, ask } = paced();
  times(2000, ask);
  expect(heard.answers).toBeCloseTo(500, -1);
  await clock.advance(100);
  expect(heard.answers).toBeCloseTo(800, -1);
});

test("past 2,048 waiting, an IPv6 /64 is refused, and nobody else waits", async () => {
  const { clock, heard, ask } = paced();
  for (let host = 0; host < 3000; host++) ask({ address: `2001:db8::${host}` });
  const { answers, refusals } = heard;
  expect(answers + refusals).toBe(3000 - 2048);
  ask();
  expect(heard.answers).toBe(answers + 1);
  await clock.advance(1000);
  expect(heard).toEqual({ answers: answers + 1 + 2048, refusals });
});

test("requests that are given up are not answered, and keep nobody waiting", async () => {
  const { clock, heard, ask } = paced();
  const socket = {};
  const cancels = [...times(400, () => ask({ socket })), ...times(2000, ask)];
  const { answers } = heard;
  for (const cancel of cancels) cancel();
  ask();
  await clock.advance(1);
  expect(heard.answers).toBe(answers + 1);
  await clock.advance(10_000);
  expect(heard.answers).toBe(answers + 1);
});

test("a class of 300 at one address, with six sockets each, is in within 20 seconds", () => {
  // Timers are run by hand, since there are thousands.
  let [now, next] = [0, undefined];
  const after = (ms, action) => {
    next = { at: now + ms, action };
    return () => {};
  };
  const pace = new RequestPace({ now: () => now, after });
  const heard = { answers: 0, refusals: 0 };
  const idle = times(300 * 6, () => ({ left: Math.ceil(WAY_IN / 6) }));
  while (idle.length > 0 || next) {
    for (const socket of idle.splice(0)) {
      const answer = () => {
        heard.answers++;
        if (--socket.left > 0) idle.push(socket);
      };
      pace.take({ socket, address: SCHOOL, bytes: 0, answer, refuse: () => heard.refusals++ });
    }
    const due = next;
    next = undefined;
    now = due?.at ?? now;
    due?.action();
  }
  expect(heard).toEqual({ answers: 300 * 6 * 29, refusals: 0 });
  expect(now).toBeLessThan(20_000);
});

test("behind a proxy, where each request has a new socket, a flood lets a classmate in", async () => {
  const { clock, heard, keepAsking } = paced();
  void keepAsking(Number.POSITIVE_INFINITY, () => ({ bytes: 2_500_000 }));
  await clock.advance(100);
  let areIn = false;
  void Promise.all(times(6, () => keepAsking(Math.ceil(WAY_IN / 6)))).then(() => {
    areIn = true;
  });
  await clock.advance(1000);
  expect([areIn, heard.refusals]).toEqual([true, 0]);
});
