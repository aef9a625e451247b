// Puts a room's questions to bots in other threads, so that their thinking holds up nobody.

import { Worker } from "node:worker_threads";
import type { GameTypes } from "../../../engine/rules.ts";
import { type RoomGame, tempoOf } from "../../../net/room/game.ts";
import type { AskBot, BotQuestion } from "../../../net/room/server/ports.ts";
import { systemClock } from "../../machine.ts";
import type { FromThread, ToThread } from "./messages.ts";

/** Node's timers take no longer delay. */
const LONGEST_THOUGHT_MS = 2 ** 31 - 1;

/** Real-time games have a thread to themselves, where no long turn of another game is in the way. */
export function botsInThreads<T extends GameTypes>(
  games: ReadonlyMap<string, RoomGame<T>>,
): AskBot {
  const [inRealTime, inTurns] = [new BotThread(), new BotThread()];
  return (question, signal) => {
    const game = games.get(question.game);
    return (game && tempoOf(game) ? inRealTime : inTurns).ask(question, signal);
  };
}

/** Starts when it is first asked, and again after a fault. */
class BotThread {
  #worker: Worker | undefined;
  readonly #waiting = new Map<number, (answer: FromThread) => void>();
  #asked = 0;

  ask({ game, bot, view, seed, withinMs }: BotQuestion, signal: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = ++this.#asked;
      const dueAt = systemClock.now() + Math.min(withinMs, LONGEST_THOUGHT_MS);
      this.#send({ type: "question", id, game, bot, view: JSON.stringify(view), seed, dueAt });
      const withdraw = (): void => {
        this.#waiting.delete(id);
        this.#send({ type: "withdrawn", id });
        reject(signal.reason);
      };
      signal.addEventListener("abort", withdraw, { once: true });
      this.#waiting.set(id, (answer) => {
        this.#waiting.delete(id);
        signal.removeEventListener("abort", withdraw);
        if ("move" in answer) resolve(answer.move);
        else reject(new Error(`The bot ${bot} failed: ${answer.fault}`));
      });
    });
  }

  #send(message: ToThread): void {
    this.#worker ??= this.#start();
    this.#worker.postMessage(message);
  }

  /** The thread runs this same program, which then calls `answerQuestions`. */
  #start(): Worker {
    let fault = "its thread ended";
    return new Worker(import.meta.filename, {
      env: { PARLOR_THREAD: "room-bots" },
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    })
      .on("message", (answer: FromThread) => this.#waiting.get(answer.id)?.(answer))
      .on("error", ({ message }) => {
        fault = message;
      })
      .on("exit", () => {
        this.#worker = undefined;
        for (const [id, settle] of [...this.#waiting]) settle({ id, fault });
      });
  }
}
