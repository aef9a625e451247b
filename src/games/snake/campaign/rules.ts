// The rules of a level of the campaign. They are Snake's, with fair food, and:
//
// - Eating the level's target of food clears it. Each piece scores 10.
// - After every third piece but the last, a bonus appears on an empty cell beside a wall.
// - It lasts for the steps of the shortest way to it round the walls, and 25 more.
// - It scores 25, and 1 for each step that it had to spare. It does not make the snake longer.
// - A level that is not cleared has no score.

import type { Random } from "../../../engine/random.ts";
import { type Outcome, Refused, type TurnRules } from "../../../engine/rules.ts";
import { type Cell, DIRECTIONS, type Direction, type Grid } from "../../../field/maps/grid.ts";
import { findLevel } from "../../../field/maps/levels.ts";
import { START_LENGTH } from "../../../field/maps/start.ts";
import { FOOD_POINTS, type Level, levelAt, MEALS_TO_A_BONUS } from "../progress.ts";
import { snakeRules } from "../rules/rules.ts";
import type * as Snake from "../rules/types.ts";
import type { Bonus, Campaign, State, View } from "./types.ts";

export const BONUS_POINTS = 25;
export const SPARE_STEPS = 25;

export const campaignRules: TurnRules<Campaign> = {
  seats: () => 1,
  toMove: () => 0,
  start(setup, random) {
    const level = levelAt(setup.level);
    const { state: snake, events } = snakeRules.start(snakeSetupOf(level), random);
    return { state: { level, snake, bonus: undefined, catches: [] }, events };
  },
  play: step,
  view,
  outcome,
  parseMove: snakeRules.parseMove,
  formatMove: snakeRules.formatMove,
};

export function snakeSetupOf({ map, speed }: Level): Snake.Setup {
  return { name: map, rows: findLevel(map)?.rows ?? [], wrap: false, speed, fairFood: true };
}

export function scoreOf({ snake, catches }: State): number {
  return catches.reduce((sum, { points }) => sum + points, FOOD_POINTS * eatenBy(snake));
}

function step(state: State, move: Direction, random: Random): readonly Snake.Event[] | Refused {
  const { snake, bonus } = state;
  const isMeal = snake.grid.neighbour(headOf(snake), move) === snake.food;
  const events = snakeRules.play(snake, move, random);
  if (events instanceof Refused || snake.crashedInto) return events;
  if (bonus) runDown(state, bonus);
  if (!isMeal) return events;

  if (outcome(state)) {
    snake.food = undefined;
    state.bonus = undefined;
  } else if (eatenBy(snake) % MEALS_TO_A_BONUS === 0) {
    state.bonus = placeBonus(snake, random);
  }
  // One cell holds one thing, so food that falls on the bonus falls again.
  while (state.bonus && snake.food === state.bonus.at) snake.food = snake.empty.pick(random);
  return events;
}

function runDown(state: State, bonus: Bonus<Cell>): void {
  const stepsLeft = bonus.stepsLeft - 1;
  const isEaten = headOf(state.snake) === bonus.at;
  state.bonus = isEaten || stepsLeft === 0 ? undefined : { ...bonus, stepsLeft };
  if (!isEaten) return;
  const caught = {
    points: BONUS_POINTS + stepsLeft,
    step: state.snake.track.length - START_LENGTH,
  };
  state.catches = [...state.catches, caught];
}

function placeBonus(snake: Snake.State, random: Random): Bonus<Cell> {
  const { grid, empty } = snake;
  const isBesideWall = (cell: Cell): boolean =>
    DIRECTIONS.some((direction) => grid.isWall(grid.neighbour(cell, direction)));
  const places = [...stepsFrom(grid, headOf(snake))];
  const [at, steps] = random.pick(places.filter(([cell]) => empty.has(cell) && isBesideWall(cell)));
  return { at, life: steps + SPARE_STEPS, stepsLeft: steps + SPARE_STEPS };
}

/** The fewest steps to each open cell. A map's loop also visits what is added on the way. */
function stepsFrom(grid: Grid, start: Cell): Map<Cell, number> {
  const found = new Map([[start, 0]]);
  for (const [cell, steps] of found) {
    for (const direction of DIRECTIONS) {
      const next = grid.neighbour(cell, direction);
      if (!grid.isWall(next) && !found.has(next)) found.set(next, steps + 1);
    }
  }
  return found;
}

function view(state: State): View {
  const { level, snake, bonus, catches } = state;
  // Added to Snake's view and not copied from it, as that lists the body only when asked.
  return Object.assign(snakeRules.view(snake, 0), {
    level,
    score: scoreOf(state),
    bonus: bonus ? { ...bonus, at: snake.grid.pointOf(bonus.at) } : null,
    catches,
  });
}

function outcome({ snake, level }: State): Outcome | undefined {
  const isCleared = eatenBy(snake) === level.target;
  return isCleared ? { winner: 0, reason: "cleared the level" } : snakeRules.outcome(snake);
}

function headOf({ track }: Snake.State): Cell {
  return track.at(-1) ?? 0;
}

function eatenBy({ length }: Snake.State): number {
  return length - START_LENGTH;
}
