import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { checked } from "../../../engine/json.ts";
import { Match } from "../../../engine/match.ts";
import { Random } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { Grid } from "../../../field/maps/grid.ts";
import { findLevel, LEVELS } from "../../../field/maps/levels.ts";
import { builtInMap, openMap } from "../../../field/maps/maps.ts";
import { createCycleBot } from "../bots/cycle.ts";
import { snakeRulebook } from "../rulebook.ts";
import { viewSchema } from "./schemas.ts";

const { rules, scoring, setupSchema } = snakeRulebook;
const setupOf = (rows, more = {}) => ({ name: "test", rows, wrap: false, speed: 5, ...more });
const open = (width, height, more) => setupOf(openMap({ width, height }).rows, more);

function matchOn(setup, moves = "", seed = "test") {
  const match = new Match(snakeRulebook, setup, seed);
  for (const move of moves) expect(match.playText(move)).not.toBeInstanceOf(Refused);
  return match;
}

/** A game whose first food lies at `food`. */
function matchWithFood(setup, food) {
  for (let seed = 0; ; seed++) {
    const match = matchOn(setup, "", `food ${seed}`);
    if (match.view(0).food.x === food.x && match.view(0).food.y === food.y) return match;
  }
}

describe("the start", () => {
  test("classic is 75 by 23 with its wall, and the snake is 4 long in the middle", () => {
    expect(
      matchOn(setupOf(builtInMap("classic").rows))
        .view(0)
        .toJSON(),
    ).toMatchObject({
      width: 75,
      height: 23,
      capacity: 73 * 21,
      heading: "right",
      body: [37, 36, 35, 34].map((x) => ({ x, y: 11 })),
    });
  });

  test.each([
    ["at the @", ["########", "#....@.#", "########"], { x: 5, y: 1 }, "right"],
    ["moved back from a wall", ["########", "#.....@#", "########"], { x: 5, y: 1 }, "right"],
    [
      "turned up",
      ["###", ..."....@...".replace(/./g, "#$&# ").trim().split(" "), "###"],
      { x: 1, y: 5 },
      "up",
    ],
    [
      "moved, not turned to face a wall",
      ["###########", "#.@.......#", "###########"],
      { x: 4, y: 1 },
      "right",
    ],
    ["out of a closet", ["##########", "#@#......#", "##########"], { x: 4, y: 1 }, "left"],
    [
      "in the largest room",
      ["#".repeat(21), "#......#.....#......#", "#......##############", "#".repeat(21)],
      { x: 5, y: 2 },
      "right",
    ],
  ])("is %s", (_, rows, head, heading) => {
    expect(matchOn(setupOf(rows)).view(0)).toMatchObject({ head, heading });
  });
});

describe("a step", () => {
  test("into a wall loses", () => {
    const match = matchOn(open(8, 6), "RRR");
    expect(match.outcome()).toEqual({ winner: null, reason: "hit a wall" });
    expect(match.events.at(-1)).toEqual({ kind: "crashed", at: { x: 7, y: 3 }, into: "wall" });
  });

  test("may take the cell that the tail is leaving", () => {
    const match = matchWithFood(open(12, 8), { x: 1, y: 1 });
    for (const move of "ULDRULDR") match.playText(move);
    expect(match.outcome()).toBeUndefined();
  });

  test("onto food grows the snake at once, so that the same turn now loses", () => {
    const match = matchWithFood(open(12, 8), { x: 7, y: 4 });
    expect(match.play("right")).toEqual([{ kind: "ate", at: { x: 7, y: 4 } }]);
    expect(match.view(0).body.map(({ x }) => x)).toEqual([7, 6, 5, 4, 3]);
    expect(match.score(0)).toBe(1);
    for (const move of "ULD") match.playText(move);
    expect(match.outcome().reason).toBe("ran into itself");
  });

  test("straight back is refused", () => {
    expect(matchOn(open(8, 6)).play("left").reason).toMatch(/straight back/);
  });

  test("through a gap enters at the opposite side", () => {
    const gapped = matchOn(setupOf(["########", "......@.", "########"]), "RR");
    expect(gapped.view(0).head).toEqual({ x: 0, y: 1 });
    const wrapped = matchOn(open(8, 6, { wrap: true }), "UUUU");
    expect(wrapped.view(0)).toMatchObject({ head: { x: 4, y: 5 }, capacity: 48 });
  });
});

