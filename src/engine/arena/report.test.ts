import { expect, test } from "vitest";
import { MoveTimes } from "./move-times.ts";
import { reportOf } from "./report.ts";
import { Tally } from "./tally.ts";

const ARENA = { rulebook: { name: "nim" }, measure: "moves" };
const ENTRANT = { bot: "test", seed: "1" };

function game(index, won, measure, forfeited = false) {
  const outcome = { winner: won ? 0 : null, reason: `reason ${index + 1}` };
  return { index, won, measure, match: { outcome: () => outcome, ending: forfeited && outcome } };
}

function report(games, threads = 1) {
  const measures = new Float64Array(games.length);
  const tallies = Array.from({ length: threads }, () => new Tally(measures));
  for (const each of games) tallies[each.index % threads].add(each);
  const total = new Tally(measures);
  for (const tally of tallies.reverse()) total.merge(tally.data);
  return reportOf(ARENA, { description: "" }, ENTRANT, total);
}

test("the figures of a worked example", () => {
  const figures = report(
    [4, 2, 4, 4, 9, 5, 5, 7].map((measure, index) => game(index, true, measure)),
  );
  expect(figures).toMatchObject({ games: 8, wins: 8, mean: 5, median: 4.5, max: 9 });
  expect(figures.stderr).toBeCloseTo(Math.sqrt(32 / 7 / 8));
  expect(figures.worst.number).toBe(5);
  expect(figures.histogram.map(({ games }) => games)).toEqual([1, 0, 3, 2, 0, 1, 0, 1]);
});

test("a game left out of the figures is still a loss, and the worst, on any number of threads", () => {
  const games = [
    game(0, true, 30),
    game(1, false, undefined, true),
    game(2, true, 10),
    game(3, false, undefined),
  ];
  expect(report(games)).toMatchObject({
    wins: 2,
    measured: 2,
    mean: 20,
    forfeits: 1,
    worst: { number: 2 },
  });
  expect(report(games, 3)).toEqual(report(games));
});

test("with nothing measured, the figures are null", () => {
  expect(report([game(0, false, undefined)])).toMatchObject({
    mean: null,
    max: null,
    histogram: [],
  });
});

test("the 99th percentile of move times is good to 2%", () => {
  const times = new MoveTimes();
  for (let ms = 1; ms <= 1000; ms++) times.add(ms);
  const { mean, p99, max } = times.summary();
  expect([mean, max]).toEqual([500.5, 1000]);
  expect(p99).toBeGreaterThanOrEqual(990);
  expect(p99).toBeLessThanOrEqual(1000);
});
