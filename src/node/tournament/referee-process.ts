// A tournament's end of one referee: a process of its own, which plays one game at a time.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { Problem } from "../../engine/problem.ts";
import type { GameResult } from "../../engine/tournament/results.ts";
import type { AnyOptions } from "../../kit/game.ts";
import type { Entry } from "./roster.ts";
import { REFEREE_COMMAND } from "./settings.ts";

/** What is the same for every game. */
export interface Commission {
  readonly game: string;
  readonly options: AnyOptions;
  readonly timeoutMs: number;
  /** Where the bots' commands run. */
  readonly folder: string;
  /** See strays.ts. */
  readonly mark: string;
}

export interface Called extends Entry {
  /** If so, it is not given long to start. */
  readonly isOnLastChance: boolean;
}

export interface Order {
  /** By seat. */
  readonly entries: readonly Called[];
  readonly seed: string;
  readonly deal: number;
  readonly recordFile: string | undefined;
}

export const DISMISSAL = "dismissed";

/** There is no game if a bot is not there to play it. */
export type Verdict =
  { readonly result: GameResult } | { readonly absentSeat: number; readonly reason: string };

export type Answer = Verdict | { readonly problem: string } | { readonly bug: string };

export class RefereeProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;
  #hear: (answer: Answer) => void = () => {};
  #death: Answer | undefined;

  /** All that it is told goes down a pipe, because any bot can read arguments and environments. */
  constructor(commission: Commission) {
    // In a process group of its own, it outlives a SIGKILL of ours by long enough to end its bots.
    this.#child = fork(import.meta.filename, [REFEREE_COMMAND], {
      detached: process.platform !== "win32",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child.on("message", (answer: Answer) => this.#hear(answer));
    this.#ended = once(this.#child, "exit").then(
      ([status, signal]) => this.#died(`was ended by ${signal ?? `status ${status}`}`),
      (error: Error) => this.#died(`failed (${error.message})`),
    );
    this.#send(commission);
  }

  async play(order: Order): Promise<Verdict> {
    const answer =
      this.#death ??
      (await new Promise<Answer>((resolve) => {
        this.#hear = resolve;
        this.#send(order);
      }));
    if ("problem" in answer) throw new Problem(answer.problem);
    if ("bug" in answer) throw new Error(answer.bug);
    return answer;
  }

  /** Lets it dismiss its bots, and waits until it has gone. */
  async dismiss(): Promise<void> {
    this.#send(DISMISSAL);
    await this.#ended;
  }

  #send(message: Commission | Order | typeof DISMISSAL): void {
    // If it cannot be told, it has died, which is reported by itself.
    if (this.#child.connected) this.#child.send(message, () => {});
  }

  #died(how: string): void {
    const wayOut = "The same command goes on from here; if memory is short, with fewer --jobs.";
    this.#death = { problem: `One of the tournament's processes ${how}.\n${wayOut}` };
    this.#hear(this.#death);
  }
}
