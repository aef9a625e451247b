// What becomes of a deal: it is played, stored, and taken up again.

import { checked } from "../../../../engine/json.ts";
import { Problem } from "../../../../engine/problem.ts";
import { tooNew } from "../../../../engine/record.ts";
import type { GameTypes, Rulebook } from "../../../../engine/rules.ts";
import type { RoomGame } from "../../game.ts";
import type { Contest, Deal, Venue } from "./contest.ts";
import type { StoredDeal } from "./journal-format.ts";
import { LiveMatch } from "./live-match.ts";
import { Race } from "./race.ts";
import { TurnMatch } from "./turn-match.ts";

export function contestFor<T extends GameTypes>(
  venue: Venue<T>,
  game: RoomGame<T>,
  deal: Deal<T>,
): Contest {
  if (game.kind === "race") return new Race(venue, game, deal);
  return game.tempo
    ? new LiveMatch(venue, game, game.tempo, deal)
    : new TurnMatch(venue, game, deal);
}

export function storedDeal<T extends GameTypes>({ id, rulebook, legs }: Deal<T>): StoredDeal {
  return { type: "deal", id, rules: rulebook.version, legs: [...legs] };
}

/** A game goes on under the rules that it began with. */
export function restoredDeal<T extends GameTypes>(
  latest: Rulebook<T>,
  { id, rules, legs }: StoredDeal,
): Deal<T> {
  if (rules > latest.version) throw tooNew(`${latest.name} rules ${rules}`);
  let book: Rulebook<T> | undefined = latest;
  while (book && book.version !== rules) book = book.previous;
  if (!book) throw new Problem(`it needs version ${rules} of the rules, which is missing`);
  const { setupSchema } = book;
  return {
    id,
    rulebook: book,
    legs: legs.map(({ setup, seed }) => ({ seed, setup: checked(setupSchema, setup, "a setup") })),
  };
}
