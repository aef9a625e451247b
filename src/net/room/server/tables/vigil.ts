// How long a table waits: for someone who has dropped, for anyone after a restart, and for a game.

import { SEAT_KEPT_MS } from "../../limits.ts";
import type { Attendee, Company } from "./company.ts";
import { IDLE_TABLE_MS, RESTORED_TABLE_MS } from "./limits.ts";
import type { TableTimers } from "./table-timers.ts";

interface Watched {
  readonly company: Company;
  isPlaying(): boolean;
  stayedAway(attendee: Attendee): void;
  stoodIdle(): void;
}

export class Vigil {
  readonly #timers: TableTimers;
  readonly #table: Watched;
  #isAsleep = false;

  constructor(timers: TableTimers, table: Watched) {
    this.#timers = timers;
    this.#table = table;
  }

  /** After a restart, until someone for whom the table waits is back. No game's clock runs. */
  get isAsleep(): boolean {
    return this.#isAsleep;
  }

  sleep(): void {
    this.#isAsleep = true;
    this.#timers.set(this, RESTORED_TABLE_MS, this.#table.stoodIdle);
  }

  /** A watcher must not set the clocks going against players who have yet to come back. */
  isWokenBy(attendee: Attendee): boolean {
    const { company, isPlaying } = this.#table;
    if (!this.#isAsleep) return false;
    const hasPlayers = isPlaying() && company.seated.some(({ bot }) => !bot);
    return company.isSeated(attendee) || (attendee === company.host && !hasPlayers);
  }

  wake(): void {
    if (!this.#isAsleep) return;
    this.#isAsleep = false;
    for (const attendee of this.#table.company.members.values()) {
      if (attendee.presence === "away") this.keepSeat(attendee);
    }
    this.stirred();
  }

  keepSeat(attendee: Attendee): void {
    this.#timers.set(attendee, SEAT_KEPT_MS, () => this.#table.stayedAway(attendee));
  }

  stopWaitingFor(attendee: Attendee): void {
    this.#timers.clear(attendee);
  }

  /** Something has happened at the table, so its idle time starts again. */
  stirred(): void {
    if (this.#isAsleep) return;
    if (this.#table.isPlaying()) this.#timers.clear(this);
    else this.#timers.set(this, IDLE_TABLE_MS, this.#table.stoodIdle);
  }
}
