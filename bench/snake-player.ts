// A model of a person at Snake. It takes routes with few turns, is slow to notice new food, and
// mistimes some of its keys. Its numbers are guesses: they are not fitted to people.

import type { Random } from "../src/engine/random.ts";
import { type Cell, DIRECTIONS, type Direction, Grid, OPPOSITE } from "../src/field/maps/grid.ts";
import type { View } from "../src/games/snake/campaign/types.ts";
import { stepsPerSecond } from "../src/games/snake/screen/pace.ts";

export interface Skill {
  /** From when food appears until the player makes for it. */
  readonly reactionMs: number;
  /** The standard deviation of a key's timing. Half a step out, it turns at the wrong cell. */
  readonly timingMs: number;
  readonly chasesBonus: boolean;
}

/** In steps. A turn is a chance to slip, and a slip is fatal with a wall just ahead. */
const TURN_COST = 2;
const LAST_MOMENT_COST = 3;

interface Route {
  readonly cell: Cell;
  readonly heading: Direction;
  readonly steps: number;
  readonly before?: Route;
}

export function createPlayer(skill: Skill, random: Random): (view: View) => Direction {
  let plan: Direction[] = [];
  let goal: Cell | undefined;
  let unawareFor = 0;
  /** In steps, for the next turn: below 0 it comes early, and above 0 late. */
  let slip: number | undefined;
  let grid: Grid | undefined;

  return (view) => {
    grid ??= new Grid(view.map);
    const stepMs = 1000 / stepsPerSecond(view);
    const wanted = grid.cellAt((skill.chasesBonus && view.bonus?.at) || view.food || view.head);
    if (wanted !== goal) {
      goal = wanted;
      plan = [];
      unawareFor = Math.round(skill.reactionMs / stepMs);
    }
    if (plan.length === 0) {
      plan = (unawareFor-- > 0 ? undefined : routeTo(grid, view, goal)) ?? [coast(grid, view)];
    }
    const [move = view.heading, following = move] = plan;
    const isTurn = move !== view.heading;
    slip ??= Math.round((normal(random) * skill.timingMs) / stepMs);
    const isLate = isTurn && slip > 0;
    const isEarly = !isTurn && following !== move && slip < 0;
    if (isTurn || isEarly) slip = undefined;
    plan = isLate || isEarly ? [] : plan.slice(1);
    if (isLate) return view.heading;
    return isEarly ? following : move;
  };
}

/** Whether the head may be on a cell so many steps from now. `body` runs from head to tail. */
function openings(grid: Grid, body: readonly Cell[]): (cell: Cell, steps: number) => boolean {
  const leftAfter = new Int16Array(grid.size);
  for (const [index, cell] of body.entries()) leftAfter[cell] = body.length - index;
  return (cell, steps) => !grid.isWall(cell) && steps >= (leftAfter[cell] ?? 0);
}

function bodyOf(grid: Grid, view: View): Cell[] {
  return view.body.map((point) => grid.cellAt(point));
}

/** Whether, after these moves and a meal, the snake could still get its own length away. */
function leavesWayOut(grid: Grid, view: View, moves: readonly Direction[]): boolean {
  const track = bodyOf(grid, view);
  for (const move of moves) track.unshift(grid.neighbour(track[0] ?? 0, move));
  const isOpen = openings(grid, track.slice(0, view.length + 1));
  const reached = new Map([[track[0] ?? 0, 0]]);
  for (const [cell, steps] of reached) {
    if (steps > view.length || reached.size > 3 * view.length) return true;
    for (const direction of DIRECTIONS) {
      const next = grid.neighbour(cell, direction);
      if (!reached.has(next) && isOpen(next, steps + 1)) reached.set(next, steps + 1);
    }
  }
  return false;
}

/** With nowhere to go: straight on, unless that is a trap or a wall is near. */
function coast(grid: Grid, view: View): Direction {
  const isOpen = openings(grid, bodyOf(grid, view));
  const merit = (way: Direction): number => {
    const next = grid.neighbour(grid.cellAt(view.head), way);
    if (!isOpen(next, 1)) return 0;
    if (!leavesWayOut(grid, view, [way])) return 1;
    return isOpen(grid.neighbour(next, way), 2) ? 3 : 2;
  };
  const ways = DIRECTIONS.filter((direction) => direction !== OPPOSITE[view.heading]);
  return ways.reduce((best, way) => (merit(way) > merit(best) ? way : best), view.heading);
}

/** The cheapest route that leaves a way out from the goal, by Dijkstra's search. */
function routeTo(grid: Grid, view: View, goal: Cell): Direction[] | undefined {
  const isOpen = openings(grid, bodyOf(grid, view));
  const byCost: Route[][] = [[{ cell: grid.cellAt(view.head), heading: view.heading, steps: 0 }]];
  const seen = new Uint8Array(grid.size * DIRECTIONS.length);
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const route of byCost[cost] ?? []) {
      const key = route.cell * DIRECTIONS.length + DIRECTIONS.indexOf(route.heading);
      if (seen[key]) continue;
      seen[key] = 1;
      if (route.cell === goal) {
        if (leavesWayOut(grid, view, movesOf(route))) return movesOf(route);
        continue;
      }
      const steps = route.steps + 1;
      const isFacingWall = !isOpen(grid.neighbour(route.cell, route.heading), steps);
      for (const heading of DIRECTIONS) {
        const cell = grid.neighbour(route.cell, heading);
        if (heading === OPPOSITE[route.heading] || !isOpen(cell, steps)) continue;
        const turning = TURN_COST + (isFacingWall ? LAST_MOMENT_COST : 0);
        const total = cost + 1 + (heading === route.heading ? 0 : turning);
        byCost[total] ??= [];
        byCost[total].push({ cell, heading, steps, before: route });
      }
    }
  }
  return undefined;
}

function movesOf(last: Route): Direction[] {
  const moves: Direction[] = [];
  for (let route = last; route.before; route = route.before) moves.push(route.heading);
  return moves.reverse();
}

/** By the Box-Muller transform. */
function normal(random: Random): number {
  const radius = Math.sqrt(-2 * Math.log(1 - random.fraction()));
  return radius * Math.cos(2 * Math.PI * random.fraction());
}
