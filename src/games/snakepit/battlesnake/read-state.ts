// From the body of another engine's request to our view. Only what a move needs is demanded.

import * as v from "valibot";
import { checked, parseJson, wholeNumber } from "../../../engine/json.ts";
import { orProblem, Problem } from "../../../engine/problem.ts";
import { EMPTY, Grid, type Point } from "../../../field/maps/grid.ts";
import { DEFAULT_SPEED, DEFAULT_TIMEOUT_MS, FULL_HEALTH, SIDES } from "../rules/limits.ts";
import type { PitSnake, View } from "../rules/types.ts";
import { flipped, USUAL_HAZARD_DAMAGE } from "./write-state.ts";

const MOST_SNAKES = 64;
const MAX_NAME_LENGTH = 200;

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const whole = v.pipe(v.number(), v.integer());
const points = v.array(v.object({ x: whole, y: whole }));
const snakeSchema = v.object({
  id: name,
  health: whole,
  body: v.pipe(points, v.minLength(1)),
  latency: v.optional(v.unknown()),
});
const settingsSchema = v.object({ hazardDamagePerTurn: v.nullish(whole, USUAL_HAZARD_DAMAGE) });
const rulesetSchema = v.object({
  name: v.nullish(name, "standard"),
  settings: v.nullish(settingsSchema, {}),
});
const gameSchema = v.object({
  id: v.nullish(name, ""),
  timeout: v.nullish(v.pipe(v.number(), v.minValue(0)), DEFAULT_TIMEOUT_MS),
  ruleset: v.nullish(rulesetSchema, {}),
});
const stateSchema = v.object({
  game: v.nullish(gameSchema, {}),
  turn: v.nullish(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
  board: v.object({
    width: wholeNumber(1, SIDES.max),
    height: wholeNumber(1, SIDES.max),
    food: v.nullish(points, []),
    hazards: v.nullish(points, []),
    snakes: v.nullish(v.pipe(v.array(snakeSchema), v.maxLength(MOST_SNAKES)), []),
  }),
  you: snakeSchema,
});

export type GameState = v.InferOutput<typeof stateSchema>;

/** Throws a `Problem` that names the first thing wrong. */
export function readState(body: string): GameState {
  const json = orProblem(() => parseJson(body));
  if (json instanceof Problem) throw new Problem("The request is not the JSON of a game");
  return checked(stateSchema, json, "The request");
}

/** Throws a `Problem` for a snake that could not be on the board. Ours comes first. */
export function viewOf({ game, turn, board, you }: GameState): View {
  const { width, height } = board;
  const grid = new Grid(new Array<string>(height).fill(EMPTY.repeat(width)));
  const onBoard = (all: readonly Point[]): Point[] =>
    all
      .filter(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height)
      .map((point) => flipped(point, height));
  const snakeOf = (snake: GameState["you"]): PitSnake => {
    const body = onBoard(snake.body);
    if (body.length < snake.body.length) throw new Problem("A snake is off the board");
    const [head = 0, neck = head] = body.slice(0, 2).map((point) => grid.cellAt(point));
    const lastMove = grid.directionBetween(neck, head) ?? null;
    return { body, health: Math.max(1, Math.min(FULL_HEALTH, snake.health)), lastMove, out: null };
  };
  const snakes = [you, ...board.snakes.filter(({ id }) => id !== you.id)].map(snakeOf);
  const cells = onBoard(board.hazards);
  return {
    mapName: `${width}x${height}`,
    map: grid.rows,
    width,
    height,
    wrap: game.ruleset.name.startsWith("wrapped"),
    hazards:
      cells.length > 0 ? { cells, damage: game.ruleset.settings.hazardDamagePerTurn } : undefined,
    you: 0,
    snakes,
    food: onBoard(board.food),
    turn,
    round: 1,
    firstTo: 1,
    wins: snakes.map(() => 0),
    speed: DEFAULT_SPEED,
  };
}
