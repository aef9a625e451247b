// Follows a room's clock through the countdowns and the breaks, which nobody here can stop.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { Seat } from "../../../engine/rules.ts";
import type { Controls, Table } from "../../../engine/table.ts";
import type { Direction } from "../../../field/maps/grid.ts";
import type { InRoom } from "../../../kit/play.ts";
import type { Snakepit } from "../rules/types.ts";
import { headingOf } from "../steering.ts";
import { COUNT_FROM, COUNT_MS, COUNTDOWN_MS } from "../timing.ts";
import type { Phase, Progress } from "./phase.ts";

export class Follower implements Progress {
  readonly #table: Table<Snakepit>;
  readonly #controls: Controls<Snakepit>;
  readonly #room: InRoom;
  readonly #clock: Clock;
  #aim: Direction | undefined;
  /** Whether a key from the last round may have reached the room after that round ended. */
  #hasSteered = false;
  #cancelTimer: Cancel | undefined;

  /** The clock's timers must redraw. */
  constructor(table: Table<Snakepit>, controls: Controls<Snakepit>, room: InRoom, clock: Clock) {
    this.#table = table;
    this.#controls = controls;
    this.#room = room;
    this.#clock = clock;
    this.follow();
  }

  get phase(): Phase {
    const wait = this.#room.startsInMs() ?? 0;
    if (wait === 0) return "playing";
    const isAfterRound = this.#table.events.at(-1)?.type === "round-ended";
    return wait > COUNTDOWN_MS && isAfterRound ? "break" : "counting";
  }

  get count(): number {
    return Math.min(COUNT_FROM, Math.ceil((this.#room.startsInMs() ?? 0) / COUNT_MS));
  }

  get isRoundOver(): boolean {
    return this.phase === "break";
  }

  aimOf(seat: Seat, turn: number): Direction | undefined {
    return seat === this.#table.seat && turn === 0 ? this.#aim : undefined;
  }

  /** A key that is still held from the last round chooses nothing for the next. */
  steer(_seat: Seat, direction: Direction): void {
    if (this.#room.isWatching || this.phase === "break") return;
    this.#aim = direction;
    this.#hasSteered = true;
    this.#controls.play(direction);
  }

  /** After any news. It wakes again for each number of a countdown. */
  follow(): void {
    this.#cancelTimer?.();
    const wait = this.#room.startsInMs();
    if (this.isRoundOver || this.#table.view().turn > 0) this.#aim = undefined;
    else if (this.#hasSteered && !this.#aim) this.#setOutAsShown();
    if (!wait) return;
    const next = wait > COUNTDOWN_MS ? wait - COUNTDOWN_MS : wait % COUNT_MS || COUNT_MS;
    this.#cancelTimer = this.#clock.after(next, () => this.follow());
  }

  #setOutAsShown(): void {
    this.#hasSteered = false;
    this.#controls.play(headingOf(this.#table.view(), this.#table.seat));
  }
}
