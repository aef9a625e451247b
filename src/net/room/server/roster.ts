// Who is connected, how many may be, and for how long.

import type { Clock } from "../../../engine/clock.ts";
import { Refusal } from "../refusal.ts";
import { Allowances } from "./allowance.ts";
import type { Connection } from "./connection.ts";
import {
  CONNECTION_RATE,
  MAX_IDLE_MS,
  MAX_INSIDE,
  MAX_INSIDE_FROM_ADDRESS,
  MAX_OUTSIDE,
  MAX_OUTSIDE_MS,
  MAX_SILENCE_MS,
  SPARE_PLACES,
} from "./limits.ts";
import type { Member } from "./member.ts";

const SWEEP_MS = 5000;
const GUEST = "guest-";

export function guestId(unique: string): string {
  return GUEST + unique;
}

export function isGuest(member: string): boolean {
  return member.startsWith(GUEST);
}

/** A member, and the connection that they have now. */
export interface Present {
  readonly member: Member;
  readonly connection: Connection;
}

export class Roster {
  readonly #clock: Clock;
  readonly #isAtPlay: (member: string) => boolean;
  readonly #arrivals: Allowances;
  /** Yet to be welcomed, oldest first. */
  readonly #outside = new Set<Connection>();
  /** A display is nobody. */
  readonly #inside = new Map<Connection, Member | undefined>();
  readonly #present = new Map<string, Present>();

  constructor(clock: Clock, isAtPlay: (member: string) => boolean) {
    this.#isAtPlay = isAtPlay;
    this.#clock = clock;
    this.#arrivals = new Allowances(clock, CONNECTION_RATE);
  }

  get connections(): Connection[] {
    return [...this.#outside, ...this.#inside.keys()];
  }

  get inside(): ReadonlyMap<Connection, Member | undefined> {
    return this.#inside;
  }

  /** By member, in order of arrival. */
  get present(): ReadonlyMap<string, Present> {
    return this.#present;
  }

  /** If too many are outside, the address with the most gives way, so it cannot keep others out. */
  add(connection: Connection): void {
    if (!this.#arrivals.of(connection.group).take()) {
      connection.dismiss("limit", "Your address is connecting too often. Try again soon.", true);
      return;
    }
    this.#outside.add(connection);
    if (this.#outside.size <= MAX_OUTSIDE) return;
    const counts = new Map<string, number>();
    for (const { group } of this.#outside) counts.set(group, (counts.get(group) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const oldest = [...this.#outside].find(({ group }) => counts.get(group) === most) ?? connection;
    this.#outside.delete(oldest);
    oldest.dismiss("limit", "Too many are waiting to come in. Try again soon.", true);
  }

  /** Throws a `Refusal` if there is no place for one more. */
  checkSpace(connection: Connection, isExpected: boolean): void {
    const spare = isExpected ? SPARE_PLACES : 0;
    if (this.#inside.size >= MAX_INSIDE + spare) {
      throw new Refusal("limit", `The room is full, with ${MAX_INSIDE} in it. Try again later.`);
    }
    const neighbours = [...this.#inside.keys()].filter(({ group }) => group === connection.group);
    if (neighbours.length >= MAX_INSIDE_FROM_ADDRESS + spare) {
      const reason = `The room takes at most ${MAX_INSIDE_FROM_ADDRESS} from one address.`;
      throw new Refusal("limit", `${reason} Try again later.`);
    }
  }

  /** Lets a connection in, in place of any that its member had, or notes a member's new name. */
  admit(connection: Connection, member: Member | undefined): void {
    const old = member && this.#present.get(member.id);
    if (old && old.connection !== connection) this.#inside.delete(old.connection);
    this.#outside.delete(connection);
    this.#inside.set(connection, member);
    if (member) this.#present.set(member.id, { member, connection });
  }

  /** Gives the member who is gone with it, if there is one. */
  remove(connection: Connection): Member | undefined {
    const member = this.#inside.get(connection);
    this.#outside.delete(connection);
    this.#inside.delete(connection);
    if (member) this.#present.delete(member.id);
    return member;
  }

  isAtPlay(connection: Connection): boolean {
    const member = this.#inside.get(connection);
    return member !== undefined && this.#isAtPlay(member.id);
  }

  /** From now on, hangs up on those who outstay a limit. */
  watchTheTime(): void {
    this.#clock.after(SWEEP_MS, () => this.watchTheTime());
    const now = this.#clock.now();
    for (const connection of this.connections) {
      const member = this.#inside.get(connection);
      if (this.#outside.has(connection)) {
        if (now - connection.openedAt < MAX_OUTSIDE_MS) continue;
        connection.dismiss("idle", "It took too long to come in. Try again.", true);
      } else if (now - connection.heardAt >= MAX_SILENCE_MS) {
        connection.dismiss("idle", "The room heard nothing from you for too long.", true);
      } else if (this.isAtPlay(connection)) {
        connection.activeAt = now;
      } else if (member && now - connection.activeAt >= MAX_IDLE_MS) {
        const hours = MAX_IDLE_MS / 3_600_000;
        connection.dismiss("idle", `You did nothing in the room for ${hours} hours.`, false);
      }
    }
  }
}
