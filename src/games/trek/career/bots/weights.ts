// The career autopilot's judgement, in numbers. `npm run tune -- trek-career` fits them together by
// play, so some lean to caution and none is meant to be read as a fact.

export const WEIGHTS = {
  // The energy that a fight is expected to take, before torpedoes.
  workPerStrength: 1.36,
  /** For each squared thousand of strength: a large squadron fires harder, and for longer. */
  workPerCrowd: 154,
  /** The energy that a torpedo saves, and the strength that gives one a use. */
  torpedoWorth: 238,
  strengthPerTorpedo: 520,
  /** To be left at the end of a sortie's last fight. */
  reserve: 535,

  // Days, along a route.
  dockingDays: 0.45,
  /** For each 1000 energy that a sortie lacks. */
  daysPerThousandShort: 4.99,
  /** What each 1000 energy is worth while a route is half planned. */
  daysPerThousand: 1.59,
  daysPerLostBase: 0.69,
  /** These two say when the ship will be where, for meeting commanders. */
  usualFactor: 8.56,
  fightDays: 0.99,
  /** It docks at no base that a commander will reach within these days of the ship. */
  siegeMargin: 0.074,

  // What is not on the chart.
  /** Saved for each squadron that a scan can be expected to find. */
  daysPerFind: 0.57,
  daysPerHiddenSquadron: 4.33,
  sectorsToHidden: 30.3,
  sectorsFromHiddenToBase: 15,
  /** For each quadrant from the route's end to the middle of the uncharted space. */
  daysPerStepToUnknown: -0.16,

  // Under way.
  /** Kept in hand on the way to a base. */
  homewardReserve: 72.1,
  /** While a commander could be waiting, it slows down to keep this, and rests to keep this. */
  ambushReserve: 47.5,
  leastOnArrival: 143,
  /** The energy saved by arriving with shields up, for each unit of the enemy's strength. */
  shieldWorth: 0.5,
  /** In sectors of flight, for each squared sector from the middle of a hostile quadrant. */
  centrePull: -0.17,
  /** Repairs before a fight are waited for, up to this many days. */
  longestWait: 0.27,
  /** The energy with which it likes to enter a fight, and more for each unit of its strength. */
  entryReserve: 1040,
  entryPerStrength: 1.11,
  /** For each unit of strength, even when a deadline presses. */
  leastPerStrength: 0.99,

  // In battle, in energy.
  torpedoPrice: 123,
  /** Taken off that price for each torpedo aboard. */
  torpedoGlut: 15,
  hopPrice: 265,
  /** A hit costs more than its energy, since it may break something. */
  mishapPrice: 0.13,
  escapePrice: 3370,
  /** Of a cruiser that has only begun to run. */
  flightPrice: 82.7,
  /** What the rest of the fight will cost: for each Klingon, and for its strength. */
  pricePerKlingon: 329,
  pricePerStrength: 0.6,
  /** For its strength again, for each sector that it is away. */
  pricePerRange: 0.026,
  /** For the enemy's fire, for each 1000 of strength that is left to destroy. */
  pricePerFire: 0.22,
  pricePerBareFire: 0.64,
  /** Energy is dearer by this much, once there is less than the fight and the way home will need. */
  shortfallPrice: 0.8,
  needPerStrength: 0.94,
  needAfterFight: 1700,
  /** It leaves a fight rather than risk having less than this after the Klingons' reply. */
  retreatReserve: 336,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** What can be denied to the autopilot, to measure its worth. */
export type Gear = "torpedoes" | "shields" | "impulse";

/** How an autopilot judges, and what it must do without. */
export interface Doctrine {
  readonly weights: Weights;
  readonly denied?: Gear;
}
