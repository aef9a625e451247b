import type { GenericSchema } from "valibot";
import type { Match } from "../match.ts";
import type { Random } from "../random.ts";
import type { GameTypes, Rulebook, Seat } from "../rules.ts";
import type { WebProtocol } from "./web-protocol.ts";

/** How a game measures bots. `Options` is plain JSON, so that it can be sent to a worker. */
export interface Arena<T extends GameTypes, Options> {
  readonly rulebook: Rulebook<T>;
  /** A plural noun, such as "shots". Fewer is always better. */
  readonly measure: string;
  /** What a contest's `progress` is a share of, worded to follow "40%". */
  readonly progress: string;
  readonly defaultGames: number;
  /** Set for a game in which bots can meet. */
  readonly mostSeats?: number;
  /** An outside bot's time for a move, where the game has a custom of its own. */
  readonly timeoutMs?: number;
  /** Set for a game whose bots may be web servers. */
  readonly webProtocol?: WebProtocol<T>;
  /** Shown to the author of a function that returns something else. */
  readonly exampleMove: T["move"];
  /** Every option may be left out, so `{}` gives the standard contest. */
  readonly optionsSchema: GenericSchema<unknown, Options>;
  /** These two read back what `JSON.stringify` wrote, for a built-in bot at the end of a pipe. */
  readonly briefingSchema: GenericSchema<unknown, T["briefing"]>;
  readonly viewSchema: GenericSchema<unknown, T["view"]>;
  /** `seats` is from 2 to `mostSeats`. Without it, the game has its usual number. */
  readonly contest: (options: Options, seats?: number) => Promise<Contest<T>>;
}

/** A series of games, on which bots are measured. */
export interface Contest<T extends GameTypes> {
  /** The rules in a few words, for the report. */
  readonly description: string;
  readonly briefing: T["briefing"];
  /** Set where the contest itself fixes the number of games. */
  readonly games?: number;
  readonly seats: number;
  /** The built-in bot in every other seat, unless others are named. */
  readonly opponent?: string;
  /** A bot that has made this many moves without finishing loses the game. */
  readonly maxMoves: number;
  setup(gameIndex: number, random: Random): T["setup"];
  /** Of a game that ended by its rules; undefined leaves it out of the figures. */
  measure(match: Match<T>, seat: Seat): number | undefined;
  /** Worse than any measure: what a game without one counts for, in the figure of all games. */
  readonly penalty?: number;
  /** For a score that falls as a game goes on. Otherwise a forfeit keeps the score that it had. */
  readonly forfeitScore?: number;
  /** How far a seat got in a game that it did not win, and may have forfeited, from 0 to 1. */
  progress(match: Match<T>, seat: Seat): number;
  /** How the game ended for one seat, where the outcome's reason does not say. */
  ending?(match: Match<T>, seat: Seat): string;
}
