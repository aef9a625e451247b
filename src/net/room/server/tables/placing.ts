// Who is ahead in a race.

export interface Score {
  readonly points: number;
  /** How many moves the whole race had seen when this racer came to these points. */
  readonly scoredAt: number;
  /** Whether they ended the race while others were still playing, or were removed from the room. */
  readonly hasConceded: boolean;
}

/** From 1, and shared by those who are level. */
export function placeAmong(scores: readonly Score[], own: Score): number {
  return 1 + scores.filter((other) => isAhead(other, own)).length;
}

/** Most points lead, and then whoever had them first. Those with none are level. */
function isAhead(a: Score, b: Score): boolean {
  if (a.hasConceded !== b.hasConceded) return b.hasConceded;
  if (a.points !== b.points) return a.points > b.points;
  return a.points > 0 && a.scoredAt < b.scoredAt;
}
