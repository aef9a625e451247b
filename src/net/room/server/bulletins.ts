// News that is the same for all and always whole, such as who is here. However often it changes, it
// is written once for a round, and a round goes to a few at a time, so that no tick waits for it.

import type { Clock } from "../../../engine/clock.ts";
import type { News } from "../news.ts";
import type { Connection } from "./connection.ts";
import type { Roster } from "./roster.ts";

const LEAST_GAP_MS = 100;
/** Both the news and its readers grow with the room, so rounds come less often in a large one. */
const GAP_MS_EACH = 10;
const READERS_AT_ONCE = 2;

type Topic = "room" | "board";

export class Bulletins {
  readonly #clock: Clock;
  readonly #roster: Roster;
  readonly #byTopic: Record<Topic, Bulletin>;
  readonly #all: readonly Bulletin[];
  #isUnderWay = false;
  #isWanted = false;

  constructor(clock: Clock, roster: Roster, compose: Record<Topic, () => News>) {
    this.#clock = clock;
    this.#roster = roster;
    this.#byTopic = { room: new Bulletin(compose.room), board: new Bulletin(compose.board) };
    this.#all = Object.values(this.#byTopic);
  }

  /** Everyone hears soon, but those at a game, whose ending is a change too. */
  changed(topic: Topic): void {
    this.#byTopic[topic].isStale = true;
    this.#isWanted = true;
    this.#schedule();
  }

  /** Sends one reader the latest now, as after a change of their own making. */
  catchUp(reader: Connection): void {
    for (const bulletin of this.#all) bulletin.refresh();
    for (const bulletin of this.#all) bulletin.sendTo(reader);
  }

  #schedule(): void {
    if (this.#isUnderWay || !this.#isWanted) return;
    this.#isUnderWay = true;
    const gapMs = Math.max(LEAST_GAP_MS, GAP_MS_EACH * this.#roster.inside.size);
    this.#after(gapMs, () => {
      this.#isWanted = false;
      for (const bulletin of this.#all) bulletin.refresh();
      return [...this.#roster.inside.keys()].filter((reader) => this.#isOwed(reader));
    });
  }

  /** Even if this step throws, the next round comes. */
  #after(ms: number, waiting: () => Connection[]): void {
    this.#clock.after(ms, () => {
      this.#isUnderWay = false;
      const readers = waiting();
      for (const reader of readers.splice(0, READERS_AT_ONCE)) this.#deliver(reader);
      if (readers.length === 0) return this.#schedule();
      this.#isUnderWay = true;
      this.#after(0, () => readers);
    });
  }

  #deliver(reader: Connection): void {
    if (!this.#isOwed(reader)) return;
    if (reader.isBehind) this.#isWanted = true;
    else for (const bulletin of this.#all) bulletin.sendTo(reader);
  }

  #isOwed(reader: Connection): boolean {
    if (!reader.isOpen || this.#roster.isAtPlay(reader)) return false;
    return this.#all.some((bulletin) => bulletin.isOwedTo(reader));
  }
}

class Bulletin {
  isStale = true;
  readonly #compose: () => News;
  /** The edition that each has. */
  readonly #sent = new WeakMap<Connection, number>();
  #text = "";
  #edition = 0;

  constructor(compose: () => News) {
    this.#compose = compose;
  }

  refresh(): void {
    if (!this.isStale) return;
    const text = JSON.stringify(this.#compose());
    this.isStale = false;
    if (text === this.#text) return;
    this.#text = text;
    this.#edition++;
  }

  isOwedTo(reader: Connection): boolean {
    return this.#sent.get(reader) !== this.#edition;
  }

  sendTo(reader: Connection): void {
    if (!this.isOwedTo(reader)) return;
    this.#sent.set(reader, this.#edition);
    reader.sendText(this.#text);
  }
}
