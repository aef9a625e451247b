// The descriptor: all that the launcher, command line, saves and arena know of a game.
// It is loaded at every start, so it holds only words and settings, and loads the rest on demand.

import type { Arena } from "../engine/arena/contest.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { Line } from "../ui/canvas.ts";
import type { Role } from "../ui/theme.ts";
import type { Daily } from "./daily.ts";
import type { Play } from "./play.ts";
import type { RoomEntry } from "./room-entry.ts";
import type { PastResult, Services, TextReader } from "./services.ts";
import type { Setting, Settings } from "./settings.ts";
import type { SetupAid } from "./setup-aid.ts";

/** Something to run from the command line or the launcher. */
export interface Activity {
  /** As typed on the command line. */
  readonly name: string;
  readonly title: string;
  /** One line, of at most 56 characters. */
  readonly summary: string;
  /** A whole command, for --help. */
  readonly example: string;
  readonly settings: readonly Setting[];
}

/** A game's extra command, such as `host`, `solve` or an editor. */
export interface Extra<T extends GameTypes = AnyTypes> extends Activity {
  /** `either` takes --plain and --record. `lines` only prints, and is not in the launcher. */
  readonly needs: "screen" | "lines" | "either";
  /** Whether it listens on a port or calls another machine. */
  readonly usesNetwork?: boolean;
  readonly run: (settings: Settings, services: Services<T>) => Promise<void>;
  readonly loadSetupAid?: (services: Services<T>) => Promise<SetupAid>;
}

/** What can be dealt, saved, scored and replayed: a game, or one of its modes. */
export interface Playable<T extends GameTypes = AnyTypes, Options = AnyOptions> extends Activity {
  readonly color: Role;
  /** A thumbnail for the launcher: at most 7 lines of 28 cells. */
  readonly picture: readonly Line[];
  /** A real-time game has no plain mode, and is saved every two seconds instead of every move. */
  readonly realTime: boolean;
  /** The game whose small files it is given in place of its own, such as saved maps. */
  readonly usesFolderOf?: string;
  /** Whether nearly every game ends in a crash or the like, which is then no defeat, but a score. */
  readonly endsOnScore?: boolean;
  /** Set for a game that can be played against an outside bot: the setting of its time for a move. */
  readonly botTimeout?: Setting<number>;
  load(): Promise<Play<T>>;
  readonly arena?: ArenaEntry<T, Options>;
}

export interface ArenaEntry<T extends GameTypes = AnyTypes, Options = AnyOptions> {
  /** The rule flags that `parlor arena` takes for this game, and any of the arena's own. */
  readonly settings: readonly Setting[];
  load(): Promise<Arena<T, Options>>;
  /** Reads any files, and returns JSON for the arena's `optionsSchema`. */
  options(settings: Settings, reader: TextReader): Promise<unknown>;
}

export interface Game<T extends GameTypes = AnyTypes, Options = AnyOptions>
  extends Playable<T, Options> {
  /** Its place in the launcher. */
  readonly order: number;
  /** The daily game's settings, by flag. The rest keep their defaults. */
  readonly daily: Readonly<Record<string, string>>;
  loadDaily(): Promise<Daily<T>>;
  /** Set for a game that can be played in a room. */
  loadRoom?(): Promise<RoomEntry<T>>;
  readonly extras: readonly Extra<T>[];
  readonly modes?: readonly Mode[];
  readonly arena: ArenaEntry<T, Options>;
}

/**
 * A way to play a game under a rulebook of its own, such as a campaign. Its `name` is that
 * rulebook's, and its code is in the game's folder under its `word`.
 */
export interface Mode<T extends GameTypes = AnyTypes, Options = AnyOptions>
  extends Playable<T, Options> {
  /** As typed after the game's name. */
  readonly word: string;
  /** One of the game's own settings which, if it is given, asks for this mode. */
  readonly chosenBy?: Setting;
  /** Whether the launcher leads a newcomer here, and not to the game itself. */
  readonly isWayIn?: boolean;
  /** Where the player stands, in at most 32 characters, such as "Level 3 of 12, 5 medals". */
  progress(results: readonly PastResult[]): string;
}

/** A value that only a game can make or look into. */
interface Opaque<Name extends string> {
  readonly opaque: Name;
}

/** A game's types, to code that does not know which game it is. */
export type AnyTypes = { readonly [Name in keyof GameTypes]: Opaque<Name> };
export type AnyOptions = Opaque<"options">;

/**
 * The one place where a game's types are erased, so that all games fit one list. The casts are safe
 * because nobody else can make an opaque value: the app can only hand a game what it got from it.
 */
export function defineGame<T extends GameTypes, Options>(game: Game<T, Options>): Game {
  return game as unknown as Game;
}

export function defineMode<T extends GameTypes, Options = never>(mode: Mode<T, Options>): Mode {
  return mode as unknown as Mode;
}
