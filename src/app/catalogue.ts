import { Problem, UsageProblem } from "../engine/problem.ts";
import * as listed from "../games/index.ts";
import type { Game } from "../kit/game.ts";

export const GAMES: readonly Game[] = Object.values(listed).sort((a, b) => a.order - b.order);

export const GAME_NAMES = GAMES.map(({ name }) => name).join(", ");

export function findGame(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name.toLowerCase());
}

/** The game that a record or a save names. */
export function gameOf(stored: { readonly game: string }): Game {
  const game = findGame(stored.game);
  if (!game) throw new Problem(`it is of "${stored.game}", a game that this Parlor does not have`);
  return game;
}

/** The game that the player names. */
export function namedGame(name: string): Game {
  const game = findGame(name);
  if (!game)
    throw new UsageProblem(`There is no game called "${name}". Choose from: ${GAME_NAMES}.`);
  return game;
}
