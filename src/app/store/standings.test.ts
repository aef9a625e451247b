import { expect, test } from "vitest";
import { dailyStreak, standingsOf } from "./standings.ts";

const battle = (score, more = {}) => ({
  game: "battleship",
  category: "10×10",
  better: "lower",
  won: score !== null,
  score,
  ...more,
});

test("bests and streaks count only the games that set records", () => {
  const scores = [
    battle(50),
    battle(40),
    battle(null),
    battle(17, { unranked: "seeded" }),
    battle(45),
  ];
  expect(standingsOf(scores)).toMatchObject([{ wins: 4, best: 40, streak: 1, bestStreak: 2 }]);
});

test("other settings are ranked apart, the latest first", () => {
  const standings = standingsOf([battle(50), battle(12, { category: "5×5" }), battle(60)]);
  expect(standings.map(({ category, best }) => [category, best])).toEqual([
    ["10×10", 50],
    ["5×5", 12],
  ]);
});

test("a daily streak crosses months, and lasts until a whole day is missed", () => {
  const scores = ["2032-02-26", "2032-02-28", "2032-02-29", "2032-03-01"].map((daily) =>
    battle(50, { daily }),
  );
  const streaks = ["2032-03-01", "2032-03-02", "2032-03-03"].map((day) =>
    dailyStreak(scores, "battleship", day),
  );
  expect(streaks).toEqual([3, 3, 0]);
  expect(dailyStreak(scores, "snake", "2032-03-01")).toBe(0);
});
