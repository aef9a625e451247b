import { describe, expect, test } from "vitest";
import { finished, seatResult, simulate } from "../../../test/support/simulated-tournaments.ts";
import { crossTable } from "./cross-table.ts";
import { walkover } from "./results.ts";
import { range, scheduleOf } from "./schedule.ts";
import { standingsOf } from "./standings.ts";
import { margin95 } from "./statistics.ts";

const namesOf = (count) => range(0, count).map((bot) => `bot ${bot}`);
const SEATS = { first: ["won", "lost"], second: ["lost", "won"], neither: ["drawn", "drawn"] };

function duels(bots, games, winnerOf) {
  return scheduleOf("duels", bots, games).map(({ bots, deal }) =>
    finished(
      bots,
      deal,
      SEATS[winnerOf(...bots, deal)].map((result) => seatResult(result)),
    ),
  );
}

function solo(deals, resultsByBot) {
  const games = scheduleOf("solo", resultsByBot.length, deals).map(({ bots, deal }) =>
    finished(bots, deal, [resultsByBot[bots[0]](deal)]),
  );
  return standingsOf("solo", namesOf(resultsByBot.length), games);
}

test("Student's t agrees with the printed tables", () => {
  for (const [df, t] of [
    [1, 12.706],
    [4, 2.776],
    [5, 2.571],
    [9, 2.262],
    [30, 2.042],
    [1000, 1.962],
  ]) {
    expect(margin95(df)).toBeCloseTo(t, 2);
  }
});

describe("duels", () => {
  test("three wins in four are a lead of 400 log 3", () => {
    const games = duels(2, 4000, (a, _, deal) => ((a === 1) === deal % 4 > 0 ? "first" : "second"));
    const [best, worst] = standingsOf("duels", namesOf(2), games);
    expect(best).toMatchObject({ name: "bot 1", rank: 1, wins: 3000, losses: 1000, closeTo: [] });
    expect(best.rating - worst.rating).toBeCloseTo(400 * Math.log10(3), 0);
    expect(best.rating + worst.rating).toBeCloseTo(3000);
  });

  test.each([2, 3, 30])(
    "perfect and zero scores among %i bots are finite, and in order",
    (bots) => {
      const games = duels(bots, 20, (a, b) => (a < b ? "first" : "second"));
      const standings = standingsOf("duels", namesOf(bots), games);
      expect(standings.map(({ name }) => name)).toEqual(namesOf(bots));
      for (const { low, rating, high } of standings) {
        expect(low).toBeLessThan(rating);
        expect(high).toBeGreaterThan(rating);
        expect(high - low).toBeLessThan(5000);
      }
      expect(standings.flatMap(({ closeTo }) => closeTo)).toEqual([]);
    },
  );

  test.each(["first", "neither"])("bots are level when %s of the seats always wins", (winner) => {
    const standings = standingsOf(
      "duels",
      namesOf(3),
      duels(3, 10, () => winner),
    );
    expect(standings.map(({ rank, rating }) => [rank, rating])).toEqual(Array(3).fill([1, 1500]));
    expect(standings[0].closeTo).toEqual(["bot 1", "bot 2"]);
    expect(standings[0].draws).toBe(winner === "neither" ? 20 : 0);
    expect(standings[0].high).toBeGreaterThan(1500);
  });

  test("a clean sweep's intervals do not meet", () => {
    const games = duels(2, 20, (a) => (a === 0 ? "first" : "second"));
    const [best, worst] = standingsOf("duels", namesOf(2), games);
    expect(best.low).toBeGreaterThan(worst.high);
  });

  test("a bot that never wins hardly moves the others' ratings or intervals", () => {
    const winnerOf = (a, b, deal) =>
      b === 3 || (a < 3 && a < b === deal % 3 > 0) ? "first" : "second";
    const [without, withIt] = [3, 4].map((bots) =>
      standingsOf("duels", namesOf(bots), duels(bots, 60, winnerOf)),
    );
    for (const figure of ["low", "rating", "high"]) {
      expect(Math.abs(withIt[0][figure] - without[0][figure])).toBeLessThan(3);
    }
  });

  test("two games tell nobody apart", () => {
    const games = duels(2, 2, (a) => (a === 0 ? "first" : "second"));
    expect(standingsOf("duels", namesOf(2), games)[0].closeTo).toEqual(["bot 1"]);
  });

  test("bots that forfeit everything come below one that only plays and loses", () => {
    const games = duels(4, 4, (a) => (a === 3 ? "first" : "second")).map((game) => {
      const hasLeft = game.bots.map((bot) => (bot < 2 ? "gone" : undefined));
      return hasLeft.includes("gone") ? { ...game, ...walkover(hasLeft) } : game;
    });
    const standings = standingsOf("duels", namesOf(4), games);
    expect(standings.map(({ name, rank, forfeits }) => [name, rank, forfeits])).toEqual([
      ["bot 3", 1, 0],
      ["bot 2", 2, 0],
      ["bot 0", 3, 12],
      ["bot 1", 3, 12],
    ]);
    expect(crossTable("duels", 4, games)(2, 0)).toEqual({ ahead: 4, level: 0, behind: 0 });
    expect(crossTable("duels", 4, games)(2, 3)).toEqual({ ahead: 0, level: 0, behind: 4 });
  });
});

