// One client's wire. Its requests are served in order and at a bounded rate, and whatever it sends,
// or fails to read, ends only this connection.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import { Problem } from "../../../engine/problem.ts";
import type { News } from "../news.ts";
import { type Cause, Refusal } from "../refusal.ts";
import type { Request } from "../requests.ts";
import type { Wire } from "../wire.ts";
import { addressGroup } from "./address-group.ts";
import { Allowance } from "./allowance.ts";
import type { FairQueue } from "./fair-queue.ts";
import {
  MAX_BACKLOG_BYTES,
  MAX_WAITING_BYTES,
  MAX_WAITING_REQUESTS,
  REQUEST_RATE,
} from "./limits.ts";
import type { Arrival } from "./ports.ts";
import { readRequest } from "./read-request.ts";

/** Any other request may have the room tell everyone, and counts as several. */
const CHEAP_REQUESTS: readonly Request["type"][] = ["move", "ping", "kept", "say"];
const COST_OF_OTHERS = 5;
/** With more than this unread, a client is sent nothing that can wait. */
const BEHIND_BYTES = 64 * 1024;

interface Shared {
  readonly clock: Clock;
  readonly queue: FairQueue;
}

export interface Handler {
  /** Throws a `Refusal` if it will not be done. */
  handle(connection: Connection, request: Request): Promise<void>;
  /** Called once, and never from inside `send`. */
  ended(connection: Connection): void;
  fault(error: unknown): void;
}

export class Connection {
  readonly arrival: Arrival;
  /** Its address, as limits count it. */
  readonly group: string;
  readonly openedAt: number;
  heardAt: number;
  /** When it last did more than ping. */
  activeAt: number;

  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #queue: FairQueue;
  readonly #handler: Handler;
  readonly #allowance: Allowance;
  readonly #waiting: string[] = [];
  #waitingBytes = 0;
  #isServing = false;
  #cancelPause: Cancel | undefined;
  /** The longest message that may still be unread. A long record is no sign of a stall. */
  #longestUnread = 0;
  #isOpen = true;
  #hasEnded = false;

  constructor(wire: Wire, arrival: Arrival, { clock, queue }: Shared, handler: Handler) {
    this.#wire = wire;
    this.arrival = arrival;
    this.group = addressGroup(arrival.address);
    this.#clock = clock;
    this.#queue = queue;
    this.#handler = handler;
    this.#allowance = new Allowance(clock, REQUEST_RATE);
    this.openedAt = clock.now();
    this.heardAt = this.openedAt;
    this.activeAt = this.openedAt;
    wire.listen({ received: (message) => this.#receive(message), closed: () => this.#lose() });
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get isBehind(): boolean {
    return this.#wire.backlog > BEHIND_BYTES;
  }

  send(news: News): void {
    this.sendText(JSON.stringify(news));
  }

  /** For news that many get, and that is written once. */
  sendText(message: string): void {
    if (!this.#isOpen) return;
    const { backlog } = this.#wire;
    if (backlog === 0) this.#longestUnread = 0;
    if (backlog > MAX_BACKLOG_BYTES + this.#longestUnread) {
      this.dismiss("limit", "The connection was too slow to keep up with the room.", true);
      return;
    }
    this.#longestUnread = Math.max(this.#longestUnread, message.length);
    this.#write(message);
  }

  /** Says why, and hangs up. */
  dismiss(cause: Cause, reason: string, mayReturn: boolean): void {
    if (this.#isOpen) this.#write(JSON.stringify({ type: "bye", cause, reason, mayReturn }));
    this.#hangUp();
  }

  #write(message: string): void {
    try {
      this.#wire.send(message);
    } catch (error) {
      this.#handler.fault(error);
      this.#hangUp();
    }
  }

  #hangUp(): void {
    this.#waiting.length = 0;
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#wire.close();
    // A table may be in the middle of telling everyone something.
    queueMicrotask(() => this.#lose());
  }

  /** What the client sent just before it hung up, such as `leave`, is served first. */
  #lose(): void {
    this.#isOpen = false;
    if (this.#isServing || this.#hasEnded) return;
    this.#hasEnded = true;
    this.#cancelPause?.();
    try {
      this.#handler.ended(this);
    } catch (error) {
      this.#handler.fault(error);
    }
  }

  #receive(message: string): void {
    if (!this.#isOpen) return;
    this.heardAt = this.#clock.now();
    if (this.#waiting.length >= MAX_WAITING_REQUESTS || this.#waitingBytes > MAX_WAITING_BYTES) {
      this.dismiss("limit", "Too many messages came at once.", true);
      return;
    }
    this.#waiting.push(message);
    this.#waitingBytes += message.length;
    if (!this.#isServing && !this.#cancelPause) void this.#serveWaiting();
  }

  async #serveWaiting(): Promise<void> {
    this.#isServing = true;
    this.#cancelPause = undefined;
    while (this.#waiting.length > 0 && this.#allowance.waitMs() === 0) {
      const tookMs = await this.#queue.serve(this, () => this.#serveNext());
      this.#allowance.spend(Math.floor(tookMs));
    }
    this.#isServing = false;
    if (!this.#isOpen) {
      this.#lose();
    } else if (this.#waiting.length > 0) {
      this.#cancelPause = this.#clock.after(this.#allowance.waitMs(), () => {
        void this.#serveWaiting();
      });
    }
  }

  /** The room may have hung up while it waited for its turn. */
  async #serveNext(): Promise<void> {
    const message = this.#waiting.shift();
    if (message === undefined) return;
    this.#waitingBytes -= message.length;
    const reading = readRequest(message);
    const isCheap = reading.kind === "request" && CHEAP_REQUESTS.includes(reading.request.type);
    this.#allowance.spend((isCheap ? 1 : COST_OF_OTHERS) + Math.floor(message.length / 1024));
    if (reading.kind === "request") await this.#answer(reading.request);
    else if (reading.kind === "mistake") this.#refuse(reading.ref, reading.refusal);
    else this.dismiss(reading.refusal.about, reading.refusal.message, false);
  }

  async #answer(request: Request): Promise<void> {
    if (request.type !== "ping") this.activeAt = this.#clock.now();
    try {
      await this.#handler.handle(this, request);
      if (request.ref !== undefined) this.send({ type: "done", ref: request.ref });
    } catch (error) {
      if (error instanceof Problem) return this.#refuse(request.ref, error);
      this.#handler.fault(error);
      this.dismiss("fault", "Something went wrong in the room. It is not your fault.", true);
    }
  }

  #refuse(ref: number | undefined, problem: Problem): void {
    const cause = problem instanceof Refusal ? problem.about : "not-now";
    this.send({ type: "refused", ref, cause, reason: problem.message });
  }
}
