// Inside Parlor a setup is checked where it comes in. These are the doors for other programs.

import { checked, parseJson } from "../engine/json.ts";
import { Match as UncheckedMatch } from "../engine/match.ts";
import { Problem } from "../engine/problem.ts";
import {
  checkRecord,
  type GameRecord,
  MAX_RECORD_BYTES,
  playMoves,
  rulebookOf,
  setupOf,
} from "../engine/record.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { JointRulebook, Rulebook } from "./rulebooks.ts";

type AnyRulebook<T extends GameTypes> = Rulebook<T> | JointRulebook<T>;

/** One game in progress. Throws a `Problem` for a setup outside the game's limits. */
export class Match<
  T extends GameTypes,
  Book extends AnyRulebook<T> = Rulebook<T>,
> extends UncheckedMatch<T> {
  declare readonly rulebook: Book;

  constructor(rulebook: Book & AnyRulebook<T>, setup: T["setup"], seed: string) {
    super(rulebook, checked(rulebook.setupSchema, setup, "the setup"), seed);
  }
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
