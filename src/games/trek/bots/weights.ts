// The autopilot's judgement, in numbers. They began as averages from the rules and were then
// tuned together by play, so some lean to caution and none is meant to be read as a fact.
// `npm run tune -- trek` fits them again.

export const WEIGHTS = {
  // Days, for the work that is left after a route.
  daysPerTarget: 1.6,
  daysPerUnchartedQuadrant: 0.41,
  /** Taken off for each two uncharted quadrants that touch, since one scan can show both. */
  daysSavedPerJoin: 0.16,
  /** For an uncharted quadrant, even one that a scan from a known target will show. */
  daysPerGlimpse: 0.017,
  /** For each 1000 energy that the mission needs beyond what is aboard. */
  daysPerThousandShort: 0.7,

  // How much of the uncharted space will need searching.
  /** With this many Klingons still hidden, half of it. */
  hiddenForHalfSearch: 0.48,
  /** Less where they are thick, since each one found is another place to scan from. */
  crowding: 1.5,
  /** More when a base is needed and none is known. */
  baseSearch: 0.2,

  // Days, along a route.
  /** Less than the day that it takes, for the repairs and the safety that come with it. */
  dockingDays: 0.37,
  /** For each day that the chart stays blank: it is better to learn early. */
  impatience: 0.12,
  /** For each day that a target is left standing. */
  urgency: 0.0076,
  /** Saved by arriving among Klingons that were not on the chart. */
  luckyFind: 0.41,
  /** For dipping 1000 energy into the reserve. It grows as the square. */
  daysPerDanger: 1.6,
  cautionPerSpareDay: 0.056,

  // Energy to keep in reserve.
  reserve: 690,
  noBaseReserve: 410,
  /** For each Klingon to be expected in an uncharted quadrant. */
  ambush: 960,
  /** As a part of what a stop should cost. */
  badLuck: 0.15,

  // Energy that the mission will need.
  spareEnergy: 1700,
  workPerHidden: 530,
  workPerTarget: 140,
  energyPerUncharted: 42,
  torpedoWorth: 120,
  /** From each Klingon as the ship arrives. It stands for all that can go wrong in a fight. */
  firstHit: 490,
  /** From each Klingon in each later round. */
  laterHit: 46,
  phasersPerKlingon: 430,

  // Choosing a shot.
  torpedoPrice: 73,
  /** A hit costs more than its energy, since it may break something. */
  hitWeight: 1.8,

  // Choosing where to land, in energy for each squared sector from a quadrant's middle.
  centrePull: 0.88,
  pullPerPhaserKill: 5.3,
  pushPerTorpedoKill: 0.52,
};

export type Weights = Readonly<typeof WEIGHTS>;
