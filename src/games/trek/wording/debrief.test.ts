import { expect, test } from "vitest";
import { scoreSheet, verdict } from "./debrief.ts";

const won = { ending: "won", klingonsAtStart: 25, klingonsLeft: 0, ship: { casualties: 14 } };

test("praise grows with the days left", () => {
  const remarks = (daysLeft) => verdict({ ...won, daysLeft }, []).slice(1);
  expect([2, 3, 5, 6, 9, 10, 13, 14].map((days) => remarks(days).length)).toEqual([
    1, 0, 0, 1, 1, 2, 2, 3,
  ]);
  expect(remarks(0)[0]).toContain("closer");
});

test("a ship that is lost after ten kills is remembered", () => {
  const lost = (klingonsLeft) => verdict({ ...won, ending: "destroyed", klingonsLeft }, []);
  expect([lost(16).length, lost(15).length]).toEqual([2, 3]);
});

test.each([
  [
    { type: "phasersFired", energy: 900 },
    "Our phasers used 900 energy, and Klingon fire of 250 took our last 200.",
  ],
  [
    { type: "warped", distance: 8 },
    "Our warp used 32 energy, and Klingon fire of 250 took our last 200.",
  ],
  [{ type: "torpedoFired" }, "After our torpedo, Klingon fire of 250 took our last 200 energy."],
])("a loss after %j names its cause", (order, cause) => {
  const shot = (damage) => ({ type: "klingonFired", damage });
  const lost = { ...won, ending: "destroyed", klingonsLeft: 2, ship: { energy: -50 } };
  expect(verdict(lost, [shot(99), order, shot(100), shot(150)])[1]).toBe(cause);
});

test("a loss with no energy left to take says so", () => {
  const lost = { ...won, ending: "destroyed", klingonsLeft: 2, ship: { energy: -28 } };
  const events = [
    { type: "phasersFired", energy: 5 },
    { type: "klingonFired", damage: 28 },
  ];
  expect(verdict(lost, events)[1]).toBe(
    "Our phasers used 5 energy, and Klingon fire of 28 found us with no more.",
  );
});

test("both parts of the score are shown", () => {
  const points = scoreSheet({ ...won, daysLeft: 7 }).map((row) => row.split(" ").at(-1));
  expect(points).toEqual(["1080", "-70", "1010"]);
});
