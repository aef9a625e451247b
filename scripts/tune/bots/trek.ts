// The classic autopilot's weights, fitted to the days that its missions take at both levels.

import { Match } from "../../../src/engine/match.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { advise } from "../../../src/games/trek/bots/autopilot.ts";
import { WEIGHTS } from "../../../src/games/trek/bots/weights.ts";
import { trekRulebook } from "../../../src/games/trek/rulebook.ts";
import { MISSION_DAYS } from "../../../src/games/trek/rules/score.ts";
import type { Level } from "../../../src/games/trek/rules/types.ts";
import { daysCharged, playOut } from "../trek-missions.ts";
import { tune } from "../tune.ts";

const LEVELS: readonly Level[] = ["normal", "difficult"];

await tune({
  file: "src/games/trek/bots/weights.ts",
  measure: "days",
  better: "lower",
  effort: { rounds: 2000, games: 6, check: 4000 },
  weights: WEIGHTS,
  ranges: {
    daysPerTarget: { nudge: 0.3, least: 0 },
    daysPerUnchartedQuadrant: { nudge: 0.08, least: 0 },
    daysSavedPerJoin: { nudge: 0.03, least: 0 },
    daysPerGlimpse: { nudge: 0.003, least: 0 },
    daysPerThousandShort: { nudge: 0.1, least: 0 },
    hiddenForHalfSearch: { nudge: 0.1, least: 0.05 },
    crowding: { nudge: 0.3, least: 0 },
    baseSearch: { nudge: 0.04, least: 0 },
    dockingDays: { nudge: 0.07, least: 0 },
    impatience: { nudge: 0.02, least: 0 },
    urgency: { nudge: 0.002, least: 0 },
    luckyFind: { nudge: 0.08, least: 0 },
    daysPerDanger: { nudge: 0.3, least: 0 },
    cautionPerSpareDay: { nudge: 0.01, least: 0 },
    reserve: { nudge: 100, least: 0 },
    noBaseReserve: { nudge: 80, least: 0 },
    ambush: { nudge: 200, least: 0 },
    badLuck: { nudge: 0.03, least: 0 },
    spareEnergy: { nudge: 300, least: 0 },
    workPerHidden: { nudge: 100, least: 0 },
    workPerTarget: { nudge: 30, least: 0 },
    energyPerUncharted: { nudge: 8, least: 0 },
    torpedoWorth: { nudge: 20, least: 0 },
    firstHit: { nudge: 100, least: 0 },
    laterHit: { nudge: 9, least: 0 },
    phasersPerKlingon: { nudge: 90, least: 0 },
    torpedoPrice: { nudge: 10, least: 0 },
    hitWeight: { nudge: 0.4, least: 0 },
    centrePull: { nudge: 0.2, least: 0 },
    pullPerPhaserKill: { nudge: 1, least: 0 },
    pushPerTorpedoKill: { nudge: 0.1, least: 0 },
  },
  play(weights, seed) {
    const level = seededRandom(`${seed}/level`).pick(LEVELS);
    const match = new Match(trekRulebook, { level, movement: "exact" }, seed);
    const view = playOut(match, (seen) => advise(seen, weights).move);
    return daysCharged(view, MISSION_DAYS);
  },
});
