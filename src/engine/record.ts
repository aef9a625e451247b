// A record is a whole game as JSON: enough to play it again on any machine.

import * as v from "valibot";
import { checked } from "./json.ts";
import { Match } from "./match.ts";
import { Problem } from "./problem.ts";
import { type GameTypes, type Outcome, Refused, type Rulebook } from "./rules.ts";

const RECORD_FORMAT = 1;
export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
export const MAX_SEED_LENGTH = 256;
export const MOVE_SEPARATOR = ";";
/** Enough for a joint move in which eight seats forfeit, each with its reason. */
const MAX_MOVE_LENGTH = 4096;
export const MAX_NAME_LENGTH = 200;
export const MAX_REMARK_LENGTH = 2000;
const MAX_REMARKS = 16_000;

export interface Player {
  /** A `human` sat at the machine that made the record; a `peer` played over the network. */
  readonly kind: "human" | "bot" | "peer";
  readonly name: string;
}

export const YOU: Player = { kind: "human", name: "You" };

/** What an outside bot said while it chose a move. It has no effect on the game. */
export interface Remark {
  /** How many moves had been played. After a forfeit, the move that it is about may be missing. */
  readonly movesPlayed: number;
  readonly seat: number;
  /** From its reply. */
  readonly note?: string;
  readonly stderr?: string;
}

export interface GameRecord {
  readonly format: number;
  readonly game: string;
  /** The version of the game's rules. */
  readonly rules: number;
  readonly setup: unknown;
  readonly seed: string;
  /** By seat. */
  readonly players: readonly Player[];
  /** Separated by semicolons. */
  readonly moves: string;
  /** Present when the game ended outside its rules, by resignation or forfeit. */
  readonly ending?: Outcome;
  /** In the order of the moves, and at most one for each move and seat. */
  readonly remarks?: readonly Remark[];
}

const shortText = (limit: number) => v.pipe(v.string(), v.maxLength(limit));
const fromOne = v.pipe(v.number(), v.integer(), v.minValue(1));
const playerSchema = v.object({
  kind: v.picklist(["human", "bot", "peer"]),
  name: shortText(MAX_NAME_LENGTH),
});
const fromZero = v.pipe(v.number(), v.integer(), v.minValue(0));
const remarkSchema = v.object({
  movesPlayed: fromZero,
  seat: fromZero,
  note: v.optional(shortText(MAX_REMARK_LENGTH)),
  stderr: v.optional(shortText(MAX_REMARK_LENGTH)),
});

const recordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  game: shortText(40),
  rules: fromOne,
  setup: v.unknown(),
  seed: shortText(2 * MAX_SEED_LENGTH),
  players: v.pipe(v.array(playerSchema), v.minLength(1)),
  moves: v.string(),
  ending: v.optional(
    v.object({
      winner: v.nullable(fromZero),
      reason: shortText(1000),
      places: v.optional(v.array(fromOne)),
    }),
  ),
  remarks: v.optional(v.pipe(v.array(remarkSchema), v.maxLength(MAX_REMARKS))),
});

export function recordOf<T extends GameTypes>(
  match: Match<T>,
  players: readonly Player[],
  remarks: readonly Remark[] = [],
): GameRecord {
  return {
    format: RECORD_FORMAT,
    game: match.rulebook.name,
    rules: match.rulebook.version,
    setup: match.setup,
    seed: match.seed,
    players,
    moves: match.moves.join(MOVE_SEPARATOR),
    ...(match.ending && { ending: match.ending }),
    ...(remarks.length > 0 && { remarks }),
  };
}

/** Checks what all records share. Its game checks the setup and the moves, in `replay`. */
export function checkRecord(json: unknown): GameRecord {
  if (!v.is(v.object({ format: fromOne, game: v.string() }), json)) {
    throw new Problem("it is not a Parlor record");
  }
  if (json.format > RECORD_FORMAT) throw tooNew(`format ${json.format}`);
  return checked(recordSchema, json, "the record");
}

/** Lazy, so that a long record which is wrong early is refused early. */
function* movesOf({ moves }: GameRecord): Generator<string> {
  for (let start = 0; moves !== "" && start <= moves.length; ) {
    const separator = moves.indexOf(MOVE_SEPARATOR, start);
    const end = separator < 0 ? moves.length : separator;
    yield moves.slice(start, end);
    start = end + 1;
  }
}

/** Plays a record to its end, or throws a problem that names the first thing wrong with it. */
export function replay<T extends GameTypes>(latest: Rulebook<T>, record: GameRecord): Match<T> {
  const rulebook = rulebookOf(latest, record);
  const match = new Match(rulebook, setupOf(rulebook, record), record.seed);
  playMoves(match, record);
  return match;
}

/** The version of a game's rulebook that a record was made under. */
export function rulebookOf<Book extends { name: string; version: number; previous?: Book }>(
  latest: Book,
  record: GameRecord,
): Book {
  if (record.game !== latest.name) throw new Problem(`it is not a game of ${latest.name}`);
  if (record.rules > latest.version) throw tooNew(`${record.game} rules ${record.rules}`);
  for (let rulebook: Book | undefined = latest; rulebook; rulebook = rulebook.previous) {
    if (rulebook.version === record.rules) return rulebook;
  }
  throw new Problem(
    `it needs version ${record.rules} of the ${record.game} rules, which is missing`,
  );
}

export function setupOf<T extends GameTypes>(
  rulebook: Rulebook<T>,
  record: GameRecord,
): T["setup"] {
  const setup = checked(rulebook.setupSchema, record.setup, "its setup");
  const seats = rulebook.rules.seats(setup);
  if (record.players.length === seats) return setup;
  throw new Problem(`it names ${record.players.length} players for a game of ${seats}`);
}

/** Plays a record's moves, and its ending, in a match that has just begun. */
export function playMoves<T extends GameTypes>(match: Match<T>, record: GameRecord): void {
  for (const move of movesOf(record)) {
    const played =
      move.length > MAX_MOVE_LENGTH ? new Refused("It is too long.") : match.playText(move);
    if (played instanceof Refused) {
      const quoted = JSON.stringify(move.slice(0, 40));
      throw new Problem(`move ${match.moves.length + 1}, ${quoted}, is illegal: ${played.reason}`);
    }
  }
  if (record.ending) {
    checkEnding(record.ending, match, record.players.length);
    match.end(record.ending);
  }
}

/** A resignation or forfeit can only hand an unfinished game to an opponent. */
function checkEnding<T extends GameTypes>(
  { winner, places }: Outcome,
  match: Match<T>,
  seats: number,
): void {
  if (match.outcome()) throw new Problem("it gives an ending to a game that was already over");
  if (winner !== null && (seats === 1 || winner >= seats)) {
    throw new Problem("its ending names a winner who cannot have won that way");
  }
  if (places && places.length !== seats) throw new Problem("its ending must place every seat");
}

/** Whether `later` is the same game as `earlier`, played at least as far. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  const start = ({ game, seed, setup, players }: GameRecord): string =>
    JSON.stringify([game, seed, setup, players]);
  const goesOn = earlier.moves === "" || `${later.moves};`.startsWith(`${earlier.moves};`);
  return goesOn && start(later) === start(earlier);
}

export function tooNew(what: string): Problem {
  return new Problem(`a newer Parlor made it (${what}), so upgrade to open it`);
}
