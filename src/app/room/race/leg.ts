// One game of a race, as the game's own screen or plain mode is given it.

import type { Refused } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { AnyTypes } from "../../../kit/game.ts";
import type { RemoteTable } from "../../../net/room/client/remote-table.ts";
import type { RoomSession } from "../at-table.ts";

export class Leg {
  readonly session: RoomSession;
  /** Whether the race begins with it, and nothing has been played. */
  readonly isStart: boolean;
  readonly #remote: RemoteTable<AnyTypes>;
  readonly #changed: () => void;
  #unanswered = 0;
  #isPlayedOut = false;

  constructor(remote: RemoteTable<AnyTypes>, session: RoomSession, changed: () => void) {
    this.#remote = remote;
    this.#changed = changed;
    this.isStart = session.gameNumber === 1 && remote.at === 0;
    remote.listen((events) => {
      if (events.length > 0 && remote.outcome()) this.#isPlayedOut = true;
      changed();
    });
    this.session = {
      ...session,
      table: this.#table(),
      controls: {
        isMyTurn: () => remote.isMyTurn(),
        play: (move) => remote.play(move),
        send: (move) => this.#send(move),
        markAssisted() {},
      },
    };
  }

  /** Whether a move is on its way, so that the view is about to change. */
  get isWaiting(): boolean {
    return this.#unanswered > 0;
  }

  /** Whether its own rules have ended it, so that the game has a result to show. */
  get isPlayedOut(): boolean {
    return this.#isPlayedOut;
  }

  /** Whether something else has, such as the clock, or the room has gone on without it. */
  get isCutShort(): boolean {
    return !this.#isPlayedOut && (this.#remote.outcome() !== undefined || !this.#remote.isCurrent);
  }

  close(): void {
    this.#remote.close();
  }

  /** A game for one knows of no change but a move, and of no end but its own. */
  #table(): Table<AnyTypes> {
    const remote = this.#remote;
    return {
      players: remote.players,
      seat: remote.seat,
      events: remote.events,
      view: () => remote.view(),
      outcome: () => (this.#isPlayedOut ? remote.outcome() : undefined),
      listen: (listener) =>
        remote.listen((events) => {
          if (events.length > 0) listener(events);
        }),
    };
  }

  async #send(move: AnyTypes["move"]): Promise<Refused | undefined> {
    this.#unanswered++;
    const refused = await this.#remote.send(move);
    this.#unanswered--;
    this.#changed();
    return refused;
  }
}
