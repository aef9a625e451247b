// What every kind of game asks of a move that has come over the wire.

import { type GameTypes, Refused } from "../../../../engine/rules.ts";
import { Refusal } from "../../refusal.ts";
import type { MoveRequest } from "./contest.ts";
import type { Feed } from "./feed.ts";

/** Throws unless it is a move, and is meant for this game as it now stands. */
export function readMove<T extends GameTypes>(
  { id, match }: Feed<T>,
  request: MoveRequest,
): T["move"] {
  if (request.game !== id || match.outcome()) throw new Refusal("stale", "That game is over.");
  if (request.at !== undefined && request.at !== match.moves.length) {
    throw new Refusal("stale", "The game has moved on since that move was chosen.");
  }
  const move = match.rulebook.rules.parseMove(request.move);
  if (move instanceof Refused) throw new Refusal("move", move.reason);
  return move;
}
