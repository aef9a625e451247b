// An agent fills a seat: a person, a built-in bot or someone's program.

import { isOutsideBot } from "./bot-choice.ts";
import type { Clock } from "./clock.ts";
import type { Match, MatchInSight } from "./match.ts";
import { UsageProblem } from "./problem.ts";
import { botSeed, randomsByMove } from "./random.ts";
import type { Player } from "./record.ts";
import type { Bot, BuiltInBot, GameTypes, Refused, Rulebook, Seat } from "./rules.ts";
import { inOneSlice, Thinker } from "./thinking.ts";

/**
 * A person's answer until a key gives a move. The loop asks again when it next runs, so that the
 * move and any replies are played before the next key, which a promise could not do.
 */
export const NOT_YET = Symbol("not yet");

export interface Agent<T extends GameTypes> {
  /** `signal` aborts if a promised move is no longer wanted. */
  choose(view: T["view"], signal: AbortSignal): T["move"] | Promise<T["move"]> | typeof NOT_YET;
  /** Hears why the rules would not take its move. Unless it throws, it is asked again later. */
  refused(refusal: Refused): void;
  /** Hears that a tick is waiting for the move that it promised. */
  hurry?(): void;
}

/** Thrown by an agent to give up its seat. The message is the reason, which the record keeps. */
export class Forfeit extends Error {}

export function findBot<T extends GameTypes>(rulebook: Rulebook<T>, name: string): BuiltInBot<T> {
  const bot = rulebook.bots.find((candidate) => candidate.name === name);
  if (bot) return bot;
  const names = rulebook.bots.map((candidate) => candidate.name).join(", ");
  throw new UsageProblem(`${rulebook.name} has no bot called "${name}". Choose from: ${names}.`);
}

/** Seats one of our own bots, so an illegal move is a bug and not a forfeit. */
export function botAgent<T extends GameTypes>(
  bot: Bot<T>,
  match: MatchInSight<T>,
  seat: Seat,
): Agent<T> {
  const randomFor = randomsByMove(botSeed(match.seed, seat));
  return {
    choose: (view) => bot(view, randomFor(match.moves.length)),
    refused: blameOurselves,
  };
}

/** Seats one of our own bots so that it thinks only between frames. */
function thinkingAgent<T extends GameTypes>(
  builtIn: BuiltInBot<T>,
  match: Match<T>,
  seat: Seat,
  thinker: Thinker,
): Agent<T> {
  const bot = builtIn.createSliced?.() ?? inOneSlice(builtIn.create());
  const randomFor = randomsByMove(botSeed(match.seed, seat));
  return {
    choose: (view, signal) => thinker.think(bot(view, randomFor(match.moves.length)), signal),
    refused: blameOurselves,
    hurry: () => thinker.hurry(),
  };
}

export function blameOurselves({ reason }: Refused): never {
  throw new Error(`A built-in bot played an illegal move: ${reason}`);
}

/** By seat: an agent for each player that is a built-in bot. In real time, give the clock. */
export function builtInAgents<T extends GameTypes>(
  match: Match<T>,
  players: readonly Player[],
  clock?: Clock,
): (Agent<T> | undefined)[] {
  const thinker = clock && new Thinker(clock);
  return players.map(({ kind, name }, seat) => {
    if (kind !== "bot" || isOutsideBot(name)) return undefined;
    const bot = findBot(match.rulebook, name);
    return thinker ? thinkingAgent(bot, match, seat, thinker) : botAgent(bot.create(), match, seat);
  });
}
