// One game of a race, as the game's own screen or plain mode is given it.

import { seededRandom } from "../../../engine/random.ts";
import type { Refused } from "../../../engine/rules.ts";
import type { Controls, Table } from "../../../engine/table.ts";
import type { AnyTypes } from "../../../kit/game.ts";
import type { Session } from "../../../kit/play.ts";
import { Settings } from "../../../kit/settings.ts";
import type { RemoteTable } from "../../../net/room/client/remote-table.ts";

const LEAVING = "If you leave, you are out of the race.";

export class Leg {
  readonly session: Session<AnyTypes> & { readonly controls: Controls<AnyTypes> };
  /** Whether the race begins with it, and nothing has been played. */
  readonly isStart: boolean;
  readonly #remote: RemoteTable<AnyTypes>;
  readonly #changed: () => void;
  #unanswered = 0;
  #isPlayedOut = false;

  /** `number` counts those of this race that the client has been shown. */
  constructor(remote: RemoteTable<AnyTypes>, number: number, changed: () => void) {
    this.#remote = remote;
    this.#changed = changed;
    this.isStart = number === 1 && remote.at === 0;
    remote.listen((events) => {
      if (events.length > 0 && remote.outcome()) this.#isPlayedOut = true;
      changed();
    });
    this.session = {
      table: this.#table(),
      controls: {
        isMyTurn: () => remote.isMyTurn(),
        play: (move) => remote.play(move),
        send: (move) => this.#send(move),
        markAssisted() {},
      },
      settings: new Settings(),
      origin: remote.at > 0 ? "resumed" : "new",
      isRace: true,
      gameNumber: number,
      streak: 0,
      random: seededRandom(remote.id),
      wasOnAutopilot: false,
      draft: { kept: undefined, keep() {} },
      bests: () => [],
      unranked: () => "race",
      leaving: () => LEAVING,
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
