// Someone else's bot in a seat. Nothing that it does is trusted: a fault only forfeits its game.

import { type Agent, Forfeit } from "../agents.ts";
import type { Match } from "../match.ts";
import { botSeed, randomsByMove } from "../random.ts";
import { type Bot, type GameTypes, Refused, type Seat } from "../rules.ts";
import type { MoveTimes } from "./move-times.ts";

/** Gives a move as text, so that nothing that a bot returns reaches the rules unchecked. */
export type Answerer<T extends GameTypes> = (view: T["view"]) => string | Promise<string>;

/** A function or a program. One plays many games in turn, and is told of each as it starts. */
export type Entrant<T extends GameTypes> = (match: Match<T>, seat: Seat) => Answerer<T>;

/** What the bot did wrong, worded to follow "the bot". */
export class BotFault extends Forfeit {
  constructor(what: string) {
    super(`the bot ${what}`);
  }
}

export function entrantAgent<T extends GameTypes>(
  entrant: Entrant<T>,
  match: Match<T>,
  seat: Seat,
  maxMoves: number,
): Agent<T> {
  const answer = entrant(match, seat);
  let movesMade = 0;
  let lastText = "";
  const refused = ({ reason }: Refused): never => {
    throw new BotFault(
      `played the illegal move ${JSON.stringify(lastText.slice(0, 40))}: ${reason}`,
    );
  };
  const moveOf = (text: string): T["move"] => {
    lastText = text;
    const move = match.rulebook.rules.parseMove(text);
    return move instanceof Refused ? refused(move) : move;
  };
  return {
    choose(view) {
      if (movesMade++ >= maxMoves) {
        throw new BotFault(`had not finished after ${maxMoves} moves, the limit for a game`);
      }
      const text = answer(view);
      return typeof text === "string" ? moveOf(text) : text.then(moveOf);
    },
    refused,
  };
}

/** `now` serves only to time the bot. */
export function functionEntrant<T extends GameTypes>(
  bot: Bot<T>,
  times: MoveTimes,
  now: () => number,
): Entrant<T> {
  return (match, seat) => {
    const randomFor = randomsByMove(botSeed(match.seed, seat));
    return (view) => {
      const random = randomFor(match.moves.length);
      let text: unknown;
      try {
        const started = now();
        const move = bot(view, random);
        times.add(now() - started);
        text = move === undefined || move === null ? move : match.rulebook.rules.formatMove(move);
      } catch (error) {
        throw new BotFault(`threw an error, or returned something that is not a move: ${error}`);
      }
      if (typeof text !== "string") throw new BotFault("returned something that is not a move");
      return text;
    };
  };
}
