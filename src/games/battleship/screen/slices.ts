import type { Clock } from "../../../engine/clock.ts";

const SLICE_MS = 25;

/** Calls `step` until it returns false, with breaks in which keys are heard and the screen is drawn. */
export function workInSlices(clock: Clock, step: () => boolean): void {
  const deadline = clock.now() + SLICE_MS;
  while (clock.now() < deadline) if (!step()) return;
  clock.after(0, () => workInSlices(clock, step));
}
