import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../../engine/random.ts";
import { DIRECTIONS } from "../../../../field/maps/grid.ts";
import { groundFor } from "../../rules/boards.ts";
import { snakepitRules as rules } from "../../rules/rules.ts";
import { isIn, playTurn } from "../../rules/turn.ts";
import { randomBot } from "../random.ts";
import { NEVER } from "./claim.ts";
import { ViewReader } from "./read-view.ts";
import { Territory } from "./territory.ts";

const PILLARS = ["........", ".#....#.", "...##...", "........", ".#....#.", "........"];
const GROUNDS = [
  ["5x5", groundFor({ width: 5, height: 5 }, false, 4), 4],
  ["11x11", groundFor({ width: 11, height: 11 }, false, 2), 2],
  ["7x7, wrapped", groundFor({ width: 7, height: 7 }, true, 8), 8],
  ["8x8, which fills its words", groundFor({ width: 8, height: 8 }, true, 3), 3],
  ["31x5", groundFor({ width: 31, height: 5 }, false, 5), 5],
  ["32x5", groundFor({ width: 32, height: 5 }, false, 5), 5],
  ["70x5, wrapped", groundFor({ width: 70, height: 5 }, true, 6), 6],
  ["a map with walls", { name: "pillars", rows: PILLARS, wrap: false }, 3],
];

/** The states of careless games, with plenty of food and little health. */
function* statesOn(ground, snakes, games) {
  for (let game = 0; game < games; game++) {
    const random = seededRandom(`${ground.name}/${game}`);
    const { state } = rules.start({ ...ground, snakes, firstTo: 1, speed: 1 }, random);
    state.position = {
      snakes: state.position.snakes.map((snake) => ({ ...snake, health: random.roll(30) })),
      food: state.board.floor
        .map((cell) => state.board.grid.pointOf(cell))
        .filter(
          ({ x, y }) =>
            !state.position.snakes.some(({ body }) => body[0].x === x && body[0].y === y),
        )
        .filter(() => random.roll(5) === 1),
    };
    while (!state.isOver && state.turn < 40) {
      yield { state, random };
      rules.playJoint(state, carelessMoves(state, random), random, new Map());
    }
  }
}

function carelessMoves(state, random) {
  const moveOf = (seat) =>
    random.roll(25) === 1 ? random.pick(DIRECTIONS) : randomBot(rules.view(state, seat), random);
  return new Map(rules.movers(state).map((seat) => [seat, moveOf(seat)]));
}

function read(state, seat = rules.movers(state)[0]) {
  return new ViewReader().read(rules.view(state, seat));
}

function factsOf({ open, food, snakes, rivalsLeft }) {
  const living = snakes.filter(({ health }) => health > 0);
  return JSON.stringify({
    open: [...open],
    food: [...food],
    rivalsLeft,
    snakes: living.map(({ head, length, health, trail, tailAt, headAt }) => {
      return { head, length, health, body: [...trail.subarray(tailAt, headAt + 1)] };
    }),
  });
}

/** The same division as `Territory` makes, a cell at a time. */
function plainDivision({ board, position }, lead, horizon) {
  const snakes = position.snakes
    .filter(isIn)
    .map(({ body }) => body.map((p) => board.grid.cellAt(p)));
  const food = position.food.map((piece) => board.grid.cellAt(piece));
  const isBody = (cell, step) => snakes.some((body) => body.slice(0, -step).includes(cell));
  const sides = [snakes.slice(0, 1), snakes.slice(1)].map((bodies) => {
    return {
      cells: new Set(bodies.map(([head]) => head)),
      foodAt: NEVER,
      tailAt: NEVER,
      isStuck: false,
    };
  });
  const lengths = [snakes.slice(0, 1), snakes.slice(1)].map((bodies) =>
    Math.max(...bodies.map((body) => body.length)),
  );
  const isWaiting = (side, step) =>
    !side.isStuck && side.tailAt === NEVER && step <= lengths[sides.indexOf(side)];
  const claimed = new Set();
  for (let step = 1; step <= horizon || sides.some((s) => isWaiting(s, step)); step++) {
    const reaches = sides.map(({ cells, isStuck }) =>
      (isStuck ? [] : [...cells])
        .flatMap((cell) => board.exits(cell))
        .filter((cell) => !claimed.has(cell) && !isBody(cell, step)),
    );
    sides.forEach((side, index) => {
      const yields = index === 0 ? lead < 0 : lead > 0;
      const gains = reaches[index].filter((cell) => !yields || !reaches[1 - index].includes(cell));
      for (const cell of gains) side.cells.add(cell);
      if (gains.some((cell) => food.includes(cell))) side.foodAt = Math.min(side.foodAt, step);
      if (gains.some((cell) => isBody(cell, 1))) side.tailAt = Math.min(side.tailAt, step);
      const points = [...side.cells].map((cell) => board.grid.pointOf(cell));
      const dark = points.filter(({ x, y }) => (x + y) % 2 === 0).length;
      const moves = Math.min(points.length - 1, 2 * dark, 2 * (points.length - dark));
      if (gains.length === 0 && moves < step && step <= lengths[index]) side.isStuck = true;
    });
    for (const cell of reaches.flat()) claimed.add(cell);
  }
  return sides.map(({ cells, ...rest }) => ({ cells: cells.size, ...rest }));
}

describe.each(GROUNDS)("viper's picture of %s", (_name, ground, snakes) => {
  it("follows the real rules for several turns on end", () => {
    let compared = 0;
    for (const { state, random } of statesOn(ground, snakes, 5)) {
      const seats = rules.movers(state);
      const real = { ...state };
      let fast = read(state);
      for (let turn = 0; turn < 4 && fast.me.health > 0; turn++) {
        const moves = carelessMoves(real, random);
        for (const [seat, move] of moves)
          fast.snakes[seats.indexOf(seat)].way = DIRECTIONS.indexOf(move);
        real.position = playTurn(state.board, real.position, moves);
        fast = fast.step();
        expect(seats.filter((_, index) => fast.snakes[index].health > 0)).toEqual(
          rules.movers(real),
        );
        if (fast.me.health > 0) expect(factsOf(fast)).toBe(factsOf(read(real)));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(50);
  });

  it("divides the board as a plain flood does", () => {
    for (const { state, random } of statesOn(ground, snakes, 2)) {
      const position = read(state);
      const territory = new Territory(position.terrain);
      const lead = random.below(3) - 1;
      territory.divide(position, lead);
      const claims = [territory.mine, territory.theirs].map(({ cells, foodAt, tailAt, slack }) => {
        return { cells, foodAt, tailAt, isStuck: slack < 0 };
      });
      expect(claims).toEqual(plainDivision(state, lead, territory.horizon));
    }
  });
});
