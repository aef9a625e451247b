import type { Agent } from "../../engine/agents.ts";
import { BotFault, type Entrant, type Seating, textAgent } from "../../engine/arena/entrant.ts";
import type { MoveTimes } from "../../engine/arena/move-times.ts";
import {
  endMessage,
  helloMessage,
  startMessage,
  turnMessage,
} from "../../engine/arena/protocol.ts";
import type { GameTypes, Seat } from "../../engine/rules.ts";
import { BotProcess, type Channel, type Launch, Stalled } from "./bot-process.ts";

const START_UP_MS = 10_000;
const MOST_FALSE_STARTS = 3;

/** How a bot is to be run, for all of its games. */
export interface Opening<T extends GameTypes> extends Launch {
  readonly briefing: T["briefing"];
  readonly timeoutMs: number;
  /** How much longer a program has for its first move. */
  readonly startUpMs?: number | undefined;
  readonly times?: MoveTimes | undefined;
  readonly overhear?: ((seat: Seat, channel: Channel, text: string) => void) | undefined;
}

/** An outside program in a seat: one process for many games, and a new one after any fault. */
export class ProgramEntrant<T extends GameTypes> implements Entrant<T> {
  readonly #command: string;
  readonly #opening: Opening<T>;
  #process: BotProcess | undefined;
  #hasAnswered = false;
  /** Undefined once any process of this program has answered. */
  #falseStarts: number | undefined = 0;
  /** A reply that is still to come, though the game may have ended without it. */
  #owed: Promise<string> | undefined;
  /** The game and the move that whatever it says now is about. */
  #topic: { seating: Seating<T>; movesPlayed: number } | undefined;

  constructor(command: string, opening: Opening<T>) {
    this.#command = command;
    this.#opening = opening;
  }

  sit(seating: Seating<T>): Agent<T> {
    const { match, seat } = seating;
    this.#topic = { seating, movesPlayed: match.moves.length };
    const isHopeless = (this.#falseStarts ?? 0) >= MOST_FALSE_STARTS;
    const bot = isHopeless ? undefined : (this.#process ?? this.#start(match.rulebook.name));
    bot?.send(startMessage(match, seat));
    return textAgent(seating, (view) => {
      if (!bot) {
        throw new BotFault(
          `was not started again, having failed ${MOST_FALSE_STARTS} times to make a first move.`,
          "earlier failures",
        );
      }
      this.#topic = { seating, movesPlayed: match.moves.length };
      bot.send(turnMessage(match, view));
      this.#owed = this.#reply(bot, seating, match.moves.length);
      return this.#owed;
    });
  }

  async startEarly(game: string): Promise<void> {
    await (this.#process ?? this.#start(game)).checkCommand();
  }

  async ready(): Promise<void> {
    await this.#process?.checkCommand();
  }

  async leave({ match, seat }: Seating<T>): Promise<void> {
    // Left unread, it would be taken for the first move of the next game.
    await this.#owed?.catch((error: unknown) => {
      if (!(error instanceof BotFault)) throw error;
    });
    this.#process?.send(endMessage(match, seat));
  }

  async close(): Promise<void> {
    await this.#process?.dismiss();
    this.#process = undefined;
  }

  #start(game: string): BotProcess {
    const overhear = (channel: Channel, text: string): void => this.#overhear(channel, text);
    this.#process = new BotProcess(this.#command, this.#opening, overhear);
    this.#hasAnswered = false;
    this.#process.send(helloMessage(game, this.#opening.briefing));
    return this.#process;
  }

  #overhear(channel: Channel, text: string): void {
    if (!this.#topic) return;
    const { seating, movesPlayed } = this.#topic;
    if (channel === "stderr") seating.log.stderr(movesPlayed, text);
    this.#opening.overhear?.(seating.seat, channel, text);
  }

  async #reply(bot: BotProcess, { log }: Seating<T>, movesPlayed: number): Promise<string> {
    const { timeoutMs, startUpMs = START_UP_MS, times } = this.#opening;
    const asked = performance.now();
    try {
      const { move, note } = await bot.reply(timeoutMs + (this.#hasAnswered ? 0 : startUpMs));
      // The first answer includes the program's start, which is not thinking time.
      if (this.#hasAnswered) times?.add(performance.now() - asked);
      this.#hasAnswered = true;
      this.#falseStarts = undefined;
      if (note !== undefined && note !== null && note !== "") log.note(movesPlayed, noteText(note));
      return move;
    } catch (error) {
      bot.kill();
      this.#process = undefined;
      if (this.#falseStarts !== undefined) this.#falseStarts++;
      if (!(error instanceof Stalled)) throw error;
      throw new BotFault(
        `did not answer within ${timeoutMs} ms. ${this.#adviceOn(error)}`,
        "a stall",
      );
    } finally {
      this.#owed = undefined;
    }
  }

  #adviceOn({ hasPartOfALine }: Stalled): string {
    if (hasPartOfALine) return "It printed part of a line. End each reply with a newline.";
    const advice =
      this.#falseStarts === undefined
        ? "Its earlier replies came, so look for a loop that never ends or a turn with no reply"
        : "End each reply with a newline and flush the output (in Python, print(..., flush=True))";
    return `${advice}, or allow more time with --timeout.`;
  }
}

/** A note may be any JSON, such as a bot's table of scores. */
function noteText(note: unknown): string {
  try {
    return typeof note === "string" ? note : JSON.stringify(note);
  } catch {
    return "(nested too deeply to keep)";
  }
}
