// The descriptor: all that the launcher, command line, saves and arena know of a game.
// It is loaded at every start, so it holds only words and settings, and loads the rest on demand.

import type { Arena } from "../engine/arena/contest.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { Line } from "../ui/canvas.ts";
import type { Role } from "../ui/theme.ts";
import type { Play } from "./play.ts";
import type { Services, TextReader } from "./services.ts";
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
  readonly run: (settings: Settings, services: Services<T>) => Promise<void>;
  readonly loadSetupAid?: (services: Services<T>) => Promise<SetupAid>;
}

export interface Game<T extends GameTypes = AnyTypes, Options = AnyOptions> extends Activity {
  /** Its place in the launcher. */
  readonly order: number;
  readonly color: Role;
  /** A thumbnail for the launcher: at most 7 lines of 28 cells. */
  readonly picture: readonly Line[];
  /** A real-time game has no plain mode, and is saved every two seconds instead of every move. */
  readonly realTime: boolean;
  /** The daily game's settings, by flag. The rest keep their defaults. */
  readonly daily: Readonly<Record<string, string>>;
  readonly extras: readonly Extra<T>[];
  load(): Promise<Play<T>>;
  readonly arena: {
    /** The rule flags that `parlor arena` takes for this game, and any of the arena's own. */
    readonly settings: readonly Setting[];
    load(): Promise<Arena<T, Options>>;
    /** Reads any files, and returns JSON for the arena's `optionsSchema`. */
    options(settings: Settings, reader: TextReader): Promise<unknown>;
  };
}

/** A value that only a game can make or look into. */
interface Opaque<Name extends string> {
  readonly opaque: Name;
}

/** A game's types, to code that does not know which game it is. */
export type AnyTypes = { readonly [Name in keyof GameTypes]: Opaque<Name> };
export type AnyOptions = Opaque<"options">;

/**
 * The one place where a game's types are erased, so that all games fit one list. The cast is safe
 * because nobody else can make an opaque value: the app can only hand a game what it got from it.
 */
export function defineGame<T extends GameTypes, Options>(game: Game<T, Options>): Game {
  return game as unknown as Game;
}
