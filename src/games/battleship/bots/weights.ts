// The admiral's fitted numbers. `npm run tune -- admiral` fits them again, by playing.

export const WEIGHTS = {
  /** A ship this long is found along the way, so while hunting it counts for only so much. */
  longShipLength: 5,
  longShip: 0.55,
  /** Favours a cell that is likelier than its neighbours. */
  contrast: 0.45,
  /** For a cell on the best pattern of diagonals: one spaced at most so widely, or a wider one. */
  widestNarrowPattern: 3,
  narrowPattern: 0.33,
  widePattern: 0.08,
  /** That bonus starts from a share of itself, and grows until the pattern leads by so many cells. */
  patternWithoutLead: 0.35,
  clearLead: 8,
  /** The pattern is the shortest ship's, among those expected to be unhurt in more than this number. */
  doubtfulShips: 0.3,
  /** For each tried cell at a corner of this one. */
  triedCorner: 0.06,
  edgeWhileHunting: -0.1,
  edgeWhileFollowing: 0.15,
  /** While following a hit: how much chance finds count, and how much a useful miss does. */
  luckyFind: 1.8,
  usefulMiss: 0.55,
  /** A hurt ship counts for more the shorter it is than the typical one, to this power. */
  typicalLength: 4,
  shortShipPower: 0.7,
  /** In a salvo, a shot with less chance than this is supposed to miss while the rest are chosen. */
  longShot: 0.5,
  /** For a rough survey: how much likelier a berth is for each hit that it explains. */
  oddsPerHit: 30,
};

export type Weights = Readonly<typeof WEIGHTS>;
