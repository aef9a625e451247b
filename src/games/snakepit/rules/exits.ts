import type { Seat } from "../../../engine/rules.ts";
import type { Exit } from "./types.ts";

/** Why a snake went out, in words to follow its name. */
export function exitInWords({ cause, by = 0 }: Exit, nameOf: (seat: Seat) => string): string {
  switch (cause) {
    case "starved":
      return "starved";
    case "wall":
      return "hit a wall";
    case "itself":
      return "bit itself";
    case "body":
      return `ran into ${nameOf(by)}`;
    case "head":
      return `met ${nameOf(by)} head-on`;
    case "forfeit":
      return "forfeited";
  }
}

/** A name for a snake where its player's is not known. */
export function snakeNumbered(seat: Seat): string {
  return `snake ${seat + 1}`;
}
