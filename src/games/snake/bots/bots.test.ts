import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canSurvive } from "../../../../test/support/snake-survival.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { DIRECTIONS, Grid } from "../../../field/maps/grid.ts";
import { findLevel, LEVELS } from "../../../field/maps/levels.ts";
import { openMap } from "../../../field/maps/maps.ts";
import { findStart } from "../../../field/maps/start.ts";
import { snakeRulebook } from "../rulebook.ts";
import { createAutopilot } from "./autopilot.ts";
import { fromTail } from "./board.ts";
import { createCycleBot } from "./cycle.ts";
import { followsLanes, layLanes, NOWHERE, placeOf } from "./lanes.ts";

const FILLED = { winner: 0, reason: "filled the map" };
const RAGGED = [
  "###########",
  "#.....#...#",
  "#.#...#.#.#",
  "#.........#",
  "#..##...#..",
  "###########",
];

function matchOn(map, seed, wrap = false) {
  return new Match(snakeRulebook, { name: "test", ...map, wrap, speed: 5 }, String(seed));
}

function playOut(match, bot, check = () => {}) {
  const limit = 4 * match.view(0).capacity ** 2;
  while (!match.outcome() && match.moves.length < limit) {
    if (match.play(bot(match.view(0))) instanceof Refused) throw new Error("An illegal move");
    check(match.view(0));
  }
  return match.outcome();
}

function lanesOf(match) {
  const grid = new Grid(match.view(0).map);
  return { grid, lanes: layLanes(grid, findStart(grid)) };
}

/** Steps at random, as a player might, but into nothing. */
function wander(match, steps, random) {
  const grid = new Grid(match.view(0).map);
  for (let left = steps; left > 0 && !match.outcome(); left--) {
    const snake = fromTail(grid, match.view(0).body);
    const free = DIRECTIONS.filter((direction) => {
      const cell = grid.neighbour(snake.at(-1), direction);
      return !grid.isWall(cell) && !snake.includes(cell);
    });
    if (free.length > 0) match.play(random.pick(free));
  }
}

const smallGame = fc
  .record({
    width: fc.integer({ min: 8, max: 13 }),
    height: fc.integer({ min: 6, max: 11 }),
    wrap: fc.boolean(),
    seed: fc.nat(),
  })
  .map(
    ({ wrap, seed, ...size }) =>
      () =>
        matchOn(openMap(size), seed, wrap),
  );

describe("the invariant", () => {
  test("holds at the start of every open map", () => {
    for (let width = 8; width <= 24; width++) {
      for (let height = 6; height <= 24; height++) {
        const match = matchOn(openMap({ width, height }), 0);
        const { grid, lanes } = lanesOf(match);
        expect(followsLanes(lanes, fromTail(grid, match.view(0).body))).toBe(true);
      }
    }
  });

  test("leaves a free step, however badly the lanes are followed", () => {
    const property = fc.property(smallGame, (newMatch) => {
      const match = newMatch();
      const { grid, lanes } = lanesOf(match);
      const random = seededRandom(match.seed);
      for (let step = 0; step < 1500 && !match.outcome(); step++) {
        const view = match.view(0);
        const snake = fromTail(grid, view.body).map((cell) => placeOf(lanes, cell));
        const head = snake.at(-1);
        const free = [lanes.round[head], lanes.across[head]].filter(
          (cell) => cell !== NOWHERE && !snake.includes(cell, 1),
        );
        expect(free).not.toEqual([]);
        match.play(grid.directionBetween(head, random.pick(free)));
      }
      expect(match.outcome()?.winner).not.toBeNull();
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe("the autopilot", () => {
  test("keeps the invariant on every step, and fills every small open map", () => {
    const bot = createAutopilot();
    const property = fc.property(smallGame, (newMatch) => {
      const match = newMatch();
      const { grid, lanes } = lanesOf(match);
      const outcome = playOut(match, bot, ({ body, food }) => {
        if (food && !followsLanes(lanes, fromTail(grid, body))) throw new Error("Off the lanes");
      });
      expect(outcome).toEqual(FILLED);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("fills an odd by odd map wherever the start is and the food falls", () => {
    const bot = createAutopilot();
    const { rows } = openMap({ width: 9, height: 7 });
    for (let game = 0; game < 350; game++) {
      const [x, y] = [1 + (game % 7), 1 + (Math.floor(game / 7) % 5)];
      const marked = rows.with(y, `${rows[y].slice(0, x)}@${rows[y].slice(x + 1)}`);
      expect(playOut(matchOn({ rows: marked }, game), bot)).toEqual(FILLED);
    }
  });

  test.each(LEVELS.map(({ name }) => name))("is safe from the start of %s", (name) => {
    const match = matchOn(findLevel(name), 0);
    const { grid, lanes } = lanesOf(match);
    expect(followsLanes(lanes, fromTail(grid, match.view(0).body))).toBe(true);
    expect(playOut(match, createCycleBot())).toEqual(FILLED);
  });

  test("fills the hardest level in far fewer steps than the cycle", () => {
    const [quick, slow] = [createAutopilot(), createCycleBot()].map((bot) => {
      const match = matchOn(findLevel("labyrinth"), 0);
      expect(playOut(match, bot)).toEqual(FILLED);
      return match.moves.length;
    });
    expect(quick).toBeLessThan(slow / 1.5);
  });

  test.each([
    ["with lanes", openMap({ width: 9, height: 7 })],
    ["without", { rows: RAGGED }],
  ])("plays the same from the view alone, whoever had the keys, on a map %s", (_, map) => {
    for (let seed = 0; seed < 4; seed++) {
      const match = matchOn(map, seed);
      const random = seededRandom(`player ${seed}`);
      const bot = createAutopilot();
      while (!match.outcome() && match.moves.length < 400) {
        const move = bot(match.view(0));
        expect(createAutopilot()(JSON.parse(JSON.stringify(match.view(0))))).toBe(move);
        if (random.below(25) === 0) wander(match, random.roll(3), random);
        else match.play(move);
      }
    }
  });

  test("takes over a snake that lies across the lanes, and fills the map", () => {
    let rescues = 0;
    for (let seed = 0; seed < 20; seed++) {
      const match = matchOn(openMap({ width: 13, height: 11 }), seed);
      const bot = createAutopilot();
      while (match.view(0).eaten < 12) match.play(bot(match.view(0)));
      wander(match, 4, seededRandom(`player ${seed}`));
      const { grid, lanes } = lanesOf(match);
      const snake = fromTail(grid, match.view(0).body);
      if (!canSurvive(match.view(0), 20) || followsLanes(lanes, snake)) continue;
      expect([seed, playOut(match, bot)]).toEqual([seed, FILLED]);
      rescues++;
    }
    expect(rescues).toBeGreaterThan(10);
  });

  test("brings any map to an end, even when food lies in a dead end", () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(`walls ${seed}`);
      const rows = openMap({ width: 12, height: 9 }).rows.map((row, y) =>
        y === 4 ? row : row.replace(/\./g, () => (random.below(5) === 0 ? "#" : ".")),
      );
      expect(playOut(matchOn({ rows }, seed), createAutopilot())).toBeDefined();
    }
  });
});

test("the cycle fills every small open map", () => {
  const bot = createCycleBot();
  const property = fc.property(smallGame, (newMatch) => {
    expect(playOut(newMatch(), bot)).toEqual(FILLED);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
