// Starts and stops the play: a countdown before the snakes move, and a break between rounds.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { Seat } from "../../../engine/rules.ts";
import type { Controls, Table, Ticking } from "../../../engine/table.ts";
import { type Direction, OPPOSITE } from "../../../field/maps/grid.ts";
import type { Snakepit } from "../rules/types.ts";
import { BREAK_MS, COUNT_FROM, COUNT_MS } from "../timing.ts";
import type { Phase, Progress } from "./phase.ts";

export class Starter implements Progress {
  readonly #table: Table<Snakepit>;
  readonly #controls: Controls<Snakepit>;
  readonly #ticking: Ticking;
  readonly #clock: Clock;
  /** The way that each person has chosen to go, while the snakes stand still. */
  readonly #aims = new Map<Seat, Direction>();
  #phase: Phase = "paused";
  #count = COUNT_FROM;
  #isRoundOver = false;
  #cancelTimer: Cancel | undefined;

  constructor(
    table: Table<Snakepit>,
    controls: Controls<Snakepit>,
    ticking: Ticking,
    clock: Clock,
  ) {
    this.#table = table;
    this.#controls = controls;
    this.#ticking = ticking;
    this.#clock = clock;
  }

  get phase(): Phase {
    return this.#phase;
  }

  get count(): number {
    return this.#count;
  }

  get isRoundOver(): boolean {
    return this.#isRoundOver;
  }

  aimOf(seat: Seat, turn: number): Direction | undefined {
    return this.#isMoving && turn > 0 ? undefined : this.#aims.get(seat);
  }

  /** Starts the countdown, from a pause or a break. */
  go(): void {
    if (this.#phase !== "paused" && this.#phase !== "break") return;
    this.#isRoundOver = false;
    this.#countFrom(COUNT_FROM);
  }

  pause(): void {
    if (this.#isMoving) this.#aims.clear();
    this.#enter("paused");
    this.#ticking.stopTicking();
  }

  /** Runs to the end of the round. */
  skip(): void {
    this.#enter("skipping");
    this.#ticking.fastForward();
  }

  endRound(): void {
    this.pause();
    this.#isRoundOver = true;
    this.#enter("break");
    this.#cancelTimer = this.#clock.after(BREAK_MS, () => this.go());
  }

  /** A key that is still held from the last round does not cut its break short. */
  steer(seat: Seat, direction: Direction): void {
    const snake = this.#table.view().snakes[seat];
    if (this.#phase === "paused") this.go();
    if (!snake || snake.out || this.#phase === "break") return;
    if (this.#phase === "playing") this.#controls.play(direction, { seat });
    else if (snake.lastMove !== OPPOSITE[direction]) this.#aims.set(seat, direction);
  }

  get #isMoving(): boolean {
    return this.#phase === "playing" || this.#phase === "skipping";
  }

  #countFrom(count: number): void {
    this.#enter("counting");
    this.#count = count;
    const next = (): void => (count > 1 ? this.#countFrom(count - 1) : this.#release());
    this.#cancelTimer = this.#clock.after(COUNT_MS, next);
  }

  #release(): void {
    this.#enter("playing");
    for (const [seat, direction] of this.#aims) this.#controls.play(direction, { seat });
    this.#ticking.startTicking();
  }

  #enter(phase: Phase): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    this.#phase = phase;
  }
}
