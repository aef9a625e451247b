import type { Cancel } from "../../engine/clock.ts";
import { ReplayTable } from "../../engine/replay-table.ts";
import type { AnyTypes } from "../../kit/game.ts";
import { clamp } from "../../ui/geometry.ts";
import type { Scene } from "../../ui/screen.ts";
import type { OpenRecord } from "../files/record-file.ts";

const SLOWEST = 1 / 4;
const FASTEST = 1024;
const SHORTEST_FRAME_MS = 33;

/** Where a replay stands, and how fast it goes on. Going back builds the game again from its start. */
export class Playback {
  readonly #opened: OpenRecord;
  readonly #clock: Pick<Scene, "after">;
  readonly #jumped: () => void;
  /** How many moves have been played at each step. */
  readonly #steps: readonly number[];
  #step = 0;
  #table: ReplayTable<AnyTypes>;
  #speed = 1;
  #cancelTick: Cancel | undefined;

  /** `jumped` is called when a screen cannot follow by the table's events, and must start afresh. */
  constructor(opened: OpenRecord, clock: Pick<Scene, "after">, jumped: () => void) {
    this.#opened = opened;
    this.#clock = clock;
    this.#jumped = jumped;
    const { moves } = opened.match;
    const stops = moves.flatMap((move, position) =>
      opened.play.isIncidental?.(move) ? [] : position,
    );
    this.#steps = [...stops, moves.length];
    this.#table = this.#openTable();
  }

  get table(): ReplayTable<AnyTypes> {
    return this.#table;
  }

  get step(): number {
    return this.#step;
  }

  get length(): number {
    return this.#steps.length - 1;
  }

  /** How many moves have been played. */
  get position(): number {
    return this.#steps[this.#step] ?? 0;
  }

  get nextPosition(): number {
    return this.#steps[this.#step + 1] ?? Number.POSITIVE_INFINITY;
  }

  get speed(): number {
    return this.#speed;
  }

  get isPlaying(): boolean {
    return this.#cancelTick !== undefined;
  }

  play(): void {
    const msPerMove = this.#opened.play.replayPaceMs / this.#speed;
    const moves = Math.ceil(SHORTEST_FRAME_MS / msPerMove);
    this.#cancelTick = this.#clock.after(moves * msPerMove, () => {
      this.#goTo(this.#step + moves);
      // Animations cannot keep up with a fast replay, so it shows only where things stand.
      if (this.#speed > 1) this.#jumped();
      if (this.#step < this.length) this.play();
      else this.pause();
    });
  }

  pause(): void {
    this.#cancelTick?.();
    this.#cancelTick = undefined;
  }

  togglePlay(): void {
    if (this.isPlaying) {
      this.pause();
      return;
    }
    if (this.#step === this.length) this.stopAt(0);
    this.play();
  }

  changeSpeed(factor: number): void {
    this.#speed = clamp(this.#speed * factor, SLOWEST, FASTEST);
    if (!this.isPlaying) return;
    this.pause();
    this.play();
  }

  stopAt(step: number): void {
    this.pause();
    this.#table.forgetListeners();
    this.#goTo(step);
    this.#jumped();
  }

  /** At the last step by which no more than `movesPlayed` have been played. */
  stopAtMove(movesPlayed: number): void {
    this.stopAt(this.#steps.findLastIndex((position) => position <= movesPlayed));
  }

  #goTo(step: number): void {
    this.#step = clamp(step, 0, this.length);
    if (this.position < this.#table.position) {
      const { isOpen } = this.#table;
      this.#table = this.#openTable();
      this.#table.isOpen = isOpen;
    }
    this.#table.playTo(this.position);
  }

  #openTable(): ReplayTable<AnyTypes> {
    return new ReplayTable(this.#opened.match, this.#opened.record.players, this.position);
  }
}
