// A player's moves on their way to the room. Each is played once, in order, whatever cuts there are.

import { Refused } from "../../../engine/rules.ts";
import { Unanswered } from "./line.ts";
import type { RoomClient } from "./room-client.ts";
import type { GameState } from "./room-state.ts";

export const GAME_OVER = new Refused("The game is over.");

/** The rules refused the move itself, and not its timing. */
export class IllegalMove extends Refused {}

export class MoveQueue {
  readonly #client: RoomClient;
  readonly #gameId: string;
  /** Whether the move that is wanted now may come before its turn, and so has no `at`. */
  readonly #isEarly: () => boolean;
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  constructor(client: RoomClient, gameId: string, isEarly: () => boolean) {
    this.#client = client;
    this.#gameId = gameId;
    this.#isEarly = isEarly;
  }

  get length(): number {
    return this.#length;
  }

  /** Settles once the client's state shows the move, or with the reason why it never will. */
  add(move: string): Promise<Refused | undefined> {
    const deliver = (): Promise<Refused | undefined> =>
      this.#deliver(move).finally(() => this.#length--);
    const delivery = this.#length++ === 0 ? deliver() : this.#last.then(deliver);
    this.#last = delivery;
    return delivery;
  }

  get #game(): GameState | undefined {
    const { game } = this.#client.state;
    return game?.id === this.#gameId ? game : undefined;
  }

  async #deliver(move: string): Promise<Refused | undefined> {
    const client = this.#client;
    if (!this.#game || this.#game.outcome) return GAME_OVER;
    const at = this.#isEarly() ? undefined : this.#game.at;
    for (;;) {
      const answer = await client.ask({ type: "move", game: this.#gameId, move, at });
      if (answer?.about === "move") return new IllegalMove(answer.message);
      if (!(answer instanceof Unanswered)) return answer && new Refused(answer.message);
      const isBack = await client.until(() => client.connection === "connected");
      if (!isBack) return new Refused((client.ending ?? answer).message);
      if (!this.#isStillWanted(at)) return undefined;
    }
  }

  /** After a cut, only the game itself tells whether a move arrived. */
  #isStillWanted(at: number | undefined): boolean {
    const game = this.#game;
    if (!game?.isYourTurn || game.outcome) return false;
    return at === undefined ? this.#isEarly() : game.at === at;
  }
}
