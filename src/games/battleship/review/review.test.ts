import { describe, expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Berths } from "../bots/berths.ts";
import { shipChances } from "../bots/coach.ts";
import { battleshipRulebook } from "../rulebook.ts";
import { cellName, indexOfCell, parseCell } from "../rules/cells.ts";
import { untriedCells } from "../rules/chart.ts";
import { STANDARD_SETUP } from "../rules/setup.ts";
import { covers } from "../rules/ships.ts";
import { Review } from "./review.ts";

const ONE_CARRIER = { ...STANDARD_SETUP, width: 5, height: 5, fleet: [5] };

/** Each turn is written as its cells, with ! after a hit. */
function reviewOf(setup, ...turns) {
  const shotOf = (text) => ({
    ...parseCell(text.slice(0, 2)),
    result: text.endsWith("!") ? "hit" : "miss",
  });
  const events = turns.map((turn) => ({
    type: "fired",
    seat: 0,
    shots: turn.split(" ").map(shotOf),
  }));
  return new Review(setup, events, 0);
}

const percent = (chance) => Math.round(100 * chance);
const figures = (review) => review.all().map(({ chance, cost }) => [chance, cost].map(percent));

describe("a worked example", () => {
  // The carrier fills a row or a column: ten places, of which each miss rules out one or two.
  test("each shot is held against the best cell, by what was known before it", () => {
    const review = reviewOf(ONE_CARRIER, "A1", "A2", "B3!", "E5", "B4", "C3!");
    expect(figures(review)).toEqual([
      [20, 0],
      [13, 13],
      [29, 0],
      [0, 50],
      [50, 0],
      [100, 0],
    ]);
  });

  test("the costliest come worst first, and a shot that cost nothing is not one", () => {
    const names = (review) => review.costliest().map(cellName);
    expect(names(reviewOf(ONE_CARRIER, "A1", "A2", "C3!"))).toEqual(["A2"]);
    expect(names(reviewOf(ONE_CARRIER, "A1", "A2", "A3", "B4!", "E5"))).toEqual(["E5", "A3", "A2"]);
  });

  test("a salvo shares one sea, and no better cell is offered twice", () => {
    const salvo = { ...ONE_CARRIER, salvo: true };
    const review = reviewOf(salvo, "A1 B2!", "B3! E5 D4 C2");
    expect(figures(review)).toEqual([
      [20, 0],
      [20, 0],
      [50, 0],
      [0, 50],
      [0, 50],
      [50, 0],
    ]);
    expect(new Set(review.costliest().map(({ better }) => cellName(better))).size).toBe(2);
  });
});

test.each([
  ["standard", {}],
  ["salvo", { salvo: true }],
  ["no-touch", { noTouch: true }],
  ["crowded", { width: 7, height: 6, fleet: [5, 4, 4, 3, 3, 3, 2, 1], salvo: true }],
  ["long and thin", { width: 26, height: 5, fleet: [12, 2, 1], salvo: true, noTouch: true }],
])("in a %s game, the review shows each player what the coach would have", (name, rules) => {
  const setup = { ...STANDARD_SETUP, ...rules };
  const [random, berths] = [seededRandom(name), new Berths(setup)];
  const match = new Match(battleshipRulebook, setup, name);
  const seen = [[], []];
  match.playText("auto");
  match.playText("auto");
  while (!match.outcome()) {
    const seat = match.toMove();
    const { enemy, shotsDue } = match.view(seat);
    const chances = shipChances(berths, enemy);
    const cells = random.shuffled(untriedCells(enemy)).slice(0, shotsDue);
    const ofShots = cells.map((cell) => chances[indexOfCell(setup, cell)]);
    const best = chances.toSorted().reverse().slice(0, shotsDue);
    const lost = best.reduce((sum, chance, at) => sum + chance - ofShots[at], 0);
    seen[seat].push({ grid: enemy.grid, ofShots, lost });
    match.playText(cells.map(cellName).join());
  }
  for (const seat of [0, 1]) {
    const { ships } = match.view(seat).enemy;
    const shots = new Review(setup, match.events, seat).all();
    for (const { grid, ofShots, lost } of seen[seat]) {
      const turn = shots.splice(0, ofShots.length);
      expect(turn.map(({ chance }) => chance)).toEqual(ofShots);
      expect(turn.at(-1).turn.sea.grid).toEqual(grid);
      const cost = turn.reduce((sum, shot) => sum + shot.cost, 0);
      expect(Math.abs(lost - cost)).toBeLessThan(0.01 * turn.length);
      // What is called certain, or impossible, must be so.
      const isFalse = (cell) => {
        const chance = turn[0].turn.chances[indexOfCell(setup, cell)];
        return (ships.some((ship) => covers(ship, cell)) ? chance : 1 - chance) < 1e-9;
      };
      expect(untriedCells({ grid }).filter(isFalse)).toEqual([]);
    }
    expect(shots).toEqual([]);
  }
});

test("the work is done a turn at a time, and any shot can be seen at once", () => {
  const review = reviewOf(ONE_CARRIER, "A1", "A2", "A3", "A4");
  expect(review.at(2).index).toBe(2);
  const progress = [review.progress];
  while (review.weighNext()) progress.push(review.progress);
  expect(progress).toEqual([0.25, 0.5, 0.75, 1]);
});

test("answers that no fleet could have given, as from a cheat, still have odds", () => {
  const review = reviewOf(ONE_CARRIER, "A1!", "C3!", "A2", "B1", "E5!", "D4");
  for (const { chance, cost } of review.all()) expect(chance + cost).toBeLessThanOrEqual(1);
});
