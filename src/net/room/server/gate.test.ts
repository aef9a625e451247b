import { expect, test } from "vitest";
import { FakeClock } from "../../../../test/support/stage.ts";
import { addressGroup } from "./address-group.ts";
import { Gate } from "./gate.ts";

const CLASS = "192.0.2.1";

async function gateAfterWrongGuesses(addressOf = () => CLASS) {
  const clock = new FakeClock();
  const gate = new Gate(clock, "482-913-7756");
  for (let guess = 0; guess < 20; guess++) {
    expect(await gate.check(addressOf(guess), "wrong")).toBe("wrong");
  }
  const timed = (address, guess) => gate.check(address, guess).then((is) => [is, clock.now()]);
  return { clock, gate, timed };
}

test("case, spaces and hyphens do not count in a code", async () => {
  const gate = new Gate(new FakeClock(), "Open-Sesame");
  expect(await gate.check(CLASS, " open sesame ")).toBe("right");
  expect(await gate.check(CLASS, "OPENSESAME")).toBe("right");
  expect(await gate.check(CLASS, "open-sesam")).toBe("wrong");
  expect(await gate.check(CLASS, "")).toBe("wrong");
});

test("after 20 wrong guesses, a right one is no quicker than a wrong one", async () => {
  for (const [guess, verdict] of [
    ["4829137756", "right"],
    ["0", "wrong"],
  ]) {
    const { clock, timed } = await gateAfterWrongGuesses();
    const answer = timed(CLASS, guess);
    await clock.advance(5000);
    expect(await answer).toEqual([verdict, 2000]);
  }
});

test("someone who never stops guessing holds up a class of 200 for four seconds", async () => {
  const { clock, gate, timed } = await gateAfterWrongGuesses();
  let guesses = 0;
  (async () => {
    while ((await gate.check(CLASS, "wrong")) === "wrong") guesses++;
  })();
  const pupils = Array.from({ length: 200 }, () => timed(CLASS, "482-913-7756"));
  await clock.advance(60_000);
  expect(await Promise.all(pupils)).toEqual(Array(200).fill(["right", 4000]));
  expect(guesses).toBe(30);
});

test("many guesses at once get no more answers, and the rest are turned away", async () => {
  const { clock, gate } = await gateAfterWrongGuesses();
  const answers = Array.from({ length: 1000 }, (_, guess) => gate.check(CLASS, `${guess}`));
  await clock.advance(8000);
  expect(await Promise.all(answers)).toEqual([
    ...Array(4).fill("wrong"),
    ...Array(996).fill("busy"),
  ]);
  expect(clock.timers.size).toBe(0);
});

test("an IPv6 network guesses as one, and holds up no other", async () => {
  const { clock, timed } = await gateAfterWrongGuesses((guess) => `2001:db8::${guess}`);
  const answers = [timed("2001:db8::ffff", "no"), timed("2001:db8:0:1::1", "no")];
  await clock.advance(5000);
  expect(await Promise.all(answers)).toEqual([
    ["wrong", 2000],
    ["wrong", 0],
  ]);
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["::FFFF:c000:207", "192.0.2.7"],
  ["2001:DB8:0:0:1:2:3:4", "2001:db8:0:0::/64"],
  ["2001:0db8::9", "2001:db8:0:0::/64"],
  ["2001:db8:a:b::", "2001:db8:a:b::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["::1", "0:0:0:0::/64"],
  ["", ""],
  ["::1]/x", "::1]/x"],
  ["]@example.org/", "]@example.org/"],
])("%j is counted as %j", (address, group) => {
  expect(addressGroup(address)).toBe(group);
});
