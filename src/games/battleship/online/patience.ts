// On the screen a player can stop waiting at any time. Plain mode reads no input meanwhile, so it
// has to give up by itself.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import { PLAIN_PATIENCE_MS, PLAIN_THINKING_MS } from "./limits.ts";
import type { Series } from "./series.ts";

const SECONDS = `${PLAIN_PATIENCE_MS / 1000} seconds`;

/** By what is awaited: for how long, and what the peer then did, to follow its name. */
const LIMITS = {
  return: { ms: PLAIN_PATIENCE_MS, what: `did not come back within ${SECONDS}` },
  reply: { ms: PLAIN_PATIENCE_MS, what: `did not answer within ${SECONDS}` },
  move: { ms: PLAIN_THINKING_MS, what: `did nothing for ${PLAIN_THINKING_MS / 60_000} minutes` },
};

export function giveUpOnStalls(series: Series, clock: Clock): void {
  let waitingSince = "";
  let cancel: Cancel | undefined;
  function check(): void {
    const { awaited, duel } = series;
    // Chat shows that a person is still there, but it is no excuse for their program.
    const chat = awaited === "move" ? series.remarks.at(-1)?.number : 0;
    const position = [awaited, duel.events.length, chat].join();
    if (position === waitingSince) return;
    waitingSince = position;
    cancel?.();
    const limit = awaited && LIMITS[awaited];
    cancel = limit && clock.after(limit.ms, () => series.abandon(limit.what));
  }
  series.listen(check);
  check();
}
