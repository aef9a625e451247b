// What a game supplies for its daily game: a result to share, and a par to measure it by.

import { botAgent } from "../engine/agents.ts";
import { MatchLoop } from "../engine/loop.ts";
import { Match } from "../engine/match.ts";
import type { Bot, GameTypes } from "../engine/rules.ts";

/** One square of a picture to share. */
export type Tile = "good" | "bad" | "star" | "calm" | "blank";

export const TILES_ACROSS = 10;

/** Each is given the finished game, in which the player had the first seat. */
export interface Daily<T extends GameTypes> {
  /** Up to 100 tiles, which are laid out `TILES_ACROSS` to a row. It gives nothing away. */
  picture(played: Match<T>): readonly Tile[];
  /** What the tiles stand for. */
  readonly legend: Partial<Record<Tile, string>>;
  /** How it went, in a line that gives nothing away. */
  summary(played: Match<T>): string;
  par?(played: Match<T>): Promise<Par>;
}

/** How one of our bots does on the same deal. */
export interface Par {
  /** Null if the bot earned none. */
  readonly score: number | null;
  /** The bot's name, and any limit that it was held to. */
  readonly by: string;
}

/** The score of a bot that plays the same deal of a game for one, for `mostMoves` at most. */
export function scoreOfBot<T extends GameTypes>(
  { rulebook, setup, seed }: Match<T>,
  bot: Bot<T>,
  mostMoves: number,
): number | null {
  const match = new Match(rulebook, setup, seed);
  // A built-in bot answers at once, so nothing is ever heard later.
  const loop = new MatchLoop(match, [botAgent(bot, match, 0)], { answered() {}, failed() {} });
  for (let move = 0; move < mostMoves && !match.outcome(); move++) loop.step();
  return match.score(0);
}
