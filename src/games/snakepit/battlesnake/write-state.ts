// From our view to the body of a Battlesnake request.

import type { Seat } from "../../../engine/rules.ts";
import { type Point, WALL } from "../../../field/maps/grid.ts";
import { FOOD_CHANCE, FULL_HEALTH } from "../rules/limits.ts";
import { headOf, isIn } from "../rules/turn.ts";
import type { PitSnake, View } from "../rules/types.ts";

/** What an engine says that a hazard costs, even in a game that has none. */
export const USUAL_HAZARD_DAMAGE = 14;
const USUAL_SHRINK_TURNS = 25;

export const PLAIN_LOOKS = { color: "#888888", head: "default", tail: "default" };

/** What the protocol tells of a snake, though the rules know nothing of it. */
export interface Presence {
  readonly looks: typeof PLAIN_LOOKS;
  /** Of its last reply. */
  readonly latencyMs: number;
  readonly shout: string;
}

export const SILENT: Presence = { looks: PLAIN_LOOKS, latencyMs: 0, shout: "" };

export interface Occasion {
  readonly gameId: string;
  readonly timeoutMs: number;
  /** By seat. */
  readonly names: readonly string[] | undefined;
  readonly presences: ReadonlyMap<Seat, Presence>;
}

/** We count `y` down from the top, and Battlesnake up from the bottom, so this converts either way. */
export function flipped({ x, y }: Point, height: number): Point {
  return { x, y: height - 1 - y };
}

export function writeState(view: View, occasion: Occasion): object {
  const { gameId, timeoutMs, names, presences } = occasion;
  const { width, height, wrap, turn } = view;
  const flip = (point: Point): Point => flipped(point, height);
  const describe = (snake: PitSnake, seat: Seat): object => {
    const { looks, latencyMs, shout } = presences.get(seat) ?? SILENT;
    return {
      id: `snake-${seat + 1}`,
      name: names?.[seat] ?? `Snake ${seat + 1}`,
      health: snake.health,
      body: snake.body.map(flip),
      head: flip(headOf(snake)),
      length: snake.body.length,
      latency: String(Math.round(latencyMs)),
      shout,
      squad: "",
      customizations: looks,
    };
  };
  const described = view.snakes.map(describe);
  const stillIn = view.snakes.flatMap((snake, seat) => (isIn(snake) ? [described[seat]] : []));
  const hazards = wallsOf(view).map(flip);
  const ruleset = rulesetOf(wrap, hazards.length > 0 ? FULL_HEALTH : USUAL_HAZARD_DAMAGE);
  return {
    game: { id: gameId, ruleset, map: "standard", timeout: timeoutMs, source: "custom" },
    turn,
    board: { width, height, food: view.food.map(flip), hazards, snakes: stillIn },
    you: described[view.you],
  };
}

function rulesetOf(wrap: boolean, hazardDamagePerTurn: number): object {
  return {
    name: wrap ? "wrapped" : "standard",
    version: "parlor",
    settings: {
      foodSpawnChance: FOOD_CHANCE,
      minimumFood: 1,
      hazardDamagePerTurn,
      hazardMap: "",
      hazardMapAuthor: "",
      royale: { shrinkEveryNTurns: USUAL_SHRINK_TURNS },
      squad: {
        allowBodyCollisions: false,
        sharedElimination: false,
        sharedHealth: false,
        sharedLength: false,
      },
    },
  };
}

function wallsOf({ map }: View): Point[] {
  return map.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (symbol === WALL ? { x, y } : [])),
  );
}
