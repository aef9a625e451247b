// What becomes of a finished game: it goes on the board, and each player gets its record.

import type { Clock } from "../../../engine/clock.ts";
import { isLongerThan, MAX_NEWS_BYTES } from "../limits.ts";
import type { Board } from "./board.ts";
import type { Connection } from "./connection.ts";
import { HeldRecords } from "./held-records.ts";
import type { StoreHost } from "./ledger.ts";
import type { Finished } from "./member.ts";
import { isGuest, type Roster } from "./roster.ts";

const OFFER_GAP_MS = 100;

export class Results {
  readonly #clock: Clock;
  readonly #roster: Roster;
  readonly #board: Board;
  readonly #held: HeldRecords;

  constructor(host: StoreHost, clock: Clock, roster: Roster, board: Board) {
    this.#clock = clock;
    this.#roster = roster;
    this.#board = board;
    this.#held = new HeldRecords(host);
  }

  /** The result is stored last, so a game that has been counted has had its records stored. */
  finish(game: Finished): boolean {
    if (this.#board.hasCounted(game.id)) return this.#board.add(game);
    const members = new Set(game.handouts.map(({ member }) => member));
    const areHeld = [...members].map((member) => this.#handOut(game, member));
    return areHeld.every(Boolean) && this.#board.add(game);
  }

  /** Sends what is held for a member, one at a time, so that a long absence floods nobody. */
  offer(member: string, connection: Connection): void {
    const records = this.#held.heldFor(member);
    const offerNext = (): void => {
      if (!connection.isOpen) return;
      if (!connection.isBehind) {
        const next = records.next();
        if (next.done) return;
        connection.send(next.value);
      }
      this.#clock.after(OFFER_GAP_MS, offerNext);
    };
    offerNext();
  }

  kept(member: string, record: string): void {
    this.#held.release(member, record);
  }

  /** False if they could not be stored, though they are still sent. */
  #handOut(game: Finished, to: string): boolean {
    const connection = this.#roster.present.get(to)?.connection;
    const messages = new Map<string, string>();
    for (const { member, ...handout } of game.handouts) {
      if (member !== to) continue;
      const message = JSON.stringify({ type: "record", ...handout });
      if (!isLongerThan(MAX_NEWS_BYTES, message)) messages.set(handout.id, message);
      else connection?.send({ type: "said", text: "That game's record is too long to send." });
    }
    // A guest cannot come back for them.
    const isHeld = isGuest(to) || messages.size === 0 || this.#held.hold(to, game.id, messages);
    for (const message of messages.values()) connection?.sendText(message);
    return isHeld;
  }
}
