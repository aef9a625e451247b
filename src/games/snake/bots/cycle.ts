// The baseline: go round one circuit of the whole map, for ever. It is safe and very slow.

import type { Bot } from "../../../engine/rules.ts";
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type Grid,
  OPPOSITE,
} from "../../../field/maps/grid.ts";
import type { Snake, View } from "../rules/types.ts";
import { type Board, fromTail, moveTo, perMap } from "./board.ts";
import { type Lanes, NOWHERE, placeOf } from "./lanes.ts";

export function createCycleBot(): Bot<Snake> {
  const botFor = perMap(circuitFollower);
  return (view) => botFor(view)(view);
}

function circuitFollower({ grid, lanes, start }: Board): (view: View) => Direction {
  if (!lanes) return (view) => dodge(grid, view);
  const circuit = joinBlocks(lanes, start.snake);
  return (view) => {
    const next = circuit[placeOf(lanes, grid.cellAt(view.head))];
    const food = view.food ? grid.cellAt(view.food) : NOWHERE;
    const move = moveTo(grid, view, placeOf(lanes, food) === next ? food : next);
    return move === OPPOSITE[view.heading] ? dodge(grid, view) : move;
  };
}

/**
 * Gives each cell's successor on a circuit of them all. Every block starts as a loop of its own,
 * and crossing over at a junction between two loops makes them one.
 */
function joinBlocks({ round, across }: Lanes, snake: readonly Cell[]): Int32Array {
  const circuit = round.slice();
  const isJoined = new Uint8Array(round.length);
  const joined: Cell[] = [];
  const joinBlockOf = (first: Cell): void => {
    for (let cell = first; cell !== NOWHERE && !isJoined[cell]; cell = round[cell] ?? NOWHERE) {
      isJoined[cell] = 1;
      joined.push(cell);
    }
  };
  const crossOver = (cell: Cell): void => {
    const entrance = across[cell] ?? NOWHERE;
    if (entrance === NOWHERE || isJoined[entrance]) return;
    const firstNew = joined.length;
    joinBlockOf(entrance);
    const oncoming = joined.slice(firstNew).find((other) => round[other] === entrance) ?? NOWHERE;
    circuit[cell] = entrance;
    circuit[oncoming] = across[oncoming] ?? NOWHERE;
  };

  // The circuit starts along the snake, and leaves the snake's cells in other ways only if it must.
  const body = snake.slice(0, -1);
  joinBlockOf(snake.find((cell) => round[cell] !== NOWHERE) ?? NOWHERE);
  for (const [index, cell] of body.entries())
    if (across[cell] === snake[index + 1]) crossOver(cell);
  for (const cell of joined) if (!body.includes(cell)) crossOver(cell);
  for (const cell of joined) crossOver(cell);
  return circuit;
}

/** Where a map has no such circuit: the free neighbour that is nearest to the food. */
function dodge(grid: Grid, view: View): Direction {
  const taken = new Set(fromTail(grid, view.body).slice(1));
  const food = view.food ?? view.head;
  const distance = (cell: Cell): number => {
    const { x, y } = grid.pointOf(cell);
    return Math.abs(x - food.x) + Math.abs(y - food.y);
  };
  const [nearest] = DIRECTIONS.map((direction) => grid.neighbour(grid.cellAt(view.head), direction))
    .filter((cell) => !grid.isWall(cell) && !taken.has(cell))
    .sort((a, b) => distance(a) - distance(b));
  return moveTo(grid, view, nearest);
}
