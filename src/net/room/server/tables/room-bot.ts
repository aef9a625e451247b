// The room's own bots. They think in another thread, and are shown only their seat's view.

import { type Agent, Forfeit } from "../../../../engine/agents.ts";
import type { Clock } from "../../../../engine/clock.ts";
import type { Match } from "../../../../engine/match.ts";
import { botSeed } from "../../../../engine/random.ts";
import { type GameTypes, Refused, type Seat } from "../../../../engine/rules.ts";
import { inOneLine } from "../errors.ts";
import type { RoomHost } from "../ports.ts";

const TURN_THINKING_MS = 2000;
/** A thread that has died is started again, so a second try may well do. */
const TRIES = 3;
const BROKE_DOWN = "the bot broke down";

export class RoomBot<T extends GameTypes> {
  readonly #host: RoomHost<T>;
  readonly #name: string;
  readonly #match: Match<T>;
  readonly #seed: string;

  /** `seat` is at the table, so that two bots in a race draw different chances. */
  constructor(host: RoomHost<T>, name: string, match: Match<T>, seat: Seat) {
    this.#host = host;
    this.#name = name;
    this.#match = match;
    this.#seed = botSeed(match.seed, seat);
  }

  async ask(view: T["view"], withinMs: number, signal: AbortSignal): Promise<T["move"]> {
    const { rulebook, moves } = this.#match;
    const seed = `${this.#seed}/${moves.length}`;
    const question = { game: rulebook.name, bot: this.#name, view, seed, withinMs };
    const move = rulebook.rules.parseMove(await this.#host.askBot(question, signal));
    if (move instanceof Refused) throw new Error(move.reason);
    return move;
  }

  /** For a game in turns. It takes at least `paceMs` over each, and forfeits if it fails. */
  agent(clock: Clock, paceMs: () => number): Agent<T> {
    return {
      choose: async (view, signal) => {
        const earliest = clock.now() + paceMs();
        const move = await this.#insist(view, signal);
        const rest = earliest - clock.now();
        if (rest > 0) await new Promise<void>((resolve) => clock.after(rest, resolve));
        return move;
      },
      refused: ({ reason }) => {
        throw this.brokeDown(reason);
      },
    };
  }

  /** Tells the operator, and gives the forfeit that takes it out of the game. */
  brokeDown(error: unknown): Forfeit {
    const why = inOneLine(error);
    this.#host.log(`The ${this.#match.rulebook.name} bot ${this.#name} broke down: ${why}`);
    return new Forfeit(BROKE_DOWN);
  }

  async #insist(view: T["view"], signal: AbortSignal): Promise<T["move"]> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.ask(view, TURN_THINKING_MS, signal);
      } catch (error) {
        if (signal.aborted) throw error;
        if (tries === TRIES) throw this.brokeDown(error);
      }
    }
  }
}
