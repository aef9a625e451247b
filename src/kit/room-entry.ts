import type { GameTypes } from "../engine/rules.ts";
import type { RoomGame } from "../net/room/game.ts";
import type { TextReader } from "./services.ts";
import type { Setting, Settings } from "./settings.ts";

/** How a game is offered in a room. */
export interface RoomEntry<T extends GameTypes> {
  /** Such as "Hangman race". */
  readonly title: string;
  /** One line, of at most 56 characters. */
  readonly summary: string;
  /** The seats that the form offers at first. */
  readonly usualSeats: number;
  /** What whoever opens a table may choose. */
  readonly settings: readonly Setting[];
  /** Reads any files on the opener's own machine, and returns JSON for the game's `offer`. */
  options(settings: Settings, reader: TextReader): Promise<unknown>;
  readonly game: RoomGame<T>;
}
