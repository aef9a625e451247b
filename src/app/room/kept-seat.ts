// Last words for a player who quits in mid-game, and whose game is then still running.

import type { Cancel } from "../../engine/clock.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import type { Visit } from "../visit.ts";

const KEPT = "Your seat is kept for two minutes. Run the same command to go back to it.";

export function mentionKeptSeat(visit: Visit, { state }: RoomClient): Cancel {
  const { lifetime, terminal } = visit;
  return lifetime.atEnd(() => {
    const isPlaying = state.table?.phase === "playing" && state.seat !== undefined;
    if (!lifetime.wasInterrupted || !isPlaying || state.isGuest) return;
    if (terminal.kind === "plain") visit.notify(KEPT);
    else visit.keepInSight?.(KEPT);
  });
}