describe("a game for one", () => {
  test("wins go by their measure, then losses by how far they got, then forfeits", () => {
    const standings = solo(20, [
      () => seatResult("forfeited", { progress: 0.9 }),
      () => seatResult("lost", { progress: 0 }),
      () => seatResult("lost", { progress: 0.2 }),
      () => seatResult("won", { measure: 900 }),
      () => seatResult("won", { measure: 30 }),
    ]);
    expect(standings.map(({ name }) => name)).toEqual(namesOf(5).reverse());
    expect(standings.map(({ rating }) => rating)).toEqual([100, 75, 50, 25, 0]);
    expect(standings.every(({ low, high, closeTo }) => low < high && !closeTo.length)).toBe(true);
  });

  test("crashing in the hard games does not buy a better rating", () => {
    const [best, worst] = solo(40, [
      (deal) => (deal < 20 ? seatResult("won", { measure: deal }) : seatResult("forfeited")),
      (deal) => seatResult("won", { measure: deal }),
    ]);
    expect([best.name, best.rating, worst.rating]).toEqual(["bot 1", 75, 25]);
    expect(worst.measure).toBeLessThan(best.measure);
  });

  test("a small steady lead shows through the luck of the deal", () => {
    const [best] = solo(12, [
      (deal) => seatResult("won", { measure: 100 * deal + 1 }),
      (deal) => seatResult("won", { measure: 100 * deal }),
    ]);
    expect(best).toMatchObject({ name: "bot 1", closeTo: [] });
  });

  test("a clean sweep needs six deals to tell two apart", () => {
    const sweep = (deals) => solo(deals, [() => seatResult("won"), () => seatResult("lost")]);
    expect([sweep(5)[0].closeTo, sweep(6)[0].closeTo]).toEqual([["bot 1"], []]);
  });

  test("a bot that has yet to finish a game does not hold up the others' ratings", () => {
    const games = range(0, 10).flatMap((deal) => [
      finished([0], deal, [seatResult("lost")]),
      finished([2], deal, [seatResult("won")]),
    ]);
    expect(standingsOf("solo", namesOf(3), games)).toMatchObject([
      { name: "bot 2", rating: 100, closeTo: ["bot 1"] },
      { name: "bot 1", rating: 50, low: 0, high: 100 },
      { name: "bot 0", rating: 0, closeTo: ["bot 1"] },
    ]);
  });

  test("one deal tells nobody apart", () => {
    const [best] = solo(1, [() => seatResult("won"), () => seatResult("lost")]);
    expect(best).toMatchObject({ rating: 100, low: 0, high: 100, closeTo: ["bot 1"] });
  });
});

test.each([
  { format: "duels", bots: 6, games: 20, spread: 3 },
  { format: "duels", bots: 6, games: 20, spread: 3, draws: 0.4, seatLuck: 0.5 },
  { format: "solo", bots: 6, games: 30, spread: 3 },
])("about 95% of intervals hold the truth: %j", (field) => {
  const { covered } = simulate(field, 200, "test");
  expect(covered).toBeGreaterThan(0.925);
  expect(covered).toBeLessThan(0.975);
  const { toldApart } = simulate({ ...field, spread: 0 }, 100, "test");
  expect(toldApart).toBeGreaterThan(0.025);
  expect(toldApart).toBeLessThan(0.075);
});
