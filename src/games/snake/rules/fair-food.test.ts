import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { checked } from "../../../engine/json.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { DIRECTIONS, Grid } from "../../../field/maps/grid.ts";
import { findLevel, LEVELS } from "../../../field/maps/levels.ts";
import { openMap } from "../../../field/maps/maps.ts";
import { findStart } from "../../../field/maps/start.ts";
import { snakeArena } from "../arena.ts";
import { snakeRulebook } from "../rulebook.ts";
import { districtsOf } from "./districts.ts";
import { FairCells } from "./fair-food.ts";
import { viewSchema } from "./schemas.ts";

const HOUSE = [
  "##############",
  "#aaaaa####bb##",
  "#aaaaa----bbb#",
  "#aa#aa####bbb#",
  "#aaaaa--##bb##",
  "##############",
];

const plain = (picture) => picture.map((row) => row.replace(/[^#]/g, "."));
const setupOf = (rows, more) => ({ name: "test", rows, wrap: false, speed: 5, ...more });
const cellsMarked = (picture, marks) =>
  [...picture.join("")].flatMap((mark, cell) => (marks.includes(mark) ? [cell] : []));
const sorted = (cells) => [...new Set(cells)].sort((a, b) => a - b);

function scattered(random, width, height) {
  const cell = () => (random.below(3) === 0 ? "#" : ".");
  return Array.from({ length: height }, () => Array.from({ length: width }, cell).join(""));
}

describe("districts", () => {
  test.each([
    ["rooms joined by a passage, and a dead end", HOUSE, ["a", "b"]],
    ["rooms that share a corner", ["aaa###", "aaxb##", "##bb##", "######"], ["ax", "bx"]],
    ["a corridor through gaps in the border", ["#####", "aaaaa", "#-###", "#####"], ["a"]],
    ["a corridor with a gap at one end", ["#####", "----#", "#####"], []],
    ["two cells that meet on both sides", ["##", "--", "##"], []],
  ])("of %s", (_, picture, marks) => {
    const found = districtsOf(new Grid(plain(picture)), cellsMarked(picture, "a-")[0]);
    expect(found.map(sorted)).toEqual(marks.map((each) => cellsMarked(picture, each)));
  });

  test("hold just the cells with two neighbours that are joined some other way", () => {
    for (let seed = 0; seed < 150; seed++) {
      const random = seededRandom(`walls ${seed}`);
      const grid = new Grid(scattered(random, random.roll(8), random.roll(8)));
      const isOnCircuit = (cell) => {
        const symbols = [...grid.rows.join("")].with(cell, "#").join("");
        const rooms = new Grid(symbols.match(new RegExp(`.{${grid.width}}`, "g"))).rooms();
        const beside = sorted(DIRECTIONS.map((direction) => grid.neighbour(cell, direction)));
        return rooms.some((room) => beside.filter((each) => room.includes(each)).length > 1);
      };
      for (const room of grid.rooms()) {
        const found = districtsOf(grid, random.pick(room)).flat();
        expect(sorted(found)).toEqual(sorted(room.filter(isOnCircuit)));
      }
    }
  });

  test("are one on every level, and on the largest map", () => {
    const maps = [
      ...LEVELS.map(({ name }) => findLevel(name)),
      openMap({ width: 500, height: 500 }),
    ];
    for (const { rows } of maps) {
      const grid = new Grid(rows);
      const { room } = findStart(grid);
      expect(districtsOf(grid, room[0]).map(({ length }) => length)).toEqual([room.length]);
    }
  });
});

describe("fair food", () => {
  const [large, small, neither] = [..."ab-"].map((mark) => cellsMarked(HOUSE, mark));

  test.each([
    ["in both rooms while the snake can turn in the small one", large.slice(0, 5), "ab"],
    ["in the large room once the snake has outgrown the small", large.slice(0, 6), "a"],
    ["in the small room when the large one is full", large, "b"],
    ["off the circuits when they are full", [...large, ...small], "-"],
  ])("falls %s", (_, snake, marks) => {
    const grid = new Grid(plain(HOUSE));
    const empty = FairCells.on(grid, findStart(grid));
    for (const cell of snake) empty.remove(cell);
    const random = seededRandom("food");
    const fallen = Array.from({ length: 500 }, () => empty.pick(random));
    const expected = cellsMarked(HOUSE, marks).filter((cell) => !snake.includes(cell));
    expect(sorted(fallen)).toEqual(expected);
  });

  test("is a game's rule only if its setup says so", () => {
    const grid = new Grid(plain(HOUSE));
    const unfairMeals = (more) =>
      Array.from({ length: 60 }, (_, seed) => {
        const match = new Match(snakeRulebook, setupOf(grid.rows, more), String(seed));
        return grid.cellAt(match.view(0).food);
      }).filter((cell) => neither.includes(cell));
    expect(unfairMeals({ fairFood: true })).toEqual([]);
    expect(unfairMeals({})).not.toEqual([]);
  });

  test("is scored apart, and leaves no trace when it is off", async () => {
    const [on, off] = await Promise.all(
      [true, false].map(async (fairFood) => {
        const setup = (await snakeArena.contest({ map: "pond", wrap: false, fairFood })).setup();
        const json = JSON.stringify(new Match(snakeRulebook, setup, "test").view(0));
        const view = checked(viewSchema, JSON.parse(json), "the view");
        return { setup, view, category: snakeRulebook.scoring.category(setup) };
      }),
    );
    expect(on).toEqual({
      setup: { ...off.setup, fairFood: true },
      view: { ...off.view, fairFood: true },
      category: "pond, fair food, speed 5",
    });
    expect(off.category).toBe("pond, speed 5");
    expect(Object.keys({ ...off.setup, ...off.view })).not.toContain("fairFood");
  });
});

describeRandomPlay(snakeRulebook, {
  setup: (random) => setupOf([...scattered(random, 9, 6), "........."], { fairFood: true }),
  move: (_view, random) => random.pick(DIRECTIONS),
});
