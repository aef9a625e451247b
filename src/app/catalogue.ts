import { Problem, UsageProblem } from "../engine/problem.ts";
import * as listed from "../games/index.ts";
import type { ArenaEntry, Game, Mode, Playable } from "../kit/game.ts";
import type { Settings } from "../kit/settings.ts";

export const GAMES: readonly Game[] = Object.values(listed).sort((a, b) => a.order - b.order);

export const GAME_NAMES = GAMES.map(({ name }) => name).join(", ");

/** Each game, followed by its modes. */
export const PLAYABLES: readonly Playable[] = GAMES.flatMap(withModes);

export function withModes(game: Game): Playable[] {
  return [game, ...(game.modes ?? [])];
}

export function findGame(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name.toLowerCase());
}

export function findPlayable(name: string): Playable | undefined {
  return PLAYABLES.find((playable) => playable.name === name.toLowerCase());
}

/** Whether a record, a save or a score is of this game, or of one of its modes. */
export function isOfGame(game: Game, stored: { readonly game: string }): boolean {
  return withModes(game).some(({ name }) => name === stored.game);
}

/** The mode that a game's settings ask for, as `--rank` asks for Trek's career. */
export function chosenMode(game: Game, settings: Settings): Mode | undefined {
  return game.modes?.find(({ chosenBy }) => chosenBy && settings.has(chosenBy));
}

/** The game or mode that a record or a save names. */
export function gameOf(stored: { readonly game: string }): Playable {
  const game = findPlayable(stored.game);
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

/** Whether a mode's games end on a score. The released games' printed words stay as they are. */
export function isScoreChase(name: string): boolean {
  return !findGame(name) && (findPlayable(name)?.endsOnScore ?? false);
}

/** Under a game's heading, what is said of one of its modes begins with the mode's word. */
export function withModeWord(name: string, words: string): string {
  const mode = GAMES.flatMap(({ modes = [] }) => modes).find((each) => each.name === name);
  return [mode?.word, words].filter(Boolean).join(", ");
}

export function arenaOf({ title, arena }: Playable): ArenaEntry {
  if (!arena) throw new UsageProblem(`${title} is for people only, and has no arena.`);
  return arena;
}
