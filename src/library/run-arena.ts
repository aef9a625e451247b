import type { Arena } from "../engine/arena/contest.ts";
import { playWithBot } from "../engine/arena/play-with-bot.ts";
import { Referee } from "../engine/arena/referee.ts";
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
import type { Bot, GameTypes } from "../engine/rules.ts";
import { battleshipArena } from "../games/battleship/arena.ts";
import { hangmanArena } from "../games/hangman/arena.ts";
import { snakeArena } from "../games/snake/arena.ts";
import { trekArena } from "../games/trek/arena.ts";

const ARENAS = {
  hangman: hangmanArena,
  snake: snakeArena,
  battleship: battleshipArena,
  trek: trekArena,
};

type GameName = keyof typeof ARENAS;
type TypesOf<Name extends GameName> =
  (typeof ARENAS)[Name] extends Arena<infer T, unknown> ? T : never;
type OptionsOf<Name extends GameName> = Parameters<(typeof ARENAS)[Name]["contest"]>[0];

/** A function, or something that makes one from the game's briefing, as a built-in bot does. */
type Entrant<T extends GameTypes> =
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
export function runArena<Name extends GameName>(
  game: Name,
  bot: Entrant<TypesOf<Name>>,
  run?: ArenaRun<Name>,
): Promise<ArenaReport>;
export async function runArena(
  game: GameName,
  entrant: Entrant<GameTypes>,
  { games, seed = DEFAULT_ARENA_SEED, rules = {}, onRecord }: ArenaRun<GameName> = {},
): Promise<ArenaReport> {
  if (!Object.hasOwn(ARENAS, game)) {
    throw new Problem(`Name the game as one of: ${Object.keys(ARENAS).join(", ")}.`);
  }
  const arena: Arena = ARENAS[game];
  const options = checked(arena.optionsSchema, rules, "rules");
  const stray = Object.keys(rules).find((name) => !Object.hasOwn(Object(options), name));
  if (stray) throw new Problem(`${game} has no rule called "${stray}".`);
  const contest = await arena.contest(options);
  const bot = typeof entrant === "function" ? entrant : entrant.create(contest.briefing);
  const name = entrant.name || "your bot";
  const tally = new Tally(new Float64Array(gamesToPlay(arena, contest, games)));
  for (const index of tally.measures.keys()) {
    const referee = new Referee(arena.rulebook, contest, seed, index);
    playWithBot(referee, bot, tally.times, () => performance.now());
    tally.add(referee);
    onRecord?.(referee.record(name));
  }
  return reportOf(arena, contest, { bot: name, seed }, tally);
}
