// The autopilot plans one route for each meal. On lanes it cannot lose, as `lane-planner.ts` shows.
// Anywhere else, `rover.ts` does its best.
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
import { Rover } from "./rover.ts";

export function createAutopilot(): Bot<Snake> {
  const pilotFor = perMap((board) => new Autopilot(board));
  return (view) => pilotFor(view).choose(view);
}

/** What is left of a route, and the view in which it would be taken up. */
interface Plan {
  /** Undefined once the snake has left the route. */
  readonly ahead: Iterator<Cell, void> | undefined;
  readonly food: Cell;
  head: Cell;
  steps: number;
}

class Autopilot {
  readonly #grid: Grid;
  readonly #roads: { readonly lanes: Lanes; readonly planner: LanePlanner } | undefined;
  readonly #board: Board;
  #knownRover: Rover | undefined;
  #plan: Plan | undefined;

  constructor(board: Board) {
    const { grid, lanes } = board;
    this.#board = board;
    this.#grid = grid;
    this.#roads = lanes && { lanes, planner: new LanePlanner(grid, lanes) };
  }

  /** A snake that stays on the lanes never needs one. */
  get #rover(): Rover {
    this.#knownRover ??= new Rover(this.#board);
    return this.#knownRover;
  }

  choose(view: View): Direction {
    if (!view.food) return view.heading;
    const food = this.#grid.cellAt(view.food);
    const plan = this.#remembered(view, food) ?? this.#workOutPlan(view, food);
    const next = plan.ahead?.next().value ?? this.#improvise(fromTail(this.#grid, view.body), food);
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
    const { body, trail, hunger, steps, capacity } = view;
    const track = fromTail(this.#grid, [...body, ...trail]);
    const failures = Math.floor(hunger / trailLimit(capacity));
    const route = this.#route(track.slice(0, body.length), food, failures);
    const isOnRoute = track.slice(body.length).every((cell) => cell === route?.next().value);
    const ahead = isOnRoute ? route : undefined;
    return { ahead, food, head: this.#grid.cellAt(view.head), steps };
  }

  #route(snake: readonly Cell[], food: Cell, failures: number): Iterator<Cell, void> | undefined {
    const roads = this.#roads;
    if (roads && followsLanes(roads.lanes, snake)) {
      return roads.planner.bestRoute(snake, food)?.values();
    }
    // Where there are lanes it tries them first, so that the whole body comes to lie along them.
    if (roads && failures === 0) {
      const route = roads.planner.shortestRoute(snake, food);
      return route && this.#rover.isSafe(snake, route, food) ? route.values() : undefined;
    }
    return this.#rover.route(snake, food, failures);
  }

  #improvise(snake: readonly Cell[], food: Cell): Cell | undefined {
    if (!this.#roads) return this.#rover.step(snake, food);
    const { lanes, planner } = this.#roads;
    const route = planner.shortestRoute(snake, food);
    if (followsLanes(lanes, snake)) return route?.[0];
    const head = placeOf(lanes, snake.at(-1) ?? NOWHERE);
    const lanesOut = [lanes.round[head] ?? NOWHERE, lanes.across[head] ?? NOWHERE];
    const toFood = route && this.#rover.isSafe(snake, route, food) ? route.slice(0, 1) : [];
    return this.#rover.step(snake, food, [...toFood, ...lanesOut]);
  }
}
