// A long record takes most of a second to play through, on a thread that may be running the room.

import type { Clock } from "../../engine/clock.ts";
import type { Match } from "../../engine/match.ts";
import { type GameRecord, MOVE_SEPARATOR, playMoves, replay } from "../../engine/record.ts";
import type { GameTypes, Rulebook } from "../../engine/rules.ts";

const UNBROKEN_MS = 4;
const MOVES_AT_ONCE = 50;

export type Pause = () => Promise<void>;

/** They are skipped for the first few milliseconds, which many visitors' records then share. */
export function pausesFromNow(clock: Clock): Pause {
  const since = clock.now();
  return async () => {
    if (clock.now() - since > UNBROKEN_MS) await new Promise<void>((go) => clock.after(0, go));
  };
}

/** As `replay`, with a pause before every few moves. */
export async function replayGently<T extends GameTypes>(
  rulebook: Rulebook<T>,
  record: GameRecord,
  pause: Pause,
): Promise<Match<T>> {
  const bare = { ...record, moves: "", ending: undefined };
  const moves = record.moves.split(MOVE_SEPARATOR);
  await pause();
  const match = replay(rulebook, bare);
  for (let played = 0; played < moves.length; played += MOVES_AT_ONCE) {
    await pause();
    const next = moves.slice(played, played + MOVES_AT_ONCE);
    playMoves(match, { ...bare, moves: next.join(MOVE_SEPARATOR) });
  }
  playMoves(match, { ...bare, ending: record.ending });
  return match;
}
