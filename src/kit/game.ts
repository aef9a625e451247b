// The descriptor: all that the launcher, command line, saves and arena know of a game.
// It is loaded at every start, so it holds only words and settings, and loads the rest on demand.

import type { Arena } from "../engine/arena/contest.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { Line } from "../ui/canvas.ts";
import type { Role } from "../ui/theme.ts";
import type { Context, Play } from "./play.ts";
import type { Services } from "./services.ts";
import type { Setting, Settings } from "./settings.ts";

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
export interface Extra<T extends GameTypes> extends Activity {
  /** `either` takes --plain and --record. `lines` only prints, and is not in the launcher. */
  readonly front: "screen" | "lines" | "either";
  run(settings: Settings, context: Context<T>): Promise<void>;
}

export interface Game<T extends GameTypes = GameTypes> extends Activity {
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
    load(): Promise<Arena<T>>;
    /** Reads any files, and returns JSON for the arena's `optionsSchema`. */
    options(settings: Settings, services: Services): Promise<unknown>;
  };
}
