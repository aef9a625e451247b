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
import type { Called, Commission } from "./referee-process.ts";
import type { Entry } from "./roster.ts";
import { Strays } from "./strays.ts";

const LAST_CHANCE_START_UP_MS = 1000;

export class SeatedBot implements Entrant<AnyTypes> {
  readonly entry: Called;
  /** Set once it is known that there is no such program, or nobody at the address. */
  absence: string | undefined;
  /** In its latest game. */
  movesMade = 0;
  readonly #timeoutMs: number;
  readonly #strays: Strays;
  #entrant: OpenEntrant<AnyTypes> | undefined;
  #hasEverMoved = false;

  constructor(entry: Called, { timeoutMs, mark }: Commission) {
    this.entry = entry;
    this.#timeoutMs = timeoutMs;
    this.#strays = new Strays(mark);
  }

  async open(
    arena: Arena<AnyTypes, AnyOptions>,
    briefing: AnyTypes["briefing"],
    folder: string,
  ): Promise<void> {
    const { bot, isOnLastChance } = this.entry;
    try {
      const entrant = await openEntrant(arena, bot, {
        briefing,
        timeoutMs: this.#timeoutMs,
        startUpMs: isOnLastChance ? LAST_CHANCE_START_UP_MS : undefined,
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

  sit(seating: Seating<AnyTypes>): Agent<AnyTypes> {
    if (!this.#entrant) throw new Error("A bot that is absent cannot sit.");
    this.movesMade = 0;
    const agent = this.#entrant.sit(seating);
    return {
      choose: (view, signal) => {
        const move = agent.choose(view, signal);
        if (move instanceof Promise) return this.#awaited(move);
        this.movesMade++;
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

  async #awaited(answer: Promise<AnyTypes["move"]>): Promise<AnyTypes["move"]> {
    try {
      const move = await answer;
      this.movesMade++;
      this.#hasEverMoved = true;
      return move;
    } catch (error) {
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
