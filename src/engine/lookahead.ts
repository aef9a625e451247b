// What a bot needs of a game in order to search it. Only the library uses these.

import type { Random } from "./random.ts";
import type { GameTypes } from "./rules.ts";

export interface Lookahead<T extends GameTypes> {
  /** Shares nothing that a move changes. */
  copy(state: T["state"]): T["state"];
  /** For the seat whose view it is, if it is to move. Undefined where there are too many to list. */
  legalMoves(view: T["view"]): T["move"][] | undefined;
  /**
   * A game in progress that gives this view, with all that is hidden drawn from `random`. It is
   * given nothing but the view, so it can leak nothing. Throws a `Problem` if there is no such game.
   */
  imagine(
    view: T["view"],
    random: Random,
    briefing: T["briefing"] | undefined,
  ): { readonly setup: T["setup"]; readonly state: T["state"] };
}
