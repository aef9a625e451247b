// The site is served from the room's own thread. Past a rate, requests wait their turn rather than
// fail, so a socket that floods holds one place in its address's line, and locks nobody out.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import { addressGroup } from "../../../net/room/server/address-group.ts";
import { Allowance, Allowances } from "../../../net/room/server/allowance.ts";
import { ADDRESS_RATE, BYTES_AS_REQUEST, MAX_WAITING_BY_ADDRESS, SOCKET_RATE } from "./limits.ts";

interface Asking {
  readonly socket: object;
  readonly address: string;
  /** Of the file that it asks for. */
  readonly bytes: number;
  answer(): void;
  refuse(): void;
}

export class RequestPace {
  readonly #clock: Clock;
  readonly #bySocket = new WeakMap<object, Allowance>();
  readonly #byAddress: Allowances;
  /** Only for addresses that are being kept waiting. */
  readonly #lines = new Map<string, Set<Asking>>();

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#byAddress = new Allowances(clock, ADDRESS_RATE);
  }

  /** A request that is cancelled while it waits costs its address nothing. */
  take(asking: Asking): Cancel {
    const group = addressGroup(asking.address);
    const own = this.#bySocket.get(asking.socket) ?? new Allowance(this.#clock, SOCKET_RATE);
    this.#bySocket.set(asking.socket, own);
    const waitMs = own.waitMs();
    own.spend(costOf(asking));
    const join = (): void => this.#join(group, asking);
    const cancelJoining = waitMs > 0 ? this.#clock.after(waitMs, join) : void join();
    return () => {
      cancelJoining?.();
      this.#lines.get(group)?.delete(asking);
    };
  }

  #join(group: string, asking: Asking): void {
    const line = this.#lines.get(group);
    if (!line) this.#answerInTurn(group, new Set([asking]));
    else if (line.size < MAX_WAITING_BY_ADDRESS) line.add(asking);
    else asking.refuse();
  }

  #answerInTurn(group: string, line: Set<Asking>): void {
    const allowance = this.#byAddress.of(group);
    for (const asking of line) {
      const waitMs = allowance.waitMs();
      if (waitMs > 0) {
        this.#lines.set(group, line);
        this.#clock.after(waitMs, () => this.#answerInTurn(group, line));
        return;
      }
      allowance.spend(costOf(asking));
      line.delete(asking);
      asking.answer();
    }
    this.#lines.delete(group);
  }
}

function costOf({ bytes }: Asking): number {
  return 1 + Math.floor(bytes / BYTES_AS_REQUEST);
}
