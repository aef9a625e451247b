// The career autopilot's judgement, in numbers. `npm run tune -- trek-career` fits them together by
// play, so some lean to caution and none is meant to be read as a fact.

export const WEIGHTS = {
  // The energy that a fight is expected to take, before torpedoes.
  workPerStrength: 1.85,
  /** For each squared thousand of strength: a large squadron fires harder, and for longer. */
  workPerCrowd: 26.9,
  /** The energy that a torpedo saves, and the strength that gives one a use. */
  torpedoWorth: 525,
  strengthPerTorpedo: 633,
  /** To be left at the end of a sortie's last fight. */
  reserve: 543,

  // Days, along a route.
  dockingDays: 0.43,
  /** For each 1000 energy that a sortie lacks. */
  daysPerThousandShort: 3.74,
  /** What each 1000 energy is worth while a route is half planned. */
  daysPerThousand: 0.41,
  daysPerLostBase: 0.6,
  /** These two say when the ship will be where, for meeting commanders. */
  usualFactor: 7.94,
  fightDays: 0.54,
  /** It docks at no base that a commander will reach within these days of the ship. */
  siegeMargin: 0.052,

  // What is not on the chart.
  /** Saved for each squadron that a scan can be expected to find. */
  daysPerFind: 1.1,
  daysPerHiddenSquadron: 5.2,
  sectorsToHidden: 21.3,
  sectorsFromHiddenToBase: 14,
  /** For each quadrant from the route's end to the middle of the uncharted space. */
  daysPerStepToUnknown: -0.027,

  // Under way.
  /** Kept in hand on the way to a base. */
  homewardReserve: 39.4,
  /** While a commander could be waiting, it slows down to keep this, and rests to keep this. */
  ambushReserve: 39.9,
  leastOnArrival: 257,
  /** The energy saved by arriving with shields up, for each unit of the enemy's strength. */
  shieldWorth: 0.56,
  /** In sectors of flight, for each squared sector from the middle of a hostile quadrant. */
  centrePull: -0.13,
  /** Repairs before a fight are waited for, up to this many days. */
  longestWait: 1.35,
  /** The energy with which it likes to enter a fight, and more for each unit of its strength. */
  entryReserve: 411,
  entryPerStrength: 1.02,
  /** For each unit of strength, even when a deadline presses. */
  leastPerStrength: 0.6,

  // In battle, in energy.
  torpedoPrice: 227,
  /** Taken off that price for each torpedo aboard. */
  torpedoGlut: 7.73,
  hopPrice: 231,
  /** A hit costs more than its energy, since it may break something. */
  mishapPrice: 0.85,
  escapePrice: 1590,
  /** Of a cruiser that has only begun to run. */
  flightPrice: 111,
  /** What the rest of the fight will cost: for each Klingon, and for its strength. */
  pricePerKlingon: 305,
  pricePerStrength: 0.53,
  /** For its strength again, for each sector that it is away. */
  pricePerRange: 0.01,
  /** For the enemy's fire, for each 1000 of strength that is left to destroy. */
  pricePerFire: 0.094,
  pricePerBareFire: 0.34,
  /** Energy is dearer by this much, once there is less than the fight and the way home will need. */
  shortfallPrice: 0.75,
  needPerStrength: 1.18,
  needAfterFight: 1050,
  /** It leaves a fight rather than risk having less than this after the Klingons' reply. */
  retreatReserve: 178,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** What can be denied to the autopilot, to measure its worth. */
export type Gear = "torpedoes" | "shields" | "impulse";

/** How an autopilot judges, and what it must do without. */
export interface Doctrine {
  readonly weights: Weights;
  readonly denied?: Gear;
}
