import type { GameTypes } from "../engine/rules.ts";
import type { RoomGame } from "../net/room/game.ts";
import type { HelpSection } from "../ui/widgets/help.ts";
import type { Play } from "./play.ts";
import type { TextReader } from "./services.ts";
import type { Setting, Settings } from "./settings.ts";
import type { SetupAid } from "./setup-aid.ts";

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
  setupAid?(reader: TextReader): SetupAid;
  /** What tells one finished game from the next in a list, such as its word. */
  subjectOf?(setup: T["setup"]): string | undefined;
  /** In place of the game's own help, which offers what a room does not. */
  readonly help?: readonly HelpSection[];
  readonly game: RoomGame<T>;
  /** Set for a race. */
  loadRacePlay?(): Promise<RacePlay<T>>;
  /** Loads the code that the game would otherwise fetch in mid-play, when the line may be down. */
  loadAhead?(): Promise<unknown>;
}

/** A game for one, as it is played in a race. */
export interface RacePlay<T extends GameTypes> extends Play<T> {
  /** How points are won, in a sentence. */
  readonly points: string;
  /** What one game of the race is called, such as "word". */
  readonly leg: string;
  /** The fewest columns on which the screen looks well. The standings may have the rest. */
  readonly leastWidth: number;
}
