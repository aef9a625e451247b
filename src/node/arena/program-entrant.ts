import { type Answerer, BotFault } from "../../engine/arena/entrant.ts";
import type { MoveTimes } from "../../engine/arena/move-times.ts";
import { BOT_PROTOCOL } from "../../engine/arena/protocol.ts";
import type { Match } from "../../engine/match.ts";
import { botSeed } from "../../engine/random.ts";
import type { GameTypes, Seat } from "../../engine/rules.ts";
import { BotProcess } from "./bot-process.ts";

const START_UP_MS = 10_000;
const MOST_FALSE_STARTS = 3;

interface Program<T extends GameTypes> {
  readonly command: string;
  readonly briefing: T["briefing"];
  readonly timeoutMs: number;
  readonly times: MoveTimes;
}

/** An outside program in a seat: one process for many games, and a new one after any fault. */
export class ProgramEntrant<T extends GameTypes> {
  readonly #program: Program<T>;
  #process: BotProcess | undefined;
  #hasAnswered = false;
  /** Undefined once any process of this program has answered. */
  #falseStarts: number | undefined = 0;

  constructor(program: Program<T>) {
    this.#program = program;
  }

  startGame(match: Match<T>, seat: Seat): Answerer<T> {
    const isHopeless = (this.#falseStarts ?? 0) >= MOST_FALSE_STARTS;
    const bot = isHopeless ? undefined : (this.#process ?? this.#start(match.rulebook.name));
    bot?.send({ type: "start", seed: botSeed(match.seed, seat) });
    return (view) => {
      if (!bot) {
        throw new BotFault(
          `was not started again, having failed ${MOST_FALSE_STARTS} times to make a first move.`,
        );
      }
      bot.send({ type: "turn", movesPlayed: match.moves.length, view });
      return this.#reply(bot);
    };
  }

  endGame(match: Match<T>, won: boolean): void {
    this.#process?.send({ type: "end", won, reason: match.outcome()?.reason ?? "" });
  }

  async dismiss(): Promise<void> {
    await this.#process?.dismiss();
  }

  #start(game: string): BotProcess {
    const { command, briefing } = this.#program;
    this.#process = new BotProcess(command);
    this.#hasAnswered = false;
    this.#process.send({ type: "hello", protocol: BOT_PROTOCOL, game, briefing });
    return this.#process;
  }

  async #reply(bot: BotProcess): Promise<string> {
    const { timeoutMs, times } = this.#program;
    const asked = performance.now();
    try {
      const move = await bot.reply(timeoutMs + (this.#hasAnswered ? 0 : START_UP_MS));
      // The first answer includes the program's start, which is not thinking time.
      if (this.#hasAnswered) times.add(performance.now() - asked);
      this.#hasAnswered = true;
      this.#falseStarts = undefined;
      return move;
    } catch (error) {
      bot.kill();
      this.#process = undefined;
      if (this.#falseStarts !== undefined) this.#falseStarts++;
      throw error;
    }
  }
}
