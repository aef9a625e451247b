// The autopilot's judgement, in numbers. They began as averages from the rules and were then
// tuned together by play, so some lean to caution and none is meant to be read as a fact.

export const WEIGHTS = {
  // Days, for the work that is left after a route.
  daysPerTarget: 1.3,
  daysPerUnchartedQuadrant: 0.37,
  /** Taken off for each two uncharted quadrants that touch, since one scan can show both. */
  daysSavedPerJoin: 0.16,
  /** For an uncharted quadrant, even one that a scan from a known target will show. */
  daysPerGlimpse: 0.018,
  /** For each 1000 energy that the mission needs beyond what is aboard. */
  daysPerThousandShort: 0.72,

  // How much of the uncharted space will need searching.
  /** With this many Klingons still hidden, half of it. */
  hiddenForHalfSearch: 0.65,
  /** Less where they are thick, since each one found is another place to scan from. */
  crowding: 1.7,
  /** More when a base is needed and none is known. */
  baseSearch: 0.19,

  // Days, along a route.
  dockingDays: 0.52,
  /** For each day that the chart stays blank: it is better to learn early. */
  impatience: 0.13,
  /** For each day that a target is left standing. */
  urgency: 0.008,
  /** Saved by arriving among Klingons that were not on the chart. */
  luckyFind: 0.56,
  /** For dipping 1000 energy into the reserve. It grows as the square. */
  daysPerDanger: 1.9,
  cautionPerSpareDay: 0.065,

  // Energy to keep in reserve.
  reserve: 680,
  noBaseReserve: 630,
  /** For each Klingon to be expected in an uncharted quadrant. */
  ambush: 940,
  /** As a part of what a stop should cost. */
  badLuck: 0.15,

  // Energy that the mission will need.
  spareEnergy: 1500,
  workPerHidden: 730,
  workPerTarget: 110,
  energyPerUncharted: 61,
  torpedoWorth: 180,
  /** From each Klingon, as the ship arrives and in each later round. */
  firstHit: 330,
  laterHit: 82,
  phasersPerKlingon: 400,

  // Choosing a shot.
  torpedoPrice: 66,
  /** A hit costs more than its energy, since it may break something. */
  hitWeight: 1.8,

  // Choosing where to land, in energy for each squared sector from a quadrant's middle.
  centrePull: 0.68,
  pullPerPhaserKill: 4.7,
  pushPerTorpedoKill: 1,
};
