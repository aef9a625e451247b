// The rules of Snake.
//
// - A move is one step of the head: ahead, or to either side, but never straight back.
// - A step into a wall or the body loses. The cell that the tail is leaving counts as free.
// - A step off the edge of the map comes in at the opposite edge.
// - One piece of food lies on a random empty cell that the snake can reach. On the step that
//   eats it the tail stays where it is, so the snake grows by one.
// - Fair food keeps out of dead ends while it can: see `fair-food.ts`.
// - The snake wins when it fills every cell that it can reach.

import { Problem } from "../../../engine/problem.ts";
import type { Random } from "../../../engine/random.ts";
import { type Outcome, Refused, type TurnRules } from "../../../engine/rules.ts";
import { formatDirection, parseDirection } from "../../../field/maps/directions.ts";
import { type Cell, DIRECTIONS, type Direction, Grid, OPPOSITE } from "../../../field/maps/grid.ts";
import { NO_ROOM, rowsInPlay } from "../../../field/maps/maps.ts";
import { findStart } from "../../../field/maps/start.ts";
import { EmptyCells } from "./empty-cells.ts";
import { FairCells } from "./fair-food.ts";
import type { Event, Obstacle, Setup, Snake, State } from "./types.ts";
import { Snapshot } from "./view.ts";

export const snakeRules: TurnRules<Snake> = {
  seats: () => 1,
  toMove: () => 0,
  start: (setup, random) => ({ state: start(setup, random), events: [] }),
  play: step,
  view: (state) => new Snapshot(state),
  outcome,
  parseMove: parseDirection,
  formatMove: formatDirection,
};

function start(setup: Setup, random: Random): State {
  const grid = new Grid(rowsInPlay(setup));
  const found = findStart(grid);
  if (!found) throw new Problem(`${setup.name}: ${NO_ROOM}`);
  const { snake, heading, room } = found;
  const empty = setup.fairFood ? FairCells.on(grid, found) : new EmptyCells(grid.size, room);
  for (const cell of snake) empty.remove(cell);
  return {
    setup,
    grid,
    capacity: room.length,
    track: [...snake],
    empty,
    length: snake.length,
    heading,
    food: empty.pick(random),
    hunger: 0,
    crashedInto: undefined,
  };
}

function step(state: State, direction: Direction, random: Random): readonly Event[] | Refused {
  if (!DIRECTIONS.includes(direction)) return new Refused("A move is up, down, left or right.");
  if (direction === OPPOSITE[state.heading]) {
    return new Refused(`The snake is heading ${state.heading} and cannot turn straight back.`);
  }
  const { grid, track, empty } = state;
  const head = track[track.length - 1] ?? 0;
  const tail = track[track.length - state.length] ?? 0;
  const target = grid.neighbour(head, direction);
  state.heading = direction;

  if (target !== tail && !empty.has(target)) {
    return crash(state, target, grid.isWall(target) ? "wall" : "body");
  }
  track.push(target);
  if (target === state.food) return eat(state, target, random);
  empty.add(tail);
  empty.remove(target);
  state.hunger++;
  return [];
}

function crash(state: State, cell: Cell, into: Obstacle): Event[] {
  state.crashedInto = into;
  return [{ kind: "crashed", at: state.grid.pointOf(cell), into }];
}

function eat(state: State, cell: Cell, random: Random): Event[] {
  state.empty.remove(cell);
  state.length++;
  state.hunger = 0;
  state.food = state.empty.pick(random);
  const ate: Event = { kind: "ate", at: state.grid.pointOf(cell) };
  return state.food === undefined ? [ate, { kind: "filled" }] : [ate];
}

function outcome({ crashedInto, food }: State): Outcome | undefined {
  if (crashedInto === "wall") return { winner: null, reason: "hit a wall" };
  if (crashedInto === "body") return { winner: null, reason: "ran into itself" };
  return food === undefined ? { winner: 0, reason: "filled the map" } : undefined;
}
