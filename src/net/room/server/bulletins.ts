// News that is the same for all and always whole, such as who is here. However often it changes, it
// is written once for a round, and a round goes to a few at a time, so that no tick waits for it.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { News } from "../news.ts";
import type { Connection } from "./connection.ts";

const LEAST_GAP_MS = 100;
/** Both the news and its readers grow with the room, so rounds come less often in a large one. */
const GAP_MS_EACH = 10;
const READERS_AT_ONCE = 2;

interface Readership {
  all(): readonly Connection[];
  /** Whoever stops being busy does so with a change, which brings the next round. */
  isBusy(reader: Connection): boolean;
}

export class Bulletin {
  readonly #compose: () => News;
  /** The edition that each has. */
  readonly #sent = new WeakMap<Connection, number>();
  #text = "";
  #edition = 0;
  #isStale = true;

  constructor(compose: () => News) {
    this.#compose = compose;
  }

  changed(): void {
    this.#isStale = true;
  }

  refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const text = JSON.stringify(this.#compose());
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

export class Bulletins {
  readonly #clock: Clock;
  readonly #readers: Readership;
  readonly #bulletins: readonly Bulletin[];
  #cancel: Cancel | undefined;
  #isWanted = false;

  constructor(clock: Clock, readers: Readership, bulletins: readonly Bulletin[]) {
    this.#clock = clock;
    this.#readers = readers;
    this.#bulletins = bulletins;
  }

  /** Everyone hears soon. */
  changed(...bulletins: readonly Bulletin[]): void {
    for (const bulletin of bulletins) bulletin.changed();
    this.#isWanted = true;
    if (this.#cancel) return;
    const gapMs = Math.max(LEAST_GAP_MS, GAP_MS_EACH * this.#readers.all().length);
    this.#cancel = this.#clock.after(gapMs, () => this.#beginRound());
  }

  /** Sends one reader the latest now, as after a change of their own making. */
  catchUp(reader: Connection): void {
    for (const bulletin of this.#bulletins) {
      bulletin.refresh();
      bulletin.sendTo(reader);
    }
  }

  #beginRound(): void {
    this.#isWanted = false;
    for (const bulletin of this.#bulletins) bulletin.refresh();
    this.#deliver(this.#readers.all().filter((reader) => this.#isOwed(reader)));
  }

  #deliver(readers: Connection[]): void {
    for (const reader of readers.splice(0, READERS_AT_ONCE)) {
      if (!this.#isOwed(reader)) continue;
      if (reader.isBehind) this.#isWanted = true;
      else for (const bulletin of this.#bulletins) bulletin.sendTo(reader);
    }
    this.#cancel =
      readers.length > 0 ? this.#clock.after(0, () => this.#deliver(readers)) : undefined;
    if (this.#isWanted) this.changed();
  }

  #isOwed(reader: Connection): boolean {
    if (!reader.isOpen || this.#readers.isBusy(reader)) return false;
    return this.#bulletins.some((bulletin) => bulletin.isOwedTo(reader));
  }
}
