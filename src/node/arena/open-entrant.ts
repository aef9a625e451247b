// From a BOT, as the user names one, to an entrant that can take a seat.

import { findBot } from "../../engine/agents.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import { builtInEntrant, type Entrant, functionEntrant } from "../../engine/arena/entrant.ts";
import type { BotChoice } from "../../engine/bot-choice.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { type Opening, ProgramEntrant } from "./program-entrant.ts";

export interface OpenEntrant<T extends GameTypes> extends Entrant<T> {
  /** After its last game. */
  close?(): Promise<void>;
}

/** Throws a `UsageProblem` for a bot that cannot play this game. It starts and calls nothing. */
export function checkBot<T extends GameTypes, Options>(
  arena: Arena<T, Options>,
  bot: BotChoice,
): void {
  if (bot.kind === "built-in") findBot(arena.rulebook, bot.name);
  if (bot.kind === "address") throw noAddresses(arena.rulebook.name);
}

/** A program starts with its first game, which throws a `Problem` if the shell cannot find it. */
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
      throw noAddresses(arena.rulebook.name);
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

function noAddresses(game: string): UsageProblem {
  return new UsageProblem(`${game} is not played over HTTP. Name a built-in bot, or exec:COMMAND.`);
}
