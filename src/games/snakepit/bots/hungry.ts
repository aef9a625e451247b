// Takes the shortest way to food, unless the step leads into a pocket or could meet a head that
// would win. It looks no further than that, so it can be cut off, and it is slow to notice
// what a person does.

import type { Bot } from "../../../engine/rules.ts";
import { type Cell, DIRECTIONS } from "../../../field/maps/grid.ts";
import { headOf } from "../rules/turn.ts";
import type { Snakepit, View } from "../rules/types.ts";
import { Surroundings } from "./surroundings.ts";

const NO_FOOD = Number.MAX_SAFE_INTEGER;
/** A person needs about a third of a second to react, which is two turns at the usual speed. */
const REACTION_TURNS = 2;

export const hungryBot: Bot<Snakepit> = (view, random) => {
  const around = new Surroundings(asNoticed(view));
  const [best] = random
    .shuffled(around.survivableSteps())
    .map(({ direction, to }) => ({ direction, ...prospects(around, to) }))
    .sort(
      (a, b) =>
        b.room - a.room || a.threats - b.threats || a.damage - b.damage || a.toFood - b.toFood,
    );
  return best?.direction ?? random.pick(DIRECTIONS);
};

/** People's snakes lack their latest steps. With perfect reflexes it would hardly ever lose to one. */
function asNoticed(view: View): View {
  const { people = 0, you } = view;
  const snakes = view.snakes.map((snake, seat) => {
    if (seat >= people || seat === you) return snake;
    return { ...snake, body: snake.body.slice(Math.min(REACTION_TURNS, snake.body.length - 1)) };
  });
  return { ...view, snakes };
}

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
