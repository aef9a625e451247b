// Fits the career autopilot's weights to the days that its missions take.

import { DENIAL_RANK, WEIGHTS_WITHOUT } from "../../bench/trek-denied.ts";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { adviseCareer } from "../../src/games/trek/career/bots/autopilot.ts";
import type { Doctrine, Gear, Weights } from "../../src/games/trek/career/bots/weights.ts";
import { careerRulebook } from "../../src/games/trek/career/rulebook.ts";
import type { Rank } from "../../src/games/trek/career/rules/types.ts";
import type { Objective } from "./optimiser.ts";
import { daysCharged, playOut } from "./trek-missions.ts";
import { tune } from "./tune.ts";

const RANGES: Objective<keyof Weights>["ranges"] = {
  workPerStrength: { nudge: 0.18, least: 0 },
  workPerCrowd: { nudge: 50, least: 0 },
  torpedoWorth: { nudge: 90, least: 0 },
  strengthPerTorpedo: { nudge: 130, least: 100 },
  reserve: { nudge: 200 },
  dockingDays: { nudge: 0.25 },
  daysPerThousandShort: { nudge: 0.62, least: 0 },
  daysPerThousand: { nudge: 0.17, least: 0 },
  daysPerLostBase: { nudge: 0.8, least: 0 },
  usualFactor: { nudge: 0.7, least: 3, most: 9 },
  fightDays: { nudge: 0.15, least: 0 },
  siegeMargin: { nudge: 0.4, least: 0 },
  daysPerFind: { nudge: 0.4, least: 0 },
  daysPerHiddenSquadron: { nudge: 0.75, least: 0 },
  sectorsToHidden: { nudge: 5, least: 0 },
  sectorsFromHiddenToBase: { nudge: 4, least: 0 },
  daysPerStepToUnknown: { nudge: 0.12 },
  homewardReserve: { nudge: 100, least: 0 },
  ambushReserve: { nudge: 200, least: 0 },
  leastOnArrival: { nudge: 150, least: 0 },
  shieldWorth: { nudge: 0.1, least: 0 },
  centrePull: { nudge: 0.06 },
  longestWait: { nudge: 0.4, least: 0 },
  entryReserve: { nudge: 200, least: 0 },
  entryPerStrength: { nudge: 0.17, least: 0 },
  leastPerStrength: { nudge: 0.15, least: 0 },
  torpedoPrice: { nudge: 100, least: 0 },
  torpedoGlut: { nudge: 15, least: 0 },
  hopPrice: { nudge: 50, least: 0 },
  mishapPrice: { nudge: 0.3, least: 0 },
  escapePrice: { nudge: 300, least: 0 },
  flightPrice: { nudge: 100, least: 0 },
  pricePerKlingon: { nudge: 80, least: 0 },
  pricePerStrength: { nudge: 0.15, least: 0 },
  pricePerRange: { nudge: 0.02, least: 0 },
  pricePerFire: { nudge: 0.06, least: 0 },
  pricePerBareFire: { nudge: 0.18, least: 0 },
  shortfallPrice: { nudge: 0.25, least: 0 },
  needPerStrength: { nudge: 0.2, least: 0 },
  needAfterFight: { nudge: 200, least: 0 },
  retreatReserve: { nudge: 80, least: 0 },
};

export function tuneCareer(
  file: string,
  doctrine: Doctrine,
  ranks: readonly Rank[],
): Promise<void> {
  return tune({
    file,
    measure: "days",
    better: "lower",
    effort: { rounds: 1500, games: 6, check: 1000 },
    weights: doctrine.weights,
    ranges: RANGES,
    play(weights, seed) {
      const rank = seededRandom(`${seed}/rank`).pick(ranks);
      const match = new Match(careerRulebook, { rank }, seed);
      const view = playOut(match, (seen) => adviseCareer(seen, { ...doctrine, weights }).move);
      return daysCharged(view, view.daysAtStart);
    },
  });
}

/** For the benchmark that measures what each piece of gear is worth. */
export function tuneWithout(denied: Gear): Promise<void> {
  const doctrine = { weights: WEIGHTS_WITHOUT[denied], denied };
  return tuneCareer("bench/trek-denied.ts", doctrine, [DENIAL_RANK]);
}
