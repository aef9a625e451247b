// A small patrol in which each stop's long-range scan shows the next: a lone Klingon, then a
// base, then a pair of Klingons.

import { gridOf, isSame, type Location } from "./space.ts";
import type { Galaxy } from "./types.ts";

export const FIRST_MISSION_START: Location = {
  quadrant: { row: 3, column: 3 },
  sector: { row: 4, column: 4 },
};

const STOPS = [
  { row: 3, column: 4, klingons: 1, bases: 0 },
  { row: 4, column: 5, klingons: 0, bases: 1 },
  { row: 5, column: 6, klingons: 2, bases: 0 },
];

/** Few, so that they seldom stand in a beginner's way. */
const MOST_STARS = 3;

export function firstMissionGalaxy(): Galaxy {
  return gridOf((position) => {
    const stop = STOPS.find((candidate) => isSame(candidate, position));
    return {
      klingons: stop?.klingons ?? 0,
      bases: stop?.bases ?? 0,
      stars: 1 + ((position.row + position.column) % MOST_STARS),
      charted: false,
    };
  });
}
