import type { Clock } from "../../../engine/clock.ts";
import { Allowances } from "./allowance.ts";
import { GAME_RATE, GAME_RATE_FROM_ADDRESS } from "./limits.ts";
import type { Roster } from "./roster.ts";

/** Setting up a game can take as long as a tick may be late, so nobody may do it without pause. */
export class GamePace {
  readonly #roster: Roster;
  readonly #members: Allowances;
  readonly #addresses: Allowances;

  constructor(clock: Clock, roster: Roster) {
    this.#roster = roster;
    this.#members = new Allowances(clock, GAME_RATE);
    this.#addresses = new Allowances(clock, GAME_RATE_FROM_ADDRESS);
  }

  /** Counts a game at this member's table and gives 0, or else how long to wait before asking again. */
  claim(member: string): number {
    const address = this.#roster.present.get(member)?.connection.group ?? "";
    const allowances = [this.#members.of(member), this.#addresses.of(address)];
    const waitMs = Math.max(...allowances.map((allowance) => allowance.waitMs()));
    if (waitMs === 0) for (const allowance of allowances) allowance.spend();
    return waitMs;
  }
}
