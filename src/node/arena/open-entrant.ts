// From a BOT, as the user names one, to an entrant that can take a seat.

import { findBot } from "../../engine/agents.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import { builtInEntrant, type Entrant, functionEntrant } from "../../engine/arena/entrant.ts";
import type { WebProtocol } from "../../engine/arena/web-protocol.ts";
import type { BotChoice } from "../../engine/bot-choice.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { type Opening, ProgramEntrant } from "./program-entrant.ts";

export interface OpenEntrant<T extends GameTypes> extends Entrant<T> {
  /** Starts a program before its first game, and throws a `Problem` if there is no such program. */
  startEarly?(game: string): Promise<void>;
  /** Once it has sat: waits a moment, and throws a `Problem` if there is no such program. */
  ready?(): Promise<void>;
  /** After its last game. */
  close?(): Promise<void>;
}

/** Throws a `UsageProblem` for a bot that cannot play this game. It starts and calls nothing. */
export function checkBot<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  bot: BotChoice,
): void {
  if (bot.kind === "built-in") findBot(arena.rulebook, bot.name);
  if (bot.kind === "address") webProtocolOf(arena);
}

/**
 * An address is called at once, and throws a `Problem` if no bot answers. A program starts with its
 * first game, which throws one if the shell cannot find it.
 */
export async function openEntrant<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  bot: BotChoice,
  opening: Opening<T>,
): Promise<OpenEntrant<T>> {
  switch (bot.kind) {
    case "built-in":
      return openBuiltIn(arena, bot.name, opening);
    case "program":
      return new ProgramEntrant(bot.command, opening);
    case "address":
      return openAddress(webProtocolOf(arena), bot.url, opening);
  }
}

export function openBuiltIn<T extends GameTypes, Options>(
  { rulebook }: Arena<T, Options>,
  name: string,
  { briefing, times }: Pick<Opening<T>, "briefing" | "times">,
): Entrant<T> {
  const bot = findBot(rulebook, name).create(briefing);
  return times ? functionEntrant(bot, times, () => performance.now()) : builtInEntrant(bot);
}

async function openAddress<T extends GameTypes>(
  protocol: WebProtocol<T>,
  address: string,
  { timeoutMs, times, overhear }: Opening<T>,
): Promise<OpenEntrant<T>> {
  const { HttpCaller } = await import("../http/caller.ts");
  const caller = await HttpCaller.to(address);
  const uniqueId = (): string => crypto.randomUUID();
  try {
    const entrant = await protocol.call(caller, { timeoutMs, times, overhear, uniqueId });
    return { ...entrant, close: async () => caller.close() };
  } catch (error) {
    caller.close();
    throw error;
  }
}

function webProtocolOf<T extends GameTypes, Options>(arena: Arena<T, Options>): WebProtocol<T> {
  if (arena.webProtocol) return arena.webProtocol;
  throw new UsageProblem(
    `${arena.rulebook.name} is not played over HTTP. Name a built-in bot, or exec:COMMAND.`,
  );
}
