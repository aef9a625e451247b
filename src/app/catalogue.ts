import { Problem } from "../engine/problem.ts";
import * as listed from "../games/index.ts";
import type { Game } from "../kit/game.ts";

export const GAMES: readonly Game[] = Object.values<Game>(listed).sort((a, b) => a.order - b.order);

export function findGame(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name.toLowerCase());
}

/** The game that a record or a save names. */
export function gameOf(stored: { readonly game: string }): Game {
  const game = findGame(stored.game);
  if (!game) throw new Problem(`it is of "${stored.game}", a game that this Parlor does not have`);
  return game;
}
