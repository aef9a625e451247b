// The autopilot plans one route for each meal. `lane-planner.ts` shows why it cannot lose.
//
// A route is planned for the snake as it lay when it last ate, which the view's trail recalls.
// So the same view always gives the same move, and remembering the route only saves time. If the
// snake has left that route, as when a player had the keys, it finds its way a step at a time.

import type { Bot } from "../../../engine/rules.ts";
import type { Cell, Direction, Grid } from "../../../field/maps/grid.ts";
import type { Snake, View } from "../rules/types.ts";
import { trailLimit } from "../rules/view.ts";
import { type Board, fromTail, moveTo, perMap } from "./board.ts";
import { LanePlanner } from "./lane-planner.ts";
import { followsLanes, type Lanes, NOWHERE, placeOf } from "./lanes.ts";
import { Survivor } from "./survivor.ts";

export function createAutopilot(): Bot<Snake> {
  const pilotFor = perMap((board) => new Autopilot(board));
  return (view) => pilotFor(view).choose(view);
}

/** What is left of a route, and the view in which it would be taken up. */
interface Plan {
  /** The next cell is the last. */
  readonly ahead: Cell[];
  readonly food: Cell;
  head: Cell;
  steps: number;
}

class Autopilot {
  readonly #grid: Grid;
  readonly #roads: { readonly lanes: Lanes; readonly planner: LanePlanner } | undefined;
  readonly #survivor: Survivor;
  #plan: Plan | undefined;

  constructor({ grid, lanes, start }: Board) {
    this.#grid = grid;
    this.#roads = lanes && { lanes, planner: new LanePlanner(grid, lanes) };
    this.#survivor = new Survivor(grid, start.room.length);
  }

  choose(view: View): Direction {
    if (!view.food) return view.heading;
    const food = this.#grid.cellAt(view.food);
    const plan = this.#remembered(view, food) ?? this.#workOutPlan(view, food);
    const next = plan.ahead.pop() ?? this.#improvise(fromTail(this.#grid, view.body), food);
    plan.head = next ?? NOWHERE;
    plan.steps++;
    this.#plan = plan;
    return moveTo(this.#grid, view, next);
  }

  #remembered(view: View, food: Cell): Plan | undefined {
    const plan = this.#plan;
    const isNextStep = plan?.steps === view.steps && plan.head === this.#grid.cellAt(view.head);
    const isSameTrail = view.hunger % trailLimit(view.capacity) > 0;
    return isNextStep && isSameTrail && plan.food === food ? plan : undefined;
  }

  #workOutPlan(view: View, food: Cell): Plan {
    const { body, trail, hunger, steps } = view;
    const track = fromTail(this.#grid, [...body, ...trail]);
    const taken = track.slice(body.length);
    const route = this.#route(track.slice(0, body.length), food, hunger > trail.length) ?? [];
    const isOnRoute = taken.every((cell, index) => cell === route[index]);
    const ahead = isOnRoute ? route.slice(taken.length).reverse() : [];
    return { ahead, food, head: this.#grid.cellAt(view.head), steps };
  }

  /** A starving snake takes any route, so that food in a dead end cannot hold up the game. */
  #route(snake: readonly Cell[], food: Cell, isStarving: boolean): Cell[] | undefined {
    const roads = this.#roads;
    if (roads && followsLanes(roads.lanes, snake)) return roads.planner.bestRoute(snake, food);
    const safe = this.#safeRoute(snake, food);
    return safe ?? (isStarving ? this.#survivor.shortestRoute(snake, food) : undefined);
  }

  /** Where there are lanes it keeps to them, so that the whole body comes to lie along them. */
  #safeRoute(snake: readonly Cell[], food: Cell): Cell[] | undefined {
    const route = (this.#roads?.planner ?? this.#survivor).shortestRoute(snake, food);
    return route && this.#survivor.isSafe(snake, route) ? route : undefined;
  }

  #improvise(snake: readonly Cell[], food: Cell): Cell | undefined {
    const roads = this.#roads;
    if (roads && followsLanes(roads.lanes, snake)) {
      return roads.planner.shortestRoute(snake, food)?.[0];
    }
    const route = this.#safeRoute(snake, food);
    return route?.[0] ?? this.#survivor.playForTime(snake, food, this.#lanesOutOf(snake));
  }

  #lanesOutOf(snake: readonly Cell[]): Cell[] {
    if (!this.#roads) return [];
    const { lanes } = this.#roads;
    const head = placeOf(lanes, snake.at(-1) ?? NOWHERE);
    return [lanes.round[head] ?? NOWHERE, lanes.across[head] ?? NOWHERE];
  }
}
