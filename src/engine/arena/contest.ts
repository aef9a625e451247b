import type { GenericSchema } from "valibot";
import type { Match } from "../match.ts";
import type { Random } from "../random.ts";
import type { GameTypes, Rulebook, Seat } from "../rules.ts";

/** How a game measures bots. `Options` is plain JSON, so that it can be sent to a worker. */
export interface Arena<T extends GameTypes, Options> {
  readonly rulebook: Rulebook<T>;
  /** A plural noun, such as "shots". Fewer is always better. */
  readonly measure: string;
  readonly defaultGames: number;
  /** Every option may be left out, so `{}` gives the standard contest. */
  readonly optionsSchema: GenericSchema<unknown, Options>;
  /** These two read back what `JSON.stringify` wrote, for a built-in bot at the end of a pipe. */
  readonly briefingSchema: GenericSchema<unknown, T["briefing"]>;
  readonly viewSchema: GenericSchema<unknown, T["view"]>;
  readonly contest: (options: Options) => Promise<Contest<T>>;
}

/** A series of games, on which one bot is measured. */
export interface Contest<T extends GameTypes> {
  /** The rules in a few words, for the report. */
  readonly description: string;
  readonly briefing: T["briefing"];
  /** Set where the contest itself fixes the number of games. */
  readonly games?: number;
  /** The built-in bot in every other seat, for a duel. */
  readonly opponent?: string;
  /** A bot that has made this many moves without finishing loses the game. */
  readonly maxMoves: number;
  setup(gameIndex: number, random: Random): T["setup"];
  /** Of a game that ended by its rules; undefined leaves it out of the figures. */
  measure(match: Match<T>, seat: Seat): number | undefined;
}
