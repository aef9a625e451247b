import type { Visit, VisitOptions } from "../app/visit.ts";
import type { Game, Playable } from "../kit/game.ts";
import type { Settings } from "../kit/settings.ts";

/** What differs between the page as a screen and the page in text mode. */
export interface Front extends Pick<VisitOptions, "terminal" | "notify" | "share" | "copy"> {
  /** Shows again what has changed with no act of the player's. */
  refresh?(): void;
  /** Runs `action`, and tells the player of any `Problem` that it throws. */
  tellingProblems(action: () => Promise<void>): Promise<unknown>;
  playLinked(visit: Visit, game: Playable, settings: Settings): Promise<void>;
  playLinkedDaily(visit: Visit, game: Game): Promise<void>;
  /** Never ends, since a page has nothing to quit to. */
  runLauncher(visit: Visit): Promise<void>;
}
