// How long a served bot may think. The engine's timeout includes the way here and back.

import type { GameState } from "./read-state.ts";

/** Kept back from every timeout, for a busy machine and a network that varies. */
const MARGIN = { ms: 30, share: 0.2 };
const MOST_THINKING_MS = 10_000;
/** Not every engine ends its games, so the oldest are forgotten. */
const MOST_REMEMBERED = 4096;

export class Allowance {
  /** By game and snake: how long we took over its last move. */
  readonly #spent = new Map<string, number>();

  /** The engine reports how long our last move took. What we did not spend, the network did. */
  msFor(state: GameState): number {
    const { timeout } = state.game;
    const latency = typeof state.you.latency === "string" ? Number(state.you.latency) || 0 : 0;
    const lag = Math.max(0, latency - (this.#spent.get(keyOf(state)) ?? latency));
    const left = timeout * (1 - MARGIN.share) - MARGIN.ms - lag;
    return Math.max(0, Math.min(MOST_THINKING_MS, left));
  }

  spend(state: GameState, ms: number): void {
    this.#spent.delete(keyOf(state));
    this.#spent.set(keyOf(state), ms);
    const [oldest = ""] = this.#spent.keys();
    if (this.#spent.size > MOST_REMEMBERED) this.#spent.delete(oldest);
  }
}

function keyOf({ game, you }: GameState): string {
  return `${game.id}/${you.id}`;
}
