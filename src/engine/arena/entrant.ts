// A bot that takes a seat. Nothing that someone else's does is trusted: a fault only forfeits its game.

import { type Agent, botAgent, Forfeit } from "../agents.ts";
import type { MatchInSight } from "../match.ts";
import { botSeed, randomsByMove } from "../random.ts";
import { type Bot, type GameTypes, Refused, type Seat } from "../rules.ts";
import type { MoveTimes } from "./move-times.ts";
import type { SeatLog } from "./seat-log.ts";

const MAX_SHOWN_LENGTH = 80;

export interface Seating<T extends GameTypes> {
  readonly match: MatchInSight<T>;
  readonly seat: Seat;
  /** A bot that has made this many moves without finishing forfeits. */
  readonly maxMoves: number;
  readonly log: SeatLog;
  /** What a bot may be told that each seat is called, where they have names. */
  readonly names?: readonly string[] | undefined;
}

/** A function, a program or an address. One plays many games, one after another. */
export interface Entrant<T extends GameTypes> {
  sit(seating: Seating<T>): Agent<T>;
  /** A person's table calls it at the start and after each move, since a question may be far off. */
  moved?(): void;
  /** The game is over. It sits at no other until this is done. */
  leave?(seating: Seating<T>): Promise<void>;
}

/** For the tally of endings, worded to follow "forfeited by". */
export type FaultKind =
  | "an illegal move"
  | "a bad reply"
  | "a crash"
  | "a stall"
  | "never finishing"
  | "earlier failures";

/** What the bot did wrong, worded to follow "the bot". */
export class BotFault extends Forfeit {
  readonly kind: FaultKind | undefined;

  constructor(what: string, kind?: FaultKind, options?: ErrorOptions) {
    super(`the bot ${what}`, options);
    this.kind = kind;
  }
}

/** Takes moves as text, so that nothing that a bot returns reaches the rules unchecked. */
export function textAgent<T extends GameTypes>(
  { match, maxMoves }: Seating<T>,
  answer: (view: T["view"]) => string | Promise<string>,
  /** Says what is wrong with text that is no move at all, if it knows better than the rules. */
  explain?: () => BotFault | undefined,
): Agent<T> {
  let movesMade = 0;
  let lastText = "";
  const illegal = ({ reason }: Refused): BotFault =>
    new BotFault(
      `played the illegal move ${JSON.stringify(lastText.slice(0, 40))}: ${reason}`,
      "an illegal move",
    );
  const moveOf = (text: string): T["move"] => {
    lastText = text;
    const move = match.rulebook.rules.parseMove(text);
    if (move instanceof Refused) throw explain?.() ?? illegal(move);
    return move;
  };
  return {
    choose(view) {
      if (movesMade++ >= maxMoves) {
        throw new BotFault(
          `had not finished after ${maxMoves} moves, the limit for a game`,
          "never finishing",
        );
      }
      const text = answer(view);
      return typeof text === "string" ? moveOf(text) : text.then(moveOf);
    },
    refused(refusal) {
      throw illegal(refusal);
    },
  };
}

/** One of our own bots, neither timed nor doubted. */
export function builtInEntrant<T extends GameTypes>(bot: Bot<T>): Entrant<T> {
  return { sit: ({ match, seat }) => botAgent(bot, match, seat) };
}

/** `now` serves only to time the bot. */
export function functionEntrant<T extends GameTypes>(
  bot: Bot<T>,
  times: MoveTimes,
  now: () => number,
  exampleMove?: T["move"],
): Entrant<T> {
  const notAMove = (value: unknown): BotFault => {
    const example = exampleMove === undefined ? "" : ` A move looks like ${shown(exampleMove)}.`;
    return new BotFault(`returned ${shown(value)}, which is not a move.${example}`, "a bad reply");
  };
  return {
    sit(seating) {
      const { match, seat } = seating;
      const randomFor = randomsByMove(botSeed(match.seed, seat));
      let move: T["move"];
      const answer = (view: T["view"]): string => {
        const random = randomFor(match.moves.length);
        try {
          const started = now();
          move = bot(view, random);
          times.add(now() - started);
        } catch (error) {
          const what = error instanceof Error ? String(error) : shown(error);
          throw new BotFault(`threw an error: ${what}`, "a crash", { cause: error });
        }
        const text = textOf(match, move);
        if (text === undefined) throw notAMove(move);
        return text;
      };
      return textAgent(seating, answer, () =>
        typeof move === "string" ? undefined : notAMove(move),
      );
    },
  };
}

/** Undefined for a value that only claims to be a move. */
function textOf<T extends GameTypes>(match: MatchInSight<T>, move: T["move"]): string | undefined {
  if (move instanceof Promise) {
    // Nobody waits for it, and its failure must not end the process.
    move.catch(() => {});
    return undefined;
  }
  try {
    const text: unknown = match.rulebook.rules.formatMove(move);
    return typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}

function shown(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    const text = JSON.stringify(value);
    return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
  } catch {
    return "an object that is not plain data";
  }
}
