import { expect, test } from "vitest";
import { MoveTimes } from "./move-times.ts";
import { reportOf } from "./report.ts";
import { Tally } from "./tally.ts";

const scoring = { unit: "points", better: "higher" };
const ARENA = { rulebook: { name: "nim", scoring }, measure: "moves", progress: "of the heap" };
const RUN = { bot: "test", against: [], seed: "1" };
const FAULT = { reason: "the bot crashed", move: 3, view: { heap: 4 } };

function game(index, won, measure, more = {}) {
  const outcome = { winner: won ? 0 : null, reason: `reason ${index + 1}` };
  const result = won ? "won" : "lost";
  const rest = {
    progress: Number(won),
    score: null,
    ending: result,
    lapses: new Map(),
    rivals: [],
  };
  const shortfall = 1 - (more.progress ?? rest.progress);
  return {
    index,
    won,
    shortfall,
    result,
    measure,
    match: { outcome: () => outcome },
    ...rest,
    ...more,
  };
}

function report(games, threads = 1) {
  const measures = new Float64Array(games.length);
  const tallies = Array.from({ length: threads }, () => new Tally("test", measures));
  for (const each of games) tallies[each.index % threads].add(each.index, each);
  const total = new Tally("test", measures);
  for (const tally of tallies.reverse()) total.merge(structuredClone(tally.data));
  return reportOf(ARENA, { description: "", penalty: 100 }, RUN, total);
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
    game(1, false, undefined, { fault: FAULT }),
    game(2, true, 10),
    game(3, false, undefined),
  ];
  expect(report(games)).toMatchObject({
    wins: 2,
    measured: 2,
    mean: 20,
    forfeits: 1,
    worst: { number: 2, ...FAULT },
    overall: { mean: (30 + 100 + 10 + 100) / 4 },
  });
  expect(report(games, 3)).toEqual(report(games));
});

test("the worst game is the loss that got least far, and a draw is worse than any win", () => {
  const lost = [0.5, 0.1, 0.3].map((progress, index) =>
    game(index, false, undefined, { progress }),
  );
  expect(report(lost)).toMatchObject({ worst: { number: 2 }, progress: { mean: 0.3 } });
  const drawn = [game(0, true, 99), game(1, false, 5, { result: "drawn" })];
  expect(report(drawn)).toMatchObject({ wins: 1, draws: 1, worst: { number: 2 } });
  // An opponent's forfeit leaves a win without a measure.
  expect(report([game(0, true, undefined), game(1, true, 5)]).worst.number).toBe(2);
});

test("scores, endings, lapses and opponents' forfeits add up on any number of threads", () => {
  const late = new Map([["late replies", 2]]);
  const games = [
    game(0, true, 1, { score: 10, rivals: [{ name: "other", fault: FAULT, lapses: late }] }),
    game(1, false, 1, { score: 20, lapses: late }),
    game(2, false, 1, { lapses: late }),
  ];
  expect(report(games)).toMatchObject({
    score: { unit: "points", games: 2, mean: 15, stderr: 5 },
    endings: [
      { result: "lost", games: 2 },
      { result: "won", games: 1 },
    ],
    lapses: [
      { bot: "other", what: "late replies", count: 2 },
      { bot: "test", what: "late replies", count: 4 },
    ],
    forfeits: 0,
    opponentForfeits: 1,
    firstOpponentForfeits: [{ number: 1, bot: "other", ...FAULT }],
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
