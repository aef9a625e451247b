import type { Cancel, Clock } from "../engine/clock.ts";

const FRAME_MS = 40;

/** Ticks a scene for a while, so that a screen can draw from `progress`. Then it falls silent. */
export class Animation {
  readonly #clock: Clock;
  readonly #startedAt: number;
  readonly #durationMs: number;
  readonly #onDone: (() => void) | undefined;
  #cancelTick: Cancel | undefined;

  constructor(scene: Clock, durationMs: number, onDone?: () => void) {
    this.#clock = scene;
    this.#startedAt = scene.now();
    this.#durationMs = durationMs;
    this.#onDone = onDone;
    this.#tick();
  }

  get running(): boolean {
    return this.#cancelTick !== undefined;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.running ? Math.min(1, (this.#clock.now() - this.#startedAt) / this.#durationMs) : 1;
  }

  /** Jumps to the end. */
  skip(): void {
    if (!this.#cancelTick) return;
    this.#cancelTick();
    this.#cancelTick = undefined;
    this.#onDone?.();
  }

  #tick(): void {
    this.#cancelTick = this.#clock.after(FRAME_MS, () => {
      if (this.progress < 1) this.#tick();
      else this.skip();
    });
  }
}
