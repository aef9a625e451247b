// Viper searches the turns ahead, and judges where they lead by territory, length and food.
//
// A good order for reading: position.ts, search.ts, thought.ts, territory.ts, judge.ts.

import type { SlicedBot } from "../../../../engine/rules.ts";
import { DIRECTIONS } from "../../../../field/maps/grid.ts";
import type { Snakepit } from "../../rules/types.ts";
import type { Networks } from "./judge.ts";
import { Network } from "./network.ts";
import { ViewReader } from "./read-view.ts";
import { Thought } from "./thought.ts";
import { DUEL, MELEE } from "./weights.ts";

/** The work that a move gets, in the units of `Search.work`. */
export const WORK_PER_MOVE = 14_000_000;

export function fittedNetworks(): Networks {
  return { duel: new Network(DUEL), melee: new Network(MELEE) };
}

/** With a `budget` of Infinity, it thinks until it is hurried or has seen to the end of the game. */
export function createViper(budget = WORK_PER_MOVE): SlicedBot<Snakepit> {
  const networks = fittedNetworks();
  const reader = new ViewReader();
  return function* (view, random) {
    const thought = new Thought(reader.read(view), networks, budget, random);
    const way = thought.ways.length > 1 ? yield* thought.think() : thought.ways[0];
    return DIRECTIONS[way ?? 0] ?? "up";
  };
}
