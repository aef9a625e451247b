// Filling in what the captain has not seen of the ship's quadrant, for a game that is only imagined.

import { Problem } from "../../../engine/problem.ts";
import type { Random } from "../../../engine/random.ts";
import { thingAt } from "./quadrant.ts";
import { allPositions, isBeside, isSame, type Position } from "./space.ts";
import type { Counts, Enterprise, Layout } from "./types.ts";

export function drawFreeSector(
  ship: Enterprise,
  here: Layout,
  random: Random,
  isAllowed: (sector: Position) => boolean = () => true,
): Position {
  const free = allPositions().filter(
    (sector) => !isSame(sector, ship.sector) && !thingAt(here, sector) && isAllowed(sector),
  );
  if (free.length === 0) throw new Problem("No quadrant agrees with this view.");
  return random.pick(free);
}

/** The base lies beside the ship exactly if that is docked. */
export function drawBaseAndStars(
  ship: Enterprise,
  here: Layout,
  { bases, stars }: Pick<Counts, "bases" | "stars">,
  random: Random,
): void {
  const agrees = (sector: Position): boolean => isBeside(sector, ship.sector) === ship.docked;
  if (bases > 0) here.base ??= drawFreeSector(ship, here, random, agrees);
  while (here.stars.length < stars) here.stars.push(drawFreeSector(ship, here, random));
}
