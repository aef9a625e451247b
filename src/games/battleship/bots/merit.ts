// How good each cell is to fire at. The chance of a hit is most of it. The rest is thrift: a miss
// should rule out much, and leave no stray gaps that each cost a shot later.
// The weights were fitted by playing; docs/battleship.md says how.

import type { SeaSize } from "../rules/cells.ts";
import { UNTRIED } from "../rules/chart.ts";
import type { Setup } from "../rules/setup.ts";
import { addAt } from "./berths.ts";
import type { Evidence } from "./evidence.ts";
import type { Survey } from "./survey.ts";

/** A ship this long is found along the way, so it counts for less while hunting. */
const LONG_SHIP = { length: 5, weight: 0.55 };
/** Favours a cell that is likelier than its neighbours. */
const CONTRAST = 0.45;
/** For a cell on the best pattern of diagonals, by the spacing of the pattern. */
const PATTERN_BONUS = { narrow: 0.33, wide: 0.08, widestNarrow: 3 };
/** The bonus grows with the pattern's lead over the next best, up to this many cells. */
const CLEAR_LEAD = 8;
const BONUS_WITHOUT_LEAD = 0.35;
/** For each tried cell at a corner of this one. */
const DIAGONAL_BONUS = 0.06;
const EDGE = { hunting: -0.1, following: 0.15 };
/** While following a hit: how much chance finds count, and how much a useful miss does. */
const FOLLOWING = { unhurtWeight: 1.8, huntBonus: 0.55 };
/** A hurt ship counts for more the shorter it is. */
const SHORT_SHIP_POWER = 0.7;
const TYPICAL_LENGTH = 4;
/** Below this, an expected number of ships is as good as none. */
const DOUBTFUL = 0.3;

interface Appraisal {
  /** By cell: the chance that it holds part of a ship, and how good it is to fire at. */
  readonly chance: Float64Array;
  readonly merit: Float64Array;
}

export function appraise(setup: Setup, evidence: Evidence, survey: Survey): Appraisal {
  const { marks } = evidence;
  const { chance, hunt } = appraiseHunt(setup, evidence, survey);
  const suspects = survey.suspects.filter((suspect) => suspect.chance > 0);
  if (suspects.length === 0) return { chance, merit: hunt };

  const hurt = new Float64Array(marks.length);
  const merit = new Float64Array(marks.length);
  for (const { footprint, chance: berthChance } of suspects) {
    const { cells } = footprint;
    addAt(hurt, cells, berthChance);
    addAt(merit, cells, berthChance * (TYPICAL_LENGTH / cells.length) ** SHORT_SHIP_POWER);
  }
  // A single shot stays with the hurt ships. A salvo has shots to spare for hunting.
  const unhurtWeight = setup.salvo ? 1 : FOLLOWING.unhurtWeight;
  for (let cell = 0; cell < marks.length; cell++) {
    const known = marks[cell] === UNTRIED ? (hurt[cell] ?? 0) : 0;
    const byLuck = (chance[cell] ?? 0) * Math.max(0, 1 - known);
    const edgeBonus = isOnEdge(setup, cell) ? EDGE.following : 0;
    const bonus = FOLLOWING.huntBonus * (hunt[cell] ?? 0) + edgeBonus;
    const urgency = known > 0 ? (merit[cell] ?? 0) : 0;
    chance[cell] = Math.min(1, known + byLuck);
    merit[cell] = known > 0 || setup.salvo ? (urgency + unhurtWeight * byLuck) * (1 + bonus) : 0;
  }
  return { chance, merit };
}

/** For the ships that have not been hit. The best cell's `hunt` is 1. */
function appraiseHunt(sea: SeaSize, { marks, squadrons }: Evidence, survey: Survey) {
  const size = marks.length;
  const chance = new Float64Array(size);
  const wanted = new Float64Array(size);
  let quarry: { length: number; berthsOver: Float64Array } | undefined;
  for (const [index, { length, unhurt }] of squadrons.entries()) {
    const ships = survey.unhurtShips[index] ?? 0;
    if (unhurt.length === 0) continue;
    const berthsOver = new Float64Array(size);
    for (const { cells } of unhurt) addAt(berthsOver, cells, 1);
    const weight = length >= LONG_SHIP.length ? LONG_SHIP.weight : 1;
    for (let cell = 0; cell < size; cell++) {
      const share = ((berthsOver[cell] ?? 0) * ships) / unhurt.length;
      chance[cell] = Math.min(1, (chance[cell] ?? 0) + share);
      wanted[cell] = (wanted[cell] ?? 0) + share * weight;
    }
    if (!quarry || ships > DOUBTFUL) quarry = { length, berthsOver };
  }
  const hunt = huntingMerit(sea, marks, wanted);
  if (quarry) favourPattern(sea, hunt, quarry.length, quarry.berthsOver);
  let best = Number.MIN_VALUE;
  for (const merit of hunt) best = Math.max(best, merit);
  for (let cell = 0; cell < size; cell++) hunt[cell] = (hunt[cell] ?? 0) / best;
  return { chance, hunt };
}

