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

/** Whether the head may be on a cell so many steps from now. */
function openings(grid: Grid, { body }: View): (cell: Cell, steps: number) => boolean {
  const leftAfter = new Map(body.map((point, index) => [grid.cellAt(point), body.length - index]));
  return (cell, steps) => !grid.isWall(cell) && steps >= (leftAfter.get(cell) ?? 0);
}

/** With nowhere to go: straight on, or else toward the longer clear run. */
function coast(grid: Grid, view: View): Direction {
  const isOpen = openings(grid, view);
  const run = (direction: Direction): number => {
    let steps = 0;
    let cell = grid.neighbour(grid.cellAt(view.head), direction);
    for (; steps < grid.width && isOpen(cell, steps + 1); steps++) {
      cell = grid.neighbour(cell, direction);
    }
    return steps;
  };
  if (run(view.heading) > 1) return view.heading;
  const ways = DIRECTIONS.filter((direction) => direction !== OPPOSITE[view.heading]);
  return ways.reduce((best, way) => (run(way) > run(best) ? way : best));
}

/** The cheapest route that leaves a way on from the goal, by Dijkstra's search. */
function routeTo(grid: Grid, view: View, goal: Cell): Direction[] | undefined {
  const isOpen = openings(grid, view);
  const byCost: Route[][] = [[{ cell: grid.cellAt(view.head), heading: view.heading, steps: 0 }]];
  const seen = new Uint8Array(grid.size * DIRECTIONS.length);
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const route of byCost[cost] ?? []) {
      const key = route.cell * DIRECTIONS.length + DIRECTIONS.indexOf(route.heading);
      if (seen[key]) continue;
      seen[key] = 1;
      const steps = route.steps + 1;
      const isFacingWall = !isOpen(grid.neighbour(route.cell, route.heading), steps);
      for (const heading of DIRECTIONS) {
        const cell = grid.neighbour(route.cell, heading);
        if (heading === OPPOSITE[route.heading] || !isOpen(cell, steps)) continue;
        if (route.cell === goal && route.before) return movesOf(route);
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
