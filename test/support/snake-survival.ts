// Snakes in trouble, and a judge of whether they can get out of it. The judge shares no code with
// the rules or the bots.

import { Match } from "../../src/engine/match.ts";
import { type Random, seededRandom } from "../../src/engine/random.ts";
import type { Direction, Point } from "../../src/field/maps/grid.ts";
import { createAutopilot } from "../../src/games/snake/bots/autopilot.ts";
import { snakeRulebook } from "../../src/games/snake/rulebook.ts";
import type { Setup, Snake, View } from "../../src/games/snake/rules/types.ts";

const MOVES: readonly (Point & { readonly direction: Direction })[] = [
  { direction: "up", x: 0, y: -1 },
  { direction: "down", x: 0, y: 1 },
  { direction: "left", x: -1, y: 0 },
  { direction: "right", x: 1, y: 0 },
];
const LONGEST_SNAKE = 250;
const MOST_STEPS = 200;
/** The most steps that are taken back, so that some snakes are saved only just. */
const MOST_TAKEN_BACK = 12;

const isSame = (a: Point, b: Point | null): boolean => a.x === b?.x && a.y === b.y;

/** The steps that hit nothing. `body` is listed from the head. */
function freeSteps({ map, width, height }: View, body: readonly Point[]) {
  const [head = { x: 0, y: 0 }] = body;
  const inTheWay = body.slice(0, -1);
  return MOVES.map(({ direction, x, y }) => ({
    direction,
    x: (head.x + x + width) % width,
    y: (head.y + y + height) % height,
  })).filter((to) => map[to.y]?.[to.x] !== "#" && !inTheWay.some((part) => isSame(part, to)));
}

/** Tries every way on. It supposes that no new food gets in the way, so it errs towards yes. */
export function canSurvive(view: View, steps: number, body = view.body, food = view.food): boolean {
  if (steps === 0 || body.length === view.capacity) return true;
  return freeSteps(view, body).some((to) =>
    isSame(to, food)
      ? canSurvive(view, steps - 1, [to, ...body], null)
      : canSurvive(view, steps - 1, [to, ...body.slice(0, -1)], food),
  );
}

/**
 * Returns a source of games on one map, each as a careless player might hand it over. The autopilot
 * grows the snake to some length, and from there it wanders until it is stuck or the player tires.
 */
export function handOvers(setup: Setup, seed: string): (random: Random) => Match<Snake> {
  const after = (moves: readonly Direction[]): Match<Snake> => {
    const match = new Match(snakeRulebook, setup, seed);
    for (const move of moves) match.play(move);
    return match;
  };
  const opening = openingOf(after([]));
  return (random) => {
    const moves = opening.slice(0, random.below(opening.length));
    const wandered = wander(after(moves), random);
    return after(moves.concat(wandered.slice(0, -random.roll(MOST_TAKEN_BACK))));
  };
}

/** The moves that fill most of a small map, or part of a large one. */
function openingOf(match: Match<Snake>): Direction[] {
  const autopilot = createAutopilot();
  const unused = seededRandom(match.seed);
  const longest = Math.min(LONGEST_SNAKE, 0.7 * match.view(0).capacity);
  const moves: Direction[] = [];
  do {
    const move = autopilot(match.view(0), unused);
    moves.push(move);
    match.play(move);
  } while (!match.outcome() && match.view(0).length < longest);
  return match.outcome() ? moves.slice(0, Math.ceil(moves.length / 2)) : moves;
}

function wander(match: Match<Snake>, random: Random): Direction[] {
  const moves: Direction[] = [];
  while (!match.outcome() && moves.length < MOST_STEPS) {
    const view = match.view(0);
    const free = freeSteps(view, view.body);
    if (free.length === 0) break;
    const { direction } = random.pick(free);
    moves.push(direction);
    match.play(direction);
  }
  return moves;
}
