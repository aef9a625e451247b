// The rulebooks, under the types that were first released. Those let rulebooks and bots of
// different games share a list, as in `Rulebook[]`, which the engine's stricter types do not.

import { findBot as findEngineBot } from "../engine/agents.ts";
import type { Lookahead } from "../engine/lookahead.ts";
import type { Random } from "../engine/random.ts";
import type * as Engine from "../engine/rules.ts";
import type { GameTypes } from "../engine/rules.ts";
import { battleshipLookahead } from "../games/battleship/lookahead.ts";
import { battleshipRulebook } from "../games/battleship/rulebook.ts";
import type { Battleship } from "../games/battleship/rules/types.ts";
import { hangmanLookahead } from "../games/hangman/lookahead.ts";
import { hangmanRulebook } from "../games/hangman/rulebook.ts";
import type { Hangman } from "../games/hangman/rules/types.ts";
import { snakeLookahead } from "../games/snake/lookahead.ts";
import { snakeRulebook } from "../games/snake/rulebook.ts";
import type { Snake } from "../games/snake/rules/types.ts";
import { snakepitLookahead } from "../games/snakepit/lookahead.ts";
import { snakepitRulebook } from "../games/snakepit/rulebook.ts";
import type { Snakepit } from "../games/snakepit/rules/types.ts";
import { careerLookahead } from "../games/trek/career/lookahead.ts";
import { careerRulebook } from "../games/trek/career/rulebook.ts";
import type { Career } from "../games/trek/career/rules/types.ts";
import { trekLookahead } from "../games/trek/lookahead.ts";
import { trekRulebook } from "../games/trek/rulebook.ts";
import type { Trek } from "../games/trek/rules/types.ts";

/** Synchronous, and bounded by a count of work. Whatever it remembers is only a cache. */
export type Bot<T extends GameTypes> = {
  // TypeScript checks a method's parameters loosely, and a function's strictly.
  choose(view: T["view"], random: Random): T["move"];
}["choose"];

interface BuiltInBot<T extends GameTypes> extends Engine.BuiltInBot<T> {
  create(briefing?: T["briefing"]): Bot<T>;
}

/** All of a game that needs no screen. */
export interface Rulebook<T extends GameTypes = GameTypes> extends Engine.TurnRulebook<T> {
  /** @internal */
  readonly lookahead?: Lookahead<T>;
  readonly previous?: Rulebook<T>;
  readonly bots: readonly BuiltInBot<T>[];
}

/** The same, for a game in which all seats move at once. */
export interface JointRulebook<T extends GameTypes = GameTypes> extends Engine.Rulebook<T> {
  /** @internal */
  readonly lookahead?: Lookahead<T>;
  readonly previous?: JointRulebook<T>;
  readonly rules: Engine.JointRules<T>;
  readonly bots: readonly BuiltInBot<T>[];
}

export const trekCareer: Rulebook<Career> = { ...careerRulebook, lookahead: careerLookahead };
export const hangman: Rulebook<Hangman> = { ...hangmanRulebook, lookahead: hangmanLookahead };
export const snake: Rulebook<Snake> = { ...snakeRulebook, lookahead: snakeLookahead };
export const battleship: Rulebook<Battleship> = {
  ...battleshipRulebook,
  lookahead: battleshipLookahead,
};
export const trek: Rulebook<Trek> = { ...trekRulebook, lookahead: trekLookahead };
export const snakepit: JointRulebook<Snakepit> = {
  ...snakepitRulebook,
  lookahead: snakepitLookahead,
};

/** Throws a `Problem` that lists the game's bots, if it has none of this name. */
export function findBot<T extends GameTypes>(
  rulebook: Rulebook<T> | JointRulebook<T>,
  name: string,
): BuiltInBot<T> {
  return findEngineBot(rulebook, name);
}