describe("food", () => {
  const sealed = setupOf(["###########", "#....@.#..#", "#......#..#", "###########"]);

  test("is as likely on each empty cell that the snake can reach as on any other", () => {
    const places = Array.from({ length: 8 }, (_, draw) => {
      const random = new Random((limit) => (limit === 8 ? draw : Number.NaN));
      const { x, y } = rules.view(rules.start(sealed, random).state, 0).food;
      return `${x},${y}`;
    });
    expect(places.sort()).toEqual(["1,1", "1,2", "2,2", "3,2", "4,2", "5,2", "6,1", "6,2"]);
  });

  test("runs out when those cells are filled, which wins", () => {
    const match = matchOn(sealed);
    const bot = createCycleBot();
    while (!match.outcome()) match.play(bot(match.view(0)));
    expect(match.outcome()).toEqual({ winner: 0, reason: "filled the map" });
    expect(match.view(0)).toMatchObject({ food: null, length: 12, eaten: 8 });
  });
});

describe("a view", () => {
  test("stays as it was while the game goes on, and cannot spoil it", () => {
    const match = matchWithFood(open(12, 8), { x: 1, y: 1 });
    match.play("up");
    const view = match.view(0);
    match.play("up");
    expect(view.body[0]).toEqual({ x: 6, y: 3 });
    expect(view.trail).toEqual([{ x: 3, y: 4 }]);
    view.body.length = 0;
    expect(() => view.map.pop()).toThrow();
    expect(match.view(0).body).toHaveLength(4);
  });

  test("is read back whole from its JSON", () => {
    const view = matchOn(open(12, 8), "UU").view(0);
    expect(checked(viewSchema, JSON.parse(JSON.stringify(view)), "it")).toEqual(view.toJSON());
  });
});

test.each([
  [setupOf([]), /rows/],
  [setupOf(["#####", "#"]), /differ in length/],
  [setupOf(["..x..."]), /only # . and @/],
  [setupOf(["@....@"]), /two heads/],
  [setupOf(["#....#"]), /no room/],
  [setupOf(["...."]), /no room/],
  [setupOf([".".repeat(501)]), /500/],
  [open(8, 6, { speed: 11 }), /speed/],
])("a setup outside the limits is refused (%#)", (setup, complaint) => {
  expect(() => checked(setupSchema, setup, "it")).toThrow(complaint);
});

test("scores are compared by walls and speed, whatever a map is called", () => {
  const pond = findLevel("pond");
  expect(scoring.category(open(75, 23))).toBe("classic, speed 5");
  expect(scoring.category(open(9, 7, { wrap: true, speed: 2 }))).toBe("9x7, wrap, speed 2");
  expect(scoring.category(setupOf(pond.rows, { name: "pond" }))).toBe("pond, speed 5");
  const forged = scoring.category(setupOf(findLevel("comb").rows, { name: "pond" }));
  expect(forged).toMatch(/^pond #\w+, speed 5$/);
  expect(scoring.category(setupOf(findLevel("manor").rows, { name: "pond" }))).not.toBe(forged);
});

test("there are twelve levels, each one room of 40 by 22 with a start that fits", () => {
  expect(new Set(LEVELS.map(({ plan }) => plan)).size).toBe(12);
  for (const { name } of LEVELS) {
    const grid = new Grid(findLevel(name).rows);
    expect([name, grid.width, grid.height, grid.rooms().length]).toEqual([name, 40, 22, 1]);
    expect(matchOn(setupOf(grid.rows)).view(0).head).toEqual(grid.pointOf(grid.mark));
  }
});

describeRandomPlay(snakeRulebook, {
  setup: (random) => open(8 + random.below(20), 6 + random.below(20)),
  move: (_view, random) => random.pick(["U", "down", "l", " Right ", "sideways"]),
});
