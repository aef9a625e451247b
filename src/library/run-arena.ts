import type { Arena } from "../engine/arena/contest.ts";
import { functionEntrant } from "../engine/arena/entrant.ts";
import { refereeGame } from "../engine/arena/referee.ts";
import {
  type ArenaReport,
  DEFAULT_ARENA_SEED,
  gamesToPlay,
  reportOf,
} from "../engine/arena/report.ts";
import { Tally } from "../engine/arena/tally.ts";
import { checked } from "../engine/json.ts";
import { Problem } from "../engine/problem.ts";
import type { GameRecord } from "../engine/record.ts";
import type { GameTypes, Rulebook } from "../engine/rules.ts";
import { battleshipArena } from "../games/battleship/arena.ts";
import { hangmanArena } from "../games/hangman/arena.ts";
import { snakeArena } from "../games/snake/arena.ts";
import { trekArena } from "../games/trek/arena.ts";
import type { Bot } from "./rulebooks.ts";

const ARENAS = {
  hangman: hangmanArena,
  snake: snakeArena,
  battleship: battleshipArena,
  trek: trekArena,
};

type GameName = keyof typeof ARENAS;
type TypesOf<Name extends GameName> =
  (typeof ARENAS)[Name]["rulebook"] extends Rulebook<infer T> ? T : never;
type OptionsOf<Name extends GameName> = Parameters<(typeof ARENAS)[Name]["contest"]>[0];

/** Seen this way, each name goes with its own game's types. */
const ARENA_OF: { [Name in GameName]: Arena<TypesOf<Name>, OptionsOf<Name>> } = ARENAS;

/** A function, or something that makes one from the game's briefing, as a built-in bot does. */
type BotOrMaker<T extends GameTypes> =
  Bot<T> | { readonly name?: string; create(briefing: T["briefing"]): Bot<T> };

export interface ArenaRun<Name extends GameName> {
  readonly games?: number;
  /** The same seed gives the same games as `parlor arena --seed`. */
  readonly seed?: string;
  /** The game's own rule options. */
  readonly rules?: Partial<OptionsOf<Name>>;
  /** Called with each game as it ends. */
  onRecord?(record: GameRecord): void;
}

/** Measures a bot, in the calling thread. A bot that throws or plays illegally loses that game. */
export async function runArena<Name extends GameName>(
  game: Name,
  bot: BotOrMaker<TypesOf<Name>>,
  { games, seed = DEFAULT_ARENA_SEED, rules = {}, onRecord }: ArenaRun<Name> = {},
): Promise<ArenaReport> {
  if (!Object.hasOwn(ARENAS, game)) {
    throw new Problem(`Name the game as one of: ${Object.keys(ARENAS).join(", ")}.`);
  }
  const arena = ARENA_OF[game];
  const options = checked(arena.optionsSchema, rules, "rules");
  const stray = Object.keys(rules).find((name) => !Object.hasOwn(Object(options), name));
  if (stray) throw new Problem(`${game} has no rule called "${stray}".`);
  const contest = await arena.contest(options);
  const choose = typeof bot === "function" ? bot : bot.create(contest.briefing);
  const name = bot.name || "your bot";
  const tally = new Tally(new Float64Array(gamesToPlay(arena, contest, games)));
  const run = { rulebook: arena.rulebook, contest, seed };
  const entrant = functionEntrant(choose, tally.times, () => performance.now());
  for (const index of tally.measures.keys()) {
    const played = await refereeGame(run, index, entrant);
    tally.add(played);
    onRecord?.(played.record(name));
  }
  return reportOf(arena, contest, { bot: name, seed }, tally);
}
