// The span of one player's visit. All that runs for a visit runs under its lifetime, so that a
// fault ends that visit alone, and nothing of it runs on afterwards.

import { type Cancel, type Clock, Timers } from "../engine/clock.ts";

export type VisitEnd =
  | { readonly why: "left" | "interrupted" | "disconnected" }
  | { readonly why: "fault"; readonly error: unknown };

export class Lifetime {
  /** Its timers are guarded, and are cancelled at the end. */
  readonly clock: Timers;
  /** Never rejects. */
  readonly ended: Promise<VisitEnd>;
  readonly #controller = new AbortController();
  readonly #rescues = new Set<() => void>();
  readonly #releases = new Set<() => void>();
  #ending: VisitEnd | undefined;
  #resolve: (ending: VisitEnd) => void = () => {};

  constructor(clock: Clock) {
    this.clock = new Timers(clock, (action) => this.guard(action));
    this.ended = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** Aborts at the end, once everything has been rescued. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get wasInterrupted(): boolean {
    return this.#ending?.why === "interrupted";
  }

  /** Ends the visit when `task` is done, unless something else does so first. */
  run(task: () => Promise<void>): Promise<VisitEnd> {
    this.guard(() => this.watch(task().then(() => this.end({ why: "left" }))));
    return this.ended;
  }

  /** Runs `action`, unless the visit is over. If it throws, the visit ends. */
  guard(action: () => void): void {
    if (this.#ending) return;
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  /** For a task that nobody awaits. If it rejects, the visit ends. */
  watch(task: Promise<unknown>): void {
    task.catch((error: unknown) => this.fail(error));
  }

  fail(error: unknown): void {
    this.end({ why: "fault", error });
  }

  /** Runs `action` to keep what would be lost, if the visit is about to end. Last in, first out. */
  beforeEnd(action: () => void): Cancel {
    this.#rescues.add(action);
    return () => this.#rescues.delete(action);
  }

  /** Runs `action` at the very end, in the order given, to let go of something. */
  atEnd(action: () => void): Cancel {
    if (this.signal.aborted) this.#cleanUp(action);
    else this.#releases.add(action);
    return () => this.#releases.delete(action);
  }

  /** Runs the `beforeEnd` actions. A page that is put away may yet come back, so it does only this. */
  rescue(): void {
    for (const action of [...this.#rescues].reverse()) this.#cleanUp(action);
  }

  end(ending: VisitEnd): void {
    if (this.#ending) return;
    this.#ending = ending;
    this.rescue();
    this.clock.end();
    this.#controller.abort();
    for (const action of this.#releases) this.#cleanUp(action);
    this.#resolve(this.#ending);
  }

  /** One failure must not keep the next game from being saved, or the terminal from being restored. */
  #cleanUp(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!this.#ending) this.fail(error);
      else if (this.#ending.why !== "fault") this.#ending = { why: "fault", error };
    }
  }
}