function isOnEdge({ width, height }: SeaSize, cell: number): boolean {
  const column = cell % width;
  return column === 0 || column === width - 1 || cell < width || cell >= width * (height - 1);
}

function huntingMerit(sea: SeaSize, marks: readonly string[], wanted: Float64Array): Float64Array {
  const { width, height } = sea;
  const merit = new Float64Array(wanted.length);
  const isTried = (cell: number): number => (marks[cell] === UNTRIED ? 0 : 1);
  for (let cell = 0; cell < wanted.length; cell++) {
    const own = wanted[cell] ?? 0;
    if (own === 0) continue;
    const hasLeft = cell % width > 0;
    const hasRight = cell % width < width - 1;
    let around = 0;
    let neighbours = 0;
    let triedCorners = 0;
    const meet = (other: number): void => {
      const theirs = wanted[other] ?? 0;
      around += theirs;
      if (theirs > 0) neighbours++;
    };
    if (hasLeft) meet(cell - 1);
    if (hasRight) meet(cell + 1);
    for (let other = cell - width; other <= cell + width; other += 2 * width) {
      if (other < 0 || other >= width * height) continue;
      meet(other);
      triedCorners += (hasLeft ? isTried(other - 1) : 0) + (hasRight ? isTried(other + 1) : 0);
    }
    const contrast = neighbours > 0 ? own - around / neighbours : 0;
    const bonus = DIAGONAL_BONUS * triedCorners + (isOnEdge(sea, cell) ? EDGE.hunting : 0);
    merit[cell] = Math.max(Number.EPSILON, (own + CONTRAST * contrast) * (1 + bonus));
  }
  return merit;
}

/**
 * A ship of length n crosses every nth diagonal, so firing along one such set of diagonals must
 * find it. For n = 2 they are the colours of a checkerboard. The set with fewest cells left is best.
 */
function favourPattern(
  { width }: SeaSize,
  merit: Float64Array,
  length: number,
  berthsOver: Float64Array,
): void {
  if (length === 1) return;
  const rising = (cell: number): number => (Math.floor(cell / width) + (cell % width)) % length;
  const falling = (cell: number): number =>
    length + ((Math.floor(cell / width) + width - (cell % width)) % length);
  const slopes = length === 2 ? [rising] : [rising, falling];
  const cellsLeft: number[] = Array(length * slopes.length).fill(0);
  for (const patternOf of slopes) {
    for (let cell = 0; cell < merit.length; cell++) {
      if (berthsOver[cell] === 0) continue;
      const pattern = patternOf(cell);
      cellsLeft[pattern] = (cellsLeft[pattern] ?? 0) + 1;
    }
  }
  const [fewest = 0, runnerUp = 0] = cellsLeft.toSorted((a, b) => a - b);
  // Where two are equal neither is favoured, which leaves even the first shot to chance.
  if (fewest === runnerUp && length === 2) return;
  const best = cellsLeft.indexOf(fewest);
  const patternOf = best < length ? rising : falling;
  const lead = Math.min(CLEAR_LEAD, runnerUp - fewest) / CLEAR_LEAD;
  const full = length <= PATTERN_BONUS.widestNarrow ? PATTERN_BONUS.narrow : PATTERN_BONUS.wide;
  const bonus = full * (BONUS_WITHOUT_LEAD + 2 * lead * (1 - BONUS_WITHOUT_LEAD));
  for (let cell = 0; cell < merit.length; cell++) {
    if (patternOf(cell) === best) merit[cell] = (merit[cell] ?? 0) * (1 + bonus);
  }
}
