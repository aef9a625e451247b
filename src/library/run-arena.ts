import { findBot } from "../engine/agents.ts";
import type { Arena } from "../engine/arena/contest.ts";
import { type Entrant, functionEntrant } from "../engine/arena/entrant.ts";
import { MoveTimes } from "../engine/arena/move-times.ts";
import { refereeGame, usualOpponents } from "../engine/arena/referee.ts";
import { type ArenaReport, DEFAULT_ARENA_SEED, reportOf } from "../engine/arena/report.ts";
import { contestAgainst, gameAt, scheduleOf } from "../engine/arena/schedule.ts";
import { Tally } from "../engine/arena/tally.ts";
import { checked } from "../engine/json.ts";
import { Problem } from "../engine/problem.ts";
import type { GameRecord } from "../engine/record.ts";
import type { GameTypes, Rulebook } from "../engine/rules.ts";
import { battleshipArena } from "../games/battleship/arena.ts";
import { hangmanArena } from "../games/hangman/arena.ts";
import { snakeArena } from "../games/snake/arena.ts";
import { snakepitArena } from "../games/snakepit/arena.ts";
import { trekArena } from "../games/trek/arena.ts";
import { careerArena } from "../games/trek/career/arena.ts";
import type { Bot } from "./rulebooks.ts";

const ARENAS = {
  hangman: hangmanArena,
  snake: snakeArena,
  battleship: battleshipArena,
  trek: trekArena,
  "trek-career": careerArena,
  snakepit: snakepitArena,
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

/** A string is the name of a built-in bot. */
type Opponent<T extends GameTypes> = BotOrMaker<T> | string;

export interface ArenaRun<Name extends GameName> {
  readonly games?: number;
  /** The same seed gives the same games as `parlor arena --seed`. */
  readonly seed?: string;
  /** The game's own rule options. */
  readonly rules?: Partial<OptionsOf<Name>>;
  /** Who takes the other seats, in a game for several. */
  readonly against?: Opponent<TypesOf<Name>> | readonly Opponent<TypesOf<Name>>[];
  /** Plays each deal from every seat. */
  readonly swap?: boolean;
  /** Plays just the game of this number, counted from 1. */
  readonly only?: number;
  /** Called with each game as it ends. */
  onRecord?(record: GameRecord): void;
}

/** Measures a bot, in the calling thread. A bot that throws or plays illegally loses that game. */
export async function runArena<Name extends GameName>(
  game: Name,
  bot: BotOrMaker<TypesOf<Name>>,
  { seed = DEFAULT_ARENA_SEED, rules = {}, against = [], onRecord, ...wanted }: ArenaRun<Name> = {},
): Promise<Required<ArenaReport>> {
  if (!Object.hasOwn(ARENAS, game)) {
    throw new Problem(`Name the game as one of: ${Object.keys(ARENAS).join(", ")}.`);
  }
  const arena = ARENA_OF[game];
  if ("against" in rules && typeof rules.against === "function") {
    throw new Problem("Give a function as `against`, beside `rules` and not within them.");
  }
  const options = checked(arena.optionsSchema, rules, "rules");
  const stray = Object.keys(rules).find((name) => !Object.hasOwn(Object(options), name));
  if (stray) throw new Problem(`${game} has no rule called "${stray}".`);
  const named = listOf(against);
  const contest = await contestAgainst(arena, options, named.length);
  const schedule = scheduleOf(arena, contest, wanted);
  const enter = (each: BotOrMaker<TypesOf<Name>>, times: MoveTimes): Entrant<TypesOf<Name>> =>
    functionEntrant(
      botOf(each, contest.briefing),
      times,
      () => performance.now(),
      arena.exampleMove,
    );
  const rivals = (named.length > 0 ? named : usualOpponents(contest))
    .map((each) => (typeof each === "string" ? findBot(arena.rulebook, each) : each))
    .map((each) => ({ entrant: enter(each, new MoveTimes()), name: nameOf(each, "its opponent") }));
  const name = nameOf(bot, "your bot");
  const tally = new Tally(name, new Float64Array(schedule.count), schedule.first);
  const entrant = enter(bot, tally.times);
  const deals = { rulebook: arena.rulebook, contest, seed };
  for (let index = schedule.first; index < schedule.first + schedule.count; index++) {
    const { deal, seat } = gameAt(schedule, index);
    const played = await refereeGame(deals, deal, entrant, seat, rivals);
    tally.add(index, played);
    onRecord?.(played.record(name));
  }
  const run = { bot: name, against: rivals.map((rival) => rival.name), seed };
  return reportOf(arena, contest, run, tally);
}

function listOf<T extends GameTypes>(
  some: Opponent<T> | readonly Opponent<T>[],
): readonly Opponent<T>[] {
  return isList(some) ? some : [some];
}

function isList<Item>(some: Item | readonly Item[]): some is readonly Item[] {
  return Array.isArray(some);
}

function botOf<T extends GameTypes>(bot: BotOrMaker<T>, briefing: T["briefing"]): Bot<T> {
  if (typeof bot === "function") return bot;
  if (typeof bot?.create === "function") return bot.create(briefing);
  throw new Problem("A bot is a function of a view, or an object whose `create` returns one.");
}

/** A function written in place takes the name of its property, which tells nobody anything. */
function nameOf<T extends GameTypes>(bot: BotOrMaker<T>, fallback: string): string {
  return bot?.name && bot.name !== "against" ? bot.name : fallback;
}
