// One turn, in which all snakes move at once.
//
// 1. Each head moves one cell, in any direction, and the last segment goes.
// 2. Each snake loses 1 health.
// 3. A snake whose head is on food eats: its health is full again, and its last segment is doubled.
// 4. A snake with no health is out, and so is one that is off the board or in a wall.
// 5. Among the rest, a head is out if it is on its own body, on another's, or on the head of a
//    snake that is at least as long.
// 6. Food may fall.

import type { Random } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/rules.ts";
import type { Direction, Point } from "../../../field/maps/grid.ts";
import { type Board, isSamePoint } from "./board.ts";
import { FOOD_CHANCE, FULL_HEALTH } from "./limits.ts";
import type { Exit, PitSnake, Position } from "./types.ts";

/** Steps 1 to 5. */
export function playTurn(
  board: Board,
  { snakes, food }: Position,
  moves: ReadonlyMap<Seat, Direction>,
): Position {
  const moved = snakes.map((snake, seat) => {
    const move = moves.get(seat);
    return move ? fed(advanced(board, snake, move), food) : snake;
  });
  const heads = moved.filter(isIn).map(headOf);
  const standing = moved.map((snake) => ({ ...snake, out: snake.out ?? mishap(board, snake) }));
  return {
    snakes: standing.map((snake) => ({ ...snake, out: snake.out ?? collision(snake, standing) })),
    food: food.filter((piece) => !covers(heads, piece)),
  };
}

/** Step 6. */
export function withFallenFood(board: Board, position: Position, random: Random): Position {
  if (position.food.length > 0 && random.below(100) >= FOOD_CHANCE) return position;
  const { grid } = board;
  const snakes = position.snakes.filter(isIn);
  const taken = new Set([
    ...[...position.food, ...snakes.flatMap(({ body }) => body)].map((point) => grid.cellAt(point)),
    ...snakes.flatMap((snake) => board.exits(grid.cellAt(headOf(snake)))),
  ]);
  const empty = board.floor.filter((cell) => !taken.has(cell));
  if (empty.length === 0) return position;
  return { ...position, food: [...position.food, grid.pointOf(random.pick(empty))] };
}

export function isIn(snake: PitSnake): boolean {
  return snake.out === null;
}

export function headOf({ body: [head] }: PitSnake): Point {
  if (!head) throw new RangeError("A snake has no body.");
  return head;
}

function advanced(board: Board, snake: PitSnake, move: Direction): PitSnake {
  const body = [board.ahead(headOf(snake), move), ...snake.body.slice(0, -1)];
  return { ...snake, body, health: snake.health - 1, lastMove: move };
}

function fed(snake: PitSnake, food: readonly Point[]): PitSnake {
  if (!covers(food, headOf(snake))) return snake;
  return { ...snake, body: [...snake.body, ...snake.body.slice(-1)], health: FULL_HEALTH };
}

function mishap(board: Board, snake: PitSnake): Exit | null {
  if (snake.health <= 0) return { cause: "starved" };
  return board.isOpen(headOf(snake)) ? null : { cause: "wall" };
}

function collision(snake: PitSnake, all: readonly PitSnake[]): Exit | null {
  const head = headOf(snake);
  const isInTheWay = ({ body }: PitSnake): boolean => covers(body.slice(1), head);
  const winsHeadOn = (other: PitSnake): boolean =>
    isSamePoint(headOf(other), head) && other.body.length >= snake.body.length;
  const seatOfRival = (test: (other: PitSnake) => boolean): Seat =>
    all.findIndex((other) => other !== snake && isIn(other) && test(other));

  if (isInTheWay(snake)) return { cause: "itself" };
  const blocker = seatOfRival(isInTheWay);
  if (blocker >= 0) return { cause: "body", by: blocker };
  const victor = seatOfRival(winsHeadOn);
  return victor >= 0 ? { cause: "head", by: victor } : null;
}

function covers(points: readonly Point[], wanted: Point): boolean {
  return points.some((point) => isSamePoint(point, wanted));
}
