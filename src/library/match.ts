// Inside Parlor a setup is checked where it comes in. These are the doors for other programs.

import { checked, parseJson } from "../engine/json.ts";
import { type Midgame, Match as UncheckedMatch } from "../engine/match.ts";
import { Problem } from "../engine/problem.ts";
import { type Random, seededStream } from "../engine/random.ts";
import {
  checkRecord,
  type GameRecord,
  MAX_RECORD_BYTES,
  type Player,
  playMoves,
  recordOf as recordOfDealt,
  rulebookOf,
  setupOf,
} from "../engine/record.ts";
import type { GameTypes, Seat } from "../engine/rules.ts";
import type { JointRulebook, Rulebook } from "./rulebooks.ts";

/** The seed of an imagined match. */
const IMAGINED = "\0imagined";

type AnyRulebook<T extends GameTypes> = Rulebook<T> | JointRulebook<T>;

/** One game in progress. Throws a `Problem` for a setup outside the game's limits. */
export class Match<
  T extends GameTypes,
  Book extends AnyRulebook<T> = Rulebook<T>,
> extends UncheckedMatch<T> {
  declare readonly rulebook: Book;

  readonly #rulebook: Book & AnyRulebook<T>;

  constructor(rulebook: Book & AnyRulebook<T>, setup: T["setup"], seed: string);
  /** @internal For `copy` and `imagine`. */
  constructor(rulebook: Book & AnyRulebook<T>, setup: T["setup"], seed: string, at: Midgame<T>);
  constructor(
    rulebook: Book & AnyRulebook<T>,
    setup: T["setup"],
    seed: string,
    midgame?: Midgame<T>,
  ) {
    super(
      rulebook,
      midgame ? setup : checked(rulebook.setupSchema, setup, "the setup"),
      seed,
      midgame,
    );
    this.#rulebook = rulebook;
  }

  /** A match that goes on by itself from here. Given the same moves, it has the same luck. */
  copy(): Match<T, Book> {
    const copyOf = this.#rulebook.lookahead?.copy ?? (() => this.#stateByReplay());
    return new Match<T, Book>(this.#rulebook, this.setup, this.seed, this.midgame(copyOf));
  }

  /** Empty for a seat that is not to move. Undefined where there are too many to list. */
  legalMoves(seat: Seat = this.toMove()): T["move"][] | undefined {
    if (this.outcome() || !this.movers().includes(seat)) return [];
    return this.#rulebook.lookahead?.legalMoves(this.view(seat));
  }

  /** Someone else's rulebook does not say how its state is copied. */
  #stateByReplay(): T["state"] {
    const again = new Match<T, Book>(this.#rulebook, this.setup, this.seed);
    for (const move of this.moves) again.playText(move);
    return again.midgame((state) => state).state;
  }
}

/**
 * A match that agrees with a view of a game in progress, with all that is hidden drawn from
 * `random`: the word, the fleet, the galaxy, and the luck to come. It has no moves so far.
 */
export function imagine<T extends GameTypes, Book extends AnyRulebook<T>>(
  rulebook: Book & AnyRulebook<T>,
  view: T["view"],
  random: Random,
  briefing?: T["briefing"],
): Match<T, Book> {
  // Easy slips in JavaScript, since `runArena` takes a name and a bot may ignore its `random`.
  if (typeof rulebook === "string" || !random) {
    throw new Problem("Give a rulebook, a view and a Random, as in imagine(snake, view, random).");
  }
  if (!rulebook.lookahead) throw new Problem(`A game of ${rulebook.name} cannot be imagined.`);
  const { setup, state } = rulebook.lookahead.imagine(view, random, briefing);
  const luck = seededStream(String(random.fraction()));
  return new Match<T, Book>(rulebook, setup, IMAGINED, { state, random: luck, events: [] });
}

/** The match as a record. Throws a `Problem` for one that was imagined, which no seed would deal. */
export function recordOf<T extends GameTypes>(
  match: UncheckedMatch<T>,
  players: readonly Player[],
): GameRecord {
  if (match.seed === IMAGINED) throw new Problem("An imagined match has no record.");
  return recordOfDealt(match, players);
}

/** Reads the text of a record, or throws a `Problem`. `replay` then checks its setup and moves. */
export function readRecord(text: string): GameRecord {
  if (text.length > MAX_RECORD_BYTES) throw new Problem("it is larger than the limit of 64 MiB");
  return checkRecord(parseJson(text.replace(/^\ufeff/, "")));
}

/** Plays a record under the rules that it was made with, or throws a `Problem` that says why not. */
export function replay<T extends GameTypes>(
  latest: JointRulebook<T>,
  record: GameRecord,
): Match<T, JointRulebook<T>>;
export function replay<T extends GameTypes>(latest: Rulebook<T>, record: GameRecord): Match<T>;
export function replay<T extends GameTypes>(
  latest: AnyRulebook<T>,
  record: GameRecord,
): Match<T, AnyRulebook<T>> {
  const rulebook = rulebookOf(latest, record);
  const match = new Match<T, AnyRulebook<T>>(rulebook, setupOf(rulebook, record), record.seed);
  playMoves(match, record);
  return match;
}
