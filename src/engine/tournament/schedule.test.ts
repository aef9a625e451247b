import fc from "fast-check";
import { expect, test } from "vitest";
import { finished, seatResult } from "../../../test/support/simulated-tournaments.ts";
import { GameQueue } from "./queue.ts";
import { scheduleOf, scheduleSize } from "./schedule.ts";
import { Withdrawals } from "./withdrawals.ts";

const keys = (games) => games.map(({ bots, deal }) => `${bots.join("v")} ${deal}`).sort();

test("each pair plays each deal once from each seat", () => {
  expect(keys(scheduleOf("duels", 2, 4))).toEqual(["0v1 0", "0v1 1", "1v0 0", "1v0 1"]);
  expect(new Set(keys(scheduleOf("duels", 30, 20))).size).toBe(8700);
  expect(scheduleSize("duels", 30, 20)).toBe(8700);
});

test("in a game for one, all meet the same deals, a round at a time", () => {
  expect(keys(scheduleOf("solo", 2, 2))).toEqual(["0 0", "0 1", "1 0", "1 1"]);
  const games = scheduleOf("solo", 3, 25);
  expect(new Set(keys(games)).size).toBe(75);
  expect(games.slice(0, 30).every(({ deal }) => deal < 10)).toBe(true);
});

test("jobs share out every game once, and none is idle while one is left", () => {
  const jobs = fc.infiniteStream(fc.nat(5));
  const property = fc.property(fc.integer({ min: 2, max: 5 }), jobs, (bots, askers) => {
    const games = scheduleOf("duels", bots, 14);
    const queue = new GameQueue(games);
    const given = games.map(() => queue.next(askers.next().value));
    expect(keys(given)).toEqual(keys(games));
    expect(queue.next(0)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

const CONDUCT = {
  fine: [seatResult("lost"), seatResult("won")],
  crash: [seatResult("forfeited"), seatResult("won")],
  stall: [seatResult("forfeited", { stalled: true }), seatResult("won")],
  dead: [seatResult("forfeited", { answered: false }), seatResult("won", { answered: false })],
  mute: [seatResult("forfeited", { answered: false, stalled: true }), seatResult("won")],
  unasked: [seatResult("won", { answered: false }), seatResult("forfeited")],
};

test.each([
  ["dead dead", undefined],
  ["dead dead dead", "never made a move"],
  ["mute mute", "never made a move"],
  ["fine dead dead dead dead", undefined],
  ["unasked unasked unasked", undefined],
  ["crash crash crash crash crash crash", undefined],
  ["stall stall stall stall fine stall", undefined],
  ["stall stall stall stall unasked stall", "ran out of time in 5 games running"],
])("a bot whose games go: %s", (games, reason) => {
  const withdrawals = new Withdrawals();
  for (const game of games.split(" ")) withdrawals.note(finished([0, 1], 0, CONDUCT[game]));
  expect(withdrawals.reasonFor(0)).toBe(reason);
  expect(withdrawals.reasonFor(1)).toBeUndefined();
});

test.each([
  ["dead", false],
  ["mute", true],
  ["mute unasked", true],
  ["mute fine", false],
  ["fine mute", false],
])("whether a bot is on its last chance after %s: %s", (games, expected) => {
  const withdrawals = new Withdrawals();
  for (const game of games.split(" ")) withdrawals.note(finished([0, 1], 0, CONDUCT[game]));
  expect(withdrawals.isOnLastChance(0)).toBe(expected);
});
