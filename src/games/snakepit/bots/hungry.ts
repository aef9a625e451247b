// Takes the shortest way to food, unless the step leads into a pocket or could meet a head that
// would win. It looks no further than that, so it can be cut off.

import type { Bot } from "../../../engine/rules.ts";
import { type Cell, DIRECTIONS } from "../../../field/maps/grid.ts";
import { headOf } from "../rules/turn.ts";
import type { Snakepit } from "../rules/types.ts";
import { Surroundings } from "./surroundings.ts";

const NO_FOOD = Number.MAX_SAFE_INTEGER;

export const hungryBot: Bot<Snakepit> = (view, random) => {
  const around = new Surroundings(view);
  const [best] = random
    .shuffled(around.survivableSteps())
    .map(({ direction, to }) => ({ direction, ...prospects(around, to) }))
    .sort(
      (a, b) =>
        b.room - a.room || a.threats - b.threats || a.damage - b.damage || a.toFood - b.toFood,
    );
  return best?.direction ?? random.pick(DIRECTIONS);
};

interface Prospects {
  /** The cells that can be reached, counted only up to the snake's length: fewer is a pocket. */
  readonly room: number;
  /** The rivals, at least as long, whose heads could come to the same cell. */
  readonly threats: number;
  readonly damage: number;
  readonly toFood: number;
}

function prospects(around: Surroundings, cell: Cell): Prospects {
  const { board, me, rivals, food } = around;
  let [room, toFood] = [0, NO_FOOD];
  for (const [reached, steps] of board.spreadFrom(cell, (each) => around.isBarred(each))) {
    room = Math.min(room + 1, me.body.length);
    if (food.has(reached)) toFood = Math.min(toFood, steps);
    if (room === me.body.length && toFood !== NO_FOOD) break;
  }
  const threats = rivals.filter(
    (rival) =>
      rival.body.length >= me.body.length &&
      board.exits(board.grid.cellAt(headOf(rival))).includes(cell),
  );
  return { room, threats: threats.length, damage: around.damageAt(cell), toFood };
}
