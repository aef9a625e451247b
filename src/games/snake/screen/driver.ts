// Who is steering the snake, and when it steps.

import type { Clock } from "../../../engine/clock.ts";
import type { Bot } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import { clamp } from "../../../ui/geometry.ts";
import { createAutopilot } from "../bots/autopilot.ts";
import { type Direction, OPPOSITE } from "../rules/grid.ts";
import type { Snake } from "../rules/types.ts";
import { Metronome, stepMs, stepsPerSecond, WATCHING_RATES } from "./pace.ts";
import { TurnQueue } from "./turn-queue.ts";

/** Faster than this, the autopilot takes several steps for each frame. */
const FRAMES_PER_SECOND = 25;
const FRAME_MS = 1000 / FRAMES_PER_SECOND;

export class Driver {
  /** The screen keeps this up to date, since the pace depends on it. */
  cellWidth = 2;
  readonly #table: Table<Snake>;
  readonly #clock: Clock;
  readonly #metronome: Metronome;
  readonly #turns = new TurnQueue();
  #autopilot: Bot<Snake> | undefined;
  #gear: number;

  constructor(table: Table<Snake>, clock: Clock) {
    this.#table = table;
    this.#clock = clock;
    this.#metronome = new Metronome(clock, () => this.#beat());
    const ownRate = stepsPerSecond({ speed: table.view().speed, eaten: 0 });
    this.#gear = WATCHING_RATES.findIndex((rate) => rate >= ownRate);
  }

  get isMoving(): boolean {
    return this.#metronome.running;
  }

  get isOnAutopilot(): boolean {
    return this.#autopilot !== undefined;
  }

  /** The autopilot's steps a second. */
  get watchingRate(): number {
    return WATCHING_RATES[this.#gear] ?? 1;
  }

  /** Sets a waiting snake going. Returns false if it stays, since the way is straight back. */
  steer(direction: Direction): boolean {
    const { heading } = this.#table.view();
    if (!this.isMoving && direction === OPPOSITE[heading]) return false;
    this.#turns.add(direction, heading);
    this.go();
    return true;
  }

  /** The first step comes after a whole wait, so that pausing is no way to go faster. */
  go(): void {
    if (!this.isMoving) this.#metronome.start(this.#wait());
  }

  pause(): void {
    this.#metronome.stop();
    this.#turns.clear();
    this.#table.checkpoint();
  }

  /** Either way the snake stops, so that nobody is caught unready. */
  switchPilot(): void {
    this.pause();
    this.#autopilot = this.#autopilot ? undefined : createAutopilot();
  }

  changeGear(by: number): void {
    this.#gear = clamp(this.#gear + by, 0, WATCHING_RATES.length - 1);
  }

  #beat(): number | undefined {
    if (this.#autopilot) this.#fly(this.#autopilot);
    else this.#table.play(this.#turns.next(this.#table.view().heading));
    return this.#table.outcome() ? undefined : this.#wait();
  }

  /** On a slow machine or a huge map it falls behind its rate, and the keys still answer. */
  #fly(autopilot: Bot<Snake>): void {
    const deadline = this.#clock.now() + FRAME_MS;
    for (let steps = this.#stepsPerBeat(); steps > 0 && !this.#table.outcome(); steps--) {
      this.#table.play(this.#table.consult(autopilot));
      if (this.#clock.now() > deadline) return;
    }
  }

  #stepsPerBeat(): number {
    return Math.ceil(this.watchingRate / FRAMES_PER_SECOND);
  }

  #wait(): number {
    const view = this.#table.view();
    if (!this.#autopilot) return stepMs(stepsPerSecond(view), view.heading, this.cellWidth);
    return (1000 * this.#stepsPerBeat()) / this.watchingRate;
  }
}
