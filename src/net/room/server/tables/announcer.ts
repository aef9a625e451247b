// Tells those at a table how it stands.

import type { TableInfo } from "../../news.ts";
import type { Hall } from "../member.ts";
import type { Attendee, Company } from "./company.ts";
import type { TableTimers } from "./table-timers.ts";

/** At a table of more than this, those who did not cause a change hear of several at once. */
const CROWD = { size: 8, newsMs: 200 };
/** How often the standings of a race change the room's list. */
const LISTED_STANDINGS_MS = 1000;

export const AT_NO_TABLE = { type: "table", table: null, seat: null } as const;

export class Announcer {
  readonly #hall: Hall;
  readonly #company: Company;
  readonly #timers: TableTimers;
  readonly #describe: () => TableInfo;

  constructor(hall: Hall, company: Company, timers: TableTimers, describe: () => TableInfo) {
    this.#hall = hall;
    this.#company = company;
    this.#timers = timers;
    this.#describe = describe;
  }

  now(): void {
    this.#timers.clear(this);
    const table = this.#describe();
    for (const attendee of this.#company.members.values()) this.#tell(attendee, table);
    this.#hall.changed();
  }

  /** Whoever caused the change hears of it at once, even in a crowd. */
  soon(cause: Attendee | undefined): void {
    if (this.#company.members.size <= CROWD.size) {
      this.now();
      return;
    }
    if (cause) this.#tell(cause, this.#describe());
    this.#timers.setOnce(this, CROWD.newsMs, () => this.now());
    this.#hall.changed();
  }

  standingsChanged(): void {
    this.#timers.setOnce("standings", LISTED_STANDINGS_MS, () => this.#hall.changed());
  }

  closed(why: string | undefined): void {
    for (const member of this.#company.members.keys()) {
      this.#hall.send(member, AT_NO_TABLE);
      if (why) this.#hall.send(member, { type: "said", text: why });
    }
    this.#hall.changed();
  }

  #tell(attendee: Attendee, table: TableInfo): void {
    if (attendee.member === undefined || attendee.presence !== "here") return;
    this.#hall.send(attendee.member, {
      type: "table",
      table,
      seat: this.#company.seatOf(attendee),
    });
  }
}
