import { setPriority } from "node:os";

/** On a busy machine, games for one slow down first, then the room's bots, and its ticks last. */
const NICENESS = { "room-bots": 5, "ssh-page": 10 };

export function giveWayToTicks(thread: keyof typeof NICENESS): void {
  try {
    // Only on Linux does a thread have a priority of its own.
    if (process.platform === "linux") setPriority(NICENESS[thread]);
  } catch {
    // The whole process is nicer than that already.
  }
}
