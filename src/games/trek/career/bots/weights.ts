// The career autopilot's judgement, in numbers. `npm run tune -- trek-career` fits them together by
// play, so some lean to caution and none is meant to be read as a fact.

export const WEIGHTS = {
  // The energy that a fight is expected to take, before torpedoes.
  workPerStrength: 1.7,
  /** For each squared thousand of strength: a large squadron fires harder, and for longer. */
  workPerCrowd: 120,
  /** The energy that a torpedo saves, and the strength that gives one a use. */
  torpedoWorth: 600,
  strengthPerTorpedo: 700,
  /** To be left at the end of a sortie's last fight. */
  reserve: 500,

  // Days, along a route.
  dockingDays: 0.25,
  /** For each 1000 energy that a sortie lacks. */
  daysPerThousandShort: 2.5,
  /** What each 1000 energy is worth while a route is half planned. */
  daysPerThousand: 0.7,
  daysPerLostBase: 1.5,
  /** These two say when the ship will be where, for meeting commanders. */
  usualFactor: 7,
  fightDays: 0.3,
  /** It docks at no base that a commander will reach within these days of the ship. */
  siegeMargin: 0.6,

  // What is not on the chart.
  /** Saved for each squadron that a scan can be expected to find. */
  daysPerFind: 0.7,
  daysPerHiddenSquadron: 3,
  sectorsToHidden: 20,
  sectorsFromHiddenToBase: 16,
  /** For each quadrant from the route's end to the middle of the uncharted space. */
  daysPerStepToUnknown: 0.2,

  // Under way.
  /** Kept in hand on the way to a base. */
  homewardReserve: 150,
  /** While a commander could be waiting, it slows down to keep this, and rests to keep this. */
  ambushReserve: 700,
  leastOnArrival: 300,
  /** The energy saved by arriving with shields up, for each unit of the enemy's strength. */
  shieldWorth: 0.3,
  /** In sectors of flight, for each squared sector from the middle of a hostile quadrant. */
  centrePull: 0.05,
  /** Repairs before a fight are waited for, up to this many days. */
  longestWait: 1,
  /** The least energy with which to enter a fight, and more for each unit of its strength. */
  entryReserve: 500,
  entryPerStrength: 0.7,

  // In battle, in energy.
  torpedoPrice: 450,
  /** Taken off that price for each torpedo aboard. */
  torpedoGlut: 25,
  hopPrice: 100,
  /** A hit costs more than its energy, since it may break something. */
  mishapPrice: 0.6,
  escapePrice: 1200,
  /** Of a cruiser that has only begun to run. */
  flightPrice: 150,
  /** What the rest of the fight will cost: for each Klingon, and for its strength. */
  pricePerKlingon: 120,
  pricePerStrength: 1.1,
  /** For its strength again, for each sector that it is away. */
  pricePerRange: 0.03,
  /** For the enemy's fire, for each 1000 of strength that is left to destroy. */
  pricePerFire: 0.3,
  pricePerBareFire: 0.5,
  /** Energy is dearer by this much, once there is less than the fight and the way home will need. */
  shortfallPrice: 0.5,
  needPerStrength: 0.6,
  needAfterFight: 500,
  /** It leaves a fight rather than risk having less than this after the Klingons' reply. */
  retreatReserve: 100,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** What can be denied to the autopilot, to measure its worth. */
export type Gear = "torpedoes" | "shields" | "impulse";

/** How an autopilot judges, and what it must do without. */
export interface Doctrine {
  readonly weights: Weights;
  readonly denied?: Gear;
}
