// Which games a run plays: how many, of what contest, and the deal and seat of each.

import { UsageProblem } from "../problem.ts";
import type { GameTypes, Seat } from "../rules.ts";
import type { Arena, Contest } from "./contest.ts";

export const MAX_ARENA_GAMES = 10_000_000;

/** Plain data, so that it can be sent to a worker. */
export interface Schedule {
  /** The length of the whole series, of which `count` games are played, from the index `first`. */
  readonly games: number;
  readonly first: number;
  readonly count: number;
  /** From how many seats each deal is played. */
  readonly sittings: number;
}

interface Wanted {
  readonly games?: number | undefined;
  readonly swap?: boolean | undefined;
  /** The number of the one game to play, from 1. */
  readonly only?: number | undefined;
}

/** With no opponents named, it has the game's usual seats. */
export function contestAgainst<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  options: Options,
  opponents: number,
): Promise<Contest<T>> {
  const { rulebook, mostSeats = 1 } = arena;
  if (opponents < mostSeats)
    return arena.contest(options, opponents > 0 ? opponents + 1 : undefined);
  const most = mostSeats === 2 ? "one opponent" : `${mostSeats - 1} opponents`;
  throw new UsageProblem(
    mostSeats === 1
      ? `${rulebook.name} is a game for one, so name no opponent. To compare bots, give each the same seed.`
      : `${rulebook.name} takes at most ${most}, not ${opponents}.`,
  );
}

export function scheduleOf<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  contest: Contest<T>,
  { games: wanted, swap, only }: Wanted,
): Schedule {
  if (swap && contest.seats === 1) {
    throw new UsageProblem("There are no seats to swap in a game without an opponent.");
  }
  const sittings = swap ? contest.seats : 1;
  const asked = gamesToPlay(arena, contest, wanted);
  const games = Math.ceil(asked / sittings) * sittings;
  if (only === undefined) return { games, first: 0, count: games, sittings };
  // No deal depends on the number of games, so that need not be given again.
  const last = wanted === undefined && contest.games === undefined ? MAX_ARENA_GAMES : games;
  if (!Number.isInteger(only) || only < 1 || only > last) {
    throw new UsageProblem(`There is no game ${only}. They are numbered from 1 to ${last}.`);
  }
  return { games, first: only - 1, count: 1, sittings };
}

export function gameAt({ sittings }: Schedule, index: number): { deal: number; seat: Seat } {
  return { deal: Math.floor(index / sittings), seat: index % sittings };
}

function gamesToPlay<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  contest: Contest<T>,
  wanted: number | undefined,
): number {
  if (contest.games !== undefined && wanted !== undefined) {
    throw new UsageProblem(
      `This contest is always ${contest.games} games, so give no number of games.`,
    );
  }
  const games = contest.games ?? wanted ?? arena.defaultGames;
  if (Number.isInteger(games) && games >= 1 && games <= MAX_ARENA_GAMES) return games;
  throw new UsageProblem(
    `The number of games must be a whole number from 1 to ${MAX_ARENA_GAMES}.`,
  );
}
