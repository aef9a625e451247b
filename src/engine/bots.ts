import type { Match } from "./match.ts";
import { UsageProblem } from "./problem.ts";
import { botSeed, randomsByMove } from "./random.ts";
import type { Bot, BuiltInBot, GameTypes, Rulebook, Seat } from "./rules.ts";

export function findBot<T extends GameTypes>(rulebook: Rulebook<T>, name: string): BuiltInBot<T> {
  const bot = rulebook.bots.find((candidate) => candidate.name === name);
  if (bot) return bot;
  const names = rulebook.bots.map((candidate) => candidate.name).join(", ");
  throw new UsageProblem(`${rulebook.name} has no bot called "${name}". Choose from: ${names}.`);
}

/** Asks bots for a seat's next move, showing them that seat's view and nothing else. */
export function seatAdviser<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
): (bot: Bot<T>) => T["move"] {
  const randomFor = randomsByMove(botSeed(match.seed, seat));
  return (bot) => bot(match.view(seat), randomFor(match.moves.length));
}
