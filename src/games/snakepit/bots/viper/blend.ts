// A line of play is scored by every position along it, and not by its last alone. The last is the
// best of thousands of rough judgements, so it is often just the most mistaken. And food keeps
// falling in a real game, so ground that is held on the way counts too.

import { SURE } from "./scores.ts";

/** What lies ahead counts this many times as much as how a position looks now. */
const FORESIGHT = 6;

/** A position's score, from its judgement `now` and the score of the best line `ahead` of it. */
export function blend(now: number, ahead: number): number {
  if (Math.abs(ahead) > SURE) return ahead;
  return Math.floor((now + FORESIGHT * ahead) / (FORESIGHT + 1)) | 0;
}

/** The least score ahead for which the blend comes to `goal` or more. */
export function neededFor(now: number, goal: number): number {
  if (goal > SURE || goal <= -SURE) return goal;
  const ahead = Math.ceil(((FORESIGHT + 1) * goal - now) / FORESIGHT);
  return Math.max(-SURE, Math.min(SURE + 1, ahead)) | 0;
}
