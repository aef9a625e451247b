// The WebSocket's own pings, of which the room never hears. A browser answers them even for a page
// in the background, so they tell a cut line from a quiet player. They also keep a proxy from hanging up.

import type { WebSocket } from "ws";
import type { Clock } from "../../../engine/clock.ts";
import { PING_MS, SILENCE_MS } from "../../../net/limits.ts";

const MOST_PINGS_A_BEAT = 100;

/** Hangs up on a socket that has fallen silent, or that floods us with pings. */
export function watchPulse(socket: WebSocket, clock: Clock): void {
  // Counted in beats, so that a server that was suspended does not blame the silence on others.
  let silentBeats = 0;
  let pings = 0;
  const beat = (): void => {
    pings = 0;
    if (++silentBeats > SILENCE_MS / PING_MS) return void socket.terminate();
    socket.ping();
    cancel = clock.after(PING_MS, beat);
  };
  let cancel = clock.after(PING_MS, beat);
  const heard = (): void => {
    silentBeats = 0;
  };
  const pinged = (): void => {
    heard();
    if (++pings > MOST_PINGS_A_BEAT) socket.terminate();
  };
  socket.on("message", heard).on("ping", pinged).on("pong", pinged);
  socket.once("close", () => cancel());
}
