import { describe, expect, test } from "vitest";
import { pitMatch, pitSetup } from "../../../../test/support/snakepit.ts";
import { LEVELS } from "../../../field/maps/levels.ts";
import { builtInMap } from "../../../field/maps/maps.ts";
import { Board } from "./board.ts";
import { snakepitScoring } from "./scoring.ts";

const text = ({ x, y }) => `${x},${y}`;
const headsOf = ({ snakes }) => snakes.map(({ body }) => body[0]);
const deals = (options, count = 40) =>
  Array.from({ length: count }, (_, seed) => pitMatch(options, `${seed}`).view(0));

describe("on an open square of odd side", () => {
  const CORNERS = ["1,1", "1,9", "9,1", "9,9"];
  const SIDES = ["1,5", "5,1", "5,9", "9,5"];

  test("four snakes take the corners or the sides, and a fifth one of the others", () => {
    const firstFours = deals({ snakes: 5 }).map((view) => {
      const heads = headsOf(view).map(text);
      expect(CORNERS.includes(heads[0]) ? SIDES : CORNERS).toContain(heads[4]);
      return heads.slice(0, 4).sort().join(" ");
    });
    expect(new Set(firstFours)).toEqual(new Set([CORNERS.join(" "), SIDES.join(" ")]));
  });

  test("a snake is three segments on one cell, with full health", () => {
    const [{ body, health }] = pitMatch().view(0).snakes;
    expect([body, health]).toEqual([Array(3).fill(body[0]), 100]);
  });

  test("each has food on an outer diagonal that is no corner, and there is one in the centre", () => {
    const places = new Map();
    for (const view of deals({ snakes: 8 })) {
      expect(view.food.slice(8).map(text)).toEqual(["5,5"]);
      for (const [seat, head] of headsOf(view).map(text).entries()) {
        places.set(head, new Set(places.get(head)).add(text(view.food[seat])));
      }
    }
    expect(places.get("1,1")).toEqual(new Set(["0,2", "2,0"]));
    expect(places.get("9,5")).toEqual(new Set(["10,4", "10,6"]));
  });

  test.each([
    [7, 4, 5],
    [7, 5, 1],
    [9, 8, 1],
    [11, 5, 6],
  ])("a side of %i with %i snakes has %i food", (board, snakes, food) => {
    for (const view of deals({ board, snakes })) {
      expect(new Set(view.food.map(text)).size).toBe(food);
    }
  });
});

describe("anywhere else", () => {
  /** For each snake, the cells to which it is nearer than any other. */
  function shares(view) {
    const board = new Board(view.map, view.wrap);
    const distances = headsOf(view).map((head) => board.distancesFrom(board.grid.cellAt(head)));
    const isNearest = (own, cell) =>
      distances.every((other) => other === own || other.get(cell) > own.get(cell));
    return distances.map((own) => board.floor.filter((cell) => isNearest(own, cell)).length);
  }

  test.each([2, 4])("%i snakes on an open board have equal shares of it", (snakes) => {
    for (const view of deals({ board: { width: 14, height: 10 }, snakes }, 5)) {
      expect(new Set(shares(view)).size).toBe(1);
      expect(view.food).toHaveLength(snakes);
    }
  });

  test.each(LEVELS.map(({ name }) => name))("on %s, shares differ little", (name) => {
    for (const [snakes, least] of [
      [2, 0.95],
      [5, 0.7],
    ]) {
      const all = shares(pitMatch({ board: builtInMap(name), snakes }).view(0));
      expect(Math.min(...all) / Math.max(...all)).toBeGreaterThan(least);
    }
  });

  test("eight snakes fit the smallest board", () => {
    for (const view of deals({ board: 5, snakes: 8 }, 5)) {
      expect(new Set(headsOf(view).map(text)).size).toBe(8);
    }
  });

  test("all start in the largest room", () => {
    const rows = Array(6).fill("..#......");
    for (const view of deals({ board: { name: "split", rows }, snakes: 3 }, 5)) {
      expect(Math.min(...headsOf(view).map(({ x }) => x))).toBeGreaterThan(2);
    }
  });
});

test.each([
  ["pond", false, false, "pond"],
  ["pond", true, true, "pond, wrap"],
  ["labyrinth", false, true, "labyrinth"],
])("on %s with wrap %s, whether the edges join is %s", (name, wrap, joins, label) => {
  const setup = pitSetup({ board: builtInMap(name), wrap });
  expect([setup.wrap, snakepitScoring.category(setup)]).toEqual([joins, `${label}, speed 3`]);
});

test.each([
  [Array(5).fill(".".repeat(101)), /101x5, and a side must be from 5 to 100/],
  [Array(5).fill(".#.#."), /2 snakes need 6 empty cells/],
])("a map that will not do is refused with the reason", (rows, reason) => {
  expect(() => pitSetup({ board: { name: "mine", rows } })).toThrow(reason);
});
