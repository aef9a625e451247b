// One bot in one seat, for a run of games. Whatever goes wrong with it only forfeits a game.

import { type Agent, Forfeit } from "../../engine/agents.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import type { Entrant, Seating } from "../../engine/arena/entrant.ts";
import { MoveTimes } from "../../engine/arena/move-times.ts";
import { Problem } from "../../engine/problem.ts";
import type { AnyOptions, AnyTypes } from "../../kit/game.ts";
import { takingTurns } from "../arena/main-thread.ts";
import { type OpenEntrant, openEntrant } from "../arena/open-entrant.ts";
import type { Opening } from "../arena/program-entrant.ts";
import type { Commission } from "./referee-process.ts";
import type { Entry } from "./roster.ts";
import { Strays } from "./strays.ts";

/** Timers may fire a little early. */
const NEARLY = 0.95;

export class SeatedBot implements Entrant<AnyTypes> {
  readonly entry: Entry;
  /** Set once it is known that there is no such program, or nobody at the address. */
  absence: string | undefined;
  readonly #timeoutMs: number;
  readonly #strays: Strays;
  #entrant: OpenEntrant<AnyTypes> | undefined;
  #hasEverMoved = false;
  #game = { moves: 0, lateMoves: 0, forfeitedLate: false };

  constructor(entry: Entry, { timeoutMs, mark }: Commission) {
    this.entry = entry;
    this.#timeoutMs = timeoutMs;
    this.#strays = new Strays(mark);
  }

  async open(
    arena: Arena<AnyTypes, AnyOptions>,
    briefing: AnyTypes["briefing"],
    folder: string,
  ): Promise<void> {
    const { bot } = this.entry;
    try {
      const entrant = await openEntrant(arena, bot, {
        briefing,
        timeoutMs: this.#timeoutMs,
        // Timed, a built-in bot is held to the same limit on moves as the rest.
        times: new MoveTimes(),
        cwd: folder,
        env: this.#strays.environment,
        stderr: "kept",
      });
      const thinksOnOthersTime = bot.kind === "built-in" && "movers" in arena.rulebook.rules;
      this.#entrant = thinksOnOthersTime ? takingTurns(entrant) : entrant;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.absence = error.message;
    }
  }

  /** In its latest game. Where lateness is forgiven, only a bot that was always late has stalled. */
  get conduct(): { answered: boolean; stalled: boolean } {
    const { moves, lateMoves, forfeitedLate } = this.#game;
    return { answered: moves > 0, stalled: forfeitedLate || (moves > 0 && lateMoves === moves) };
  }

  sit(seating: Seating<AnyTypes>): Agent<AnyTypes> {
    if (!this.#entrant) throw new Error("A bot that is absent cannot sit.");
    this.#game = { moves: 0, lateMoves: 0, forfeitedLate: false };
    const agent = this.#entrant.sit(seating);
    return {
      choose: (view, signal) => {
        const asked = performance.now();
        const move = agent.choose(view, signal);
        if (move instanceof Promise) return this.#awaited(move, asked);
        this.#game.moves++;
        return move;
      },
      refused: (refusal) => agent.refused(refusal),
    };
  }

  async leave(seating: Seating<AnyTypes>): Promise<void> {
    await this.#entrant?.leave?.(seating).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
    });
  }

  async close(): Promise<void> {
    await this.#entrant?.close?.();
    if (this.entry.bot.kind === "program") this.#strays.end();
  }

  async #awaited(answer: Promise<AnyTypes["move"]>, asked: number): Promise<AnyTypes["move"]> {
    const game = this.#game;
    const isLate = (): boolean => performance.now() - asked >= NEARLY * this.#timeoutMs;
    try {
      const move = await answer;
      game.moves++;
      // A program is given longer for its first move, and forfeits if it is truly late.
      if (this.entry.bot.kind === "address" && isLate()) game.lateMoves++;
      this.#hasEverMoved = true;
      return move;
    } catch (error) {
      game.forfeitedLate = isLate();
      if (!(error instanceof Problem)) throw error;
      if (!this.#hasEverMoved) this.absence = error.message;
      throw new Forfeit(error.message);
    }
  }
}

/** Calls every address before play, and gives what is wrong with each that fails, by its row. */
export async function absencesAmong(
  entries: readonly Entry[],
  arena: Arena<AnyTypes, AnyOptions>,
  opening: Opening<AnyTypes>,
): Promise<Map<number, string>> {
  const absences = new Map<number, string>();
  const calls = entries.map(async ({ bot }, row) => {
    if (bot.kind !== "address") return;
    try {
      await (await openEntrant(arena, bot, opening)).close?.();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      absences.set(row, error.message);
    }
  });
  await Promise.all(calls);
  return absences;
}
