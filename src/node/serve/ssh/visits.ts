// Everyone who is here by SSH: who may stay, and what they are told when they may not.

import { reasonOf } from "../../../app/store/data-folder.ts";
import { REMOVED } from "../../../net/room/server/reception.ts";
import type { Room } from "../../../net/room/server/room.ts";
import { MAX_VISITS, MAX_VISITS_BY_KEY } from "./limits.ts";
import { PageThreads } from "./page-threads.ts";
import { type Caller, SshVisit } from "./ssh-visit.ts";
import { VisitorFolders } from "./visitor-folders.ts";

const CLOSING = "The server is closing.";
const WHAT_IS_KEPT =
  "When it is back, the same ssh command goes on from here.\nOnly a real-time game in the room is lost.";

export class SshVisits {
  readonly #room: Room;
  readonly #log: (line: string) => void;
  readonly #folders: VisitorFolders;
  readonly #threads: PageThreads;
  readonly #visits = new Set<SshVisit>();
  #isClosed = false;

  constructor(room: Room, folder: string, log: (line: string) => void) {
    this.#room = room;
    this.#log = log;
    this.#folders = new VisitorFolders(folder);
    this.#threads = new PageThreads(log);
    room.onRemoved((arrival) => {
      for (const visit of this.#visits) {
        if (visit.arrival === arrival || this.#isRemoved(visit.key)) visit.dismiss(REMOVED);
      }
    });
  }

  /** Never rejects. Gives the status with which the client's `ssh` should exit. */
  async run(caller: Caller): Promise<number> {
    const { writeAside } = caller.streams;
    const objection = this.#objectionTo(caller);
    if (objection) {
      writeAside(`${objection}\n`);
      return 1;
    }
    try {
      return await this.#stay(caller);
    } catch (error) {
      this.#log(
        `An SSH visit failed: ${(error instanceof Error && error.stack) || reasonOf(error)}`,
      );
      writeAside("Your visit has ended through a fault in Parlor. Come in again to go on.\n");
      return 1;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const visit of this.#visits) {
      visit.dismiss(visit.key === undefined ? CLOSING : `${CLOSING}\n${WHAT_IS_KEPT}`);
    }
    await Promise.allSettled([...this.#visits].map(({ ended }) => ended));
  }

  async #stay(caller: Caller): Promise<number> {
    const folder = this.#folders.of(caller.key);
    const visit = new SshVisit(caller, { room: this.#room, threads: this.#threads, folder });
    this.#visits.add(visit);
    try {
      return await visit.ended;
    } finally {
      this.#visits.delete(visit);
      folder.release().catch((error: unknown) => this.#log(reasonOf(error)));
    }
  }

  #objectionTo({ key, env }: Caller): string | undefined {
    if (this.#isClosed) return CLOSING;
    if (this.#isRemoved(key)) return REMOVED;
    if (env.TERM === "dumb") return "This terminal cannot draw. For lines of text, use ssh -T.";
    if (this.#visits.size >= MAX_VISITS) {
      return `${MAX_VISITS} people are here by SSH, which is the limit. Try the room's link in a browser.`;
    }
    const own = [...this.#visits].filter((visit) => key !== undefined && visit.key === key);
    if (own.length < MAX_VISITS_BY_KEY) return undefined;
    return `Your key is in use here ${MAX_VISITS_BY_KEY} times, which is the limit. Close one of them.`;
  }

  #isRemoved(key: string | undefined): boolean {
    return key !== undefined && this.#room.admission(key) === "removed";
  }
}
