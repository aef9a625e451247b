import { describe, expect, test } from "vitest";
import { points, snake } from "../../../../test/support/snakepit.ts";
import { seededRandom } from "../../../engine/random.ts";
import { parseDirection } from "../../../field/maps/directions.ts";
import { Board } from "./board.ts";
import { playTurn, withFallenFood } from "./turn.ts";

const OPEN = Array(7).fill(".......");
const WALLED = OPEN.with(1, "...#...");

/** `moves` has a letter for each snake. */
function turn(snakes, moves, { food = "", rows = OPEN, wrap = false } = {}) {
  const bySeat = new Map([...moves].map((letter, seat) => [seat, parseDirection(letter)]));
  return playTurn(new Board(rows, wrap), { snakes, food: points(food) }, bySeat);
}

test("a snake moves one cell, and loses 1 health", () => {
  expect(turn([snake("3,3 2,3 1,3")], "U").snakes).toEqual([
    { body: points("3,2 3,3 2,3"), health: 49, lastMove: "up", out: null },
  ]);
});

test("a snake that eats is well again, even from its last health, and its tail is doubled", () => {
  const { snakes, food } = turn([snake("3,3 2,3 1,3", 1)], "R", { food: "4,3 0,0" });
  expect(snakes).toMatchObject([{ body: points("4,3 3,3 2,3 2,3"), health: 100, out: null }]);
  expect(food).toEqual(points("0,0"));
});

test("two heads on one food both eat, so the longer still wins", () => {
  const pair = [snake("2,3 1,3 0,3"), snake("4,3 5,3 6,3 6,4")];
  const { snakes, food } = turn(pair, "RL", { food: "3,3" });
  expect(snakes.map(({ body, out }) => [body.length, out])).toEqual([
    [4, { cause: "head", by: 1 }],
    [5, null],
  ]);
  expect(food).toEqual([]);
});

test.each([
  ["L", "0,2 0,2 0,2", "6,2"],
  ["R", "6,2 6,2 6,2", "0,2"],
  ["U", "2,0 2,0 2,0", "2,6"],
  ["D", "2,6 2,6 2,6", "2,0"],
])("going %s off the edge is fatal, unless the board wraps", (move, body, entry) => {
  expect(turn([snake(body)], move).snakes[0].out).toEqual({ cause: "wall" });
  const [wrapped] = turn([snake(body)], move, { wrap: true }).snakes;
  expect([wrapped.out, wrapped.body[0]]).toEqual([null, ...points(entry)]);
});

describe("who goes out", () => {
  const RING = "3,3 3,4 4,4 4,3";
  test.each([
    ["with no health", [snake("3,3 2,3 1,3", 1)], "R", ["starved"]],
    ["starving comes before the wall", [snake("6,3 5,3 4,3", 1)], "R", ["starved"]],
    ["in a map's wall", [snake("3,2 3,3 3,4")], "U", ["wall"]],
    ["straight back", [snake("3,3 2,3 1,3")], "L", ["itself"]],
    ["nobody, where the tail is leaving", [snake(RING)], "R", [undefined]],
    ["where a doubled tail stays", [snake(`${RING} 4,3`)], "R", ["itself"]],
    ["on another's body", [snake("2,4 1,4 0,4"), snake(RING)], "RU", ["body", undefined]],
    ["both, head-on", [snake("2,3 1,3 0,3"), snake("4,3 5,3 6,3")], "RL", ["head", "head"]],
    [
      "both, where heads pass through each other",
      [snake("2,3 1,3 0,3"), snake("3,3 4,3 5,3 6,3")],
      "RL",
      ["body", "body"],
    ],
    [
      "not one that crosses a snake which has starved",
      [snake("2,4 1,4 0,4"), snake(RING, 1)],
      "RU",
      [undefined, "starved"],
    ],
    [
      "not one that crosses a snake which has hit a wall",
      [snake("2,3 1,3 0,3"), snake("3,2 3,3 3,4")],
      "RU",
      [undefined, "wall"],
    ],
    [
      "one that crosses a snake which collides in the same turn",
      [snake("2,4 1,4 0,4"), snake(RING)],
      "RD",
      ["body", "itself"],
    ],
    [
      "all but the longest of three heads",
      [snake("2,3 1,3 0,3"), snake("4,3 5,3 6,3 6,4"), snake("3,4 3,5 3,6")],
      "RLU",
      ["head", undefined, "head"],
    ],
  ])("%s", (_name, snakes, moves, causes) => {
    expect(turn(snakes, moves, { rows: WALLED }).snakes.map(({ out }) => out?.cause)).toEqual(
      causes,
    );
  });
});

describe("food", () => {
  const board = new Board([".#....", ".#...."], false);
  const snakes = [snake("3,0 3,1 4,1"), { ...snake("5,1 5,1 5,1"), out: { cause: "starved" } }];
  const falls = (food, times) => {
    const random = seededRandom("food");
    const position = { snakes, food: points(food) };
    return Array.from({ length: times }, () =>
      withFallenFood(board, position, random).food.slice(position.food.length),
    ).flat();
  };

  test("always falls on a bare board: within reach, on no snake and beside no head", () => {
    const fallen = falls("", 100).map(({ x, y }) => `${x},${y}`);
    expect([fallen.length, [...new Set(fallen)].sort()]).toEqual([100, ["2,1", "5,0", "5,1"]]);
  });

  test("otherwise falls in 15 turns of a hundred", () => {
    expect(falls("2,1", 10_000).length / 10_000).toBeCloseTo(0.15, 2);
  });

  test("does not fall where there is no place for it", () => {
    expect(falls("2,1 5,0 5,1", 100)).toEqual([]);
  });
});
