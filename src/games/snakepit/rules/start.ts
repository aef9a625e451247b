// Where a round starts: as in Battlesnake on its own boards, and as fairly as can be on any other.

import type { Random } from "../../../engine/random.ts";
import type { Point } from "../../../field/maps/grid.ts";
import { type Board, isSamePoint } from "./board.ts";
import { fairStart, type Start } from "./fair-start.ts";
import { FULL_HEALTH, START_LENGTH } from "./limits.ts";
import type { Position } from "./types.ts";

const SMALLEST_STANDARD_SIDE = 7;
/** On a board smaller than this, a crowd of snakes gets no food of its own. */
const ROOMY_SIDE = 11;
const CROWD = 5;

export function startingPosition(board: Board, snakes: number, random: Random): Position {
  const { width, height, size } = board.grid;
  const isOddSquare = width === height && width % 2 === 1 && width >= SMALLEST_STANDARD_SIDE;
  const { heads, food } =
    isOddSquare && board.floorSize === size
      ? standardStart(width, snakes, random)
      : fairStart(board, snakes, random);
  return {
    snakes: heads.map((head) => ({
      body: new Array<Point>(START_LENGTH).fill(head),
      health: FULL_HEALTH,
      lastMove: null,
      out: null,
    })),
    food,
  };
}

function standardStart(side: number, snakes: number, random: Random): Start {
  const [near, middle, far] = [1, (side - 1) / 2, side - 2];
  const corners = [near, far].flatMap((x) => [near, far].map((y) => ({ x, y })));
  const sides = [near, far].flatMap((edge) => [
    { x: edge, y: middle },
    { x: middle, y: edge },
  ]);
  const heads = random
    .shuffled([corners, sides])
    .flatMap((four) => random.shuffled(four))
    .slice(0, snakes);

  const food: Point[] = [];
  const isCramped = side < ROOMY_SIDE && snakes >= CROWD;
  for (const head of isCramped ? [] : heads) {
    const isFree = (point: Point): boolean => !food.some((piece) => isSamePoint(piece, point));
    food.push(random.pick(foodPlaces(head, side).filter(isFree)));
  }
  return { heads, food: [...food, { x: middle, y: middle }] };
}

/** The diagonal neighbours that lie beyond the head as seen from the centre, but for a corner. */
function foodPlaces(head: Point, side: number): Point[] {
  const middle = (side - 1) / 2;
  const isBeyond = (place: number, from: number): boolean => (place - from) * (from - middle) > 0;
  const isEdge = (place: number): boolean => place === 0 || place === side - 1;
  return [-1, 1]
    .flatMap((dx) => [-1, 1].map((dy) => ({ x: head.x + dx, y: head.y + dy })))
    .filter(({ x, y }) => isBeyond(x, head.x) || isBeyond(y, head.y))
    .filter(({ x, y }) => !(isEdge(x) && isEdge(y)));
}
