// How good each cell is to fire at. The chance of a hit is most of it. The rest is thrift: a miss
// should rule out much, and leave no stray gaps that each cost a shot later.

import type { SeaSize } from "../rules/cells.ts";
import { UNTRIED } from "../rules/chart.ts";
import type { Setup } from "../rules/setup.ts";
import { addAt } from "./berths.ts";
import type { Evidence } from "./evidence.ts";
import type { Survey } from "./survey.ts";
import type { Weights } from "./weights.ts";

interface Appraisal {
  /** By cell: the chance that it holds part of a ship, and how good it is to fire at. */
  readonly chance: Float64Array;
  readonly merit: Float64Array;
}

export function appraise(
  setup: Setup,
  evidence: Evidence,
  survey: Survey,
  weights: Weights,
): Appraisal {
  const { marks } = evidence;
  const { chance, hunt } = appraiseHunt(setup, evidence, survey, weights);
  const suspects = survey.suspects.filter((suspect) => suspect.chance > 0);
  if (suspects.length === 0) return { chance, merit: hunt };

  const hurt = new Float64Array(marks.length);
  const merit = new Float64Array(marks.length);
  for (const { footprint, chance: berthChance } of suspects) {
    const { cells } = footprint;
    addAt(hurt, cells, berthChance);
    addAt(
      merit,
      cells,
      berthChance * (weights.typicalLength / cells.length) ** weights.shortShipPower,
    );
  }
  // A single shot stays with the hurt ships. A salvo has shots to spare for hunting.
  const unhurtWeight = setup.salvo ? 1 : weights.luckyFind;
  for (let cell = 0; cell < marks.length; cell++) {
    const known = marks[cell] === UNTRIED ? (hurt[cell] ?? 0) : 0;
    const byLuck = (chance[cell] ?? 0) * Math.max(0, 1 - known);
    const edgeBonus = isOnEdge(setup, cell) ? weights.edgeWhileFollowing : 0;
    const bonus = weights.usefulMiss * (hunt[cell] ?? 0) + edgeBonus;
    const urgency = known > 0 ? (merit[cell] ?? 0) : 0;
    chance[cell] = Math.min(1, known + byLuck);
    merit[cell] = known > 0 || setup.salvo ? (urgency + unhurtWeight * byLuck) * (1 + bonus) : 0;
  }
  return { chance, merit };
}

/** For the ships that have not been hit. The best cell's `hunt` is 1. */
function appraiseHunt(
  sea: SeaSize,
  { marks, squadrons }: Evidence,
  survey: Survey,
  weights: Weights,
) {
  const size = marks.length;
  const chance = new Float64Array(size);
  const wanted = new Float64Array(size);
  let quarry: { length: number; berthsOver: Float64Array } | undefined;
  for (const [index, { length, unhurt }] of squadrons.entries()) {
    const ships = survey.unhurtShips[index] ?? 0;
    if (unhurt.length === 0) continue;
    const berthsOver = new Float64Array(size);
    for (const { cells } of unhurt) addAt(berthsOver, cells, 1);
    const weight = length >= weights.longShipLength ? weights.longShip : 1;
    for (let cell = 0; cell < size; cell++) {
      const share = ((berthsOver[cell] ?? 0) * ships) / unhurt.length;
      chance[cell] = Math.min(1, (chance[cell] ?? 0) + share);
      wanted[cell] = (wanted[cell] ?? 0) + share * weight;
    }
    if (!quarry || ships > weights.doubtfulShips) quarry = { length, berthsOver };
  }
  const hunt = huntingMerit(sea, marks, wanted, weights);
  if (quarry) favourPattern(sea, hunt, quarry.length, quarry.berthsOver, weights);
  let best = Number.MIN_VALUE;
  for (const merit of hunt) best = Math.max(best, merit);
  for (let cell = 0; cell < size; cell++) hunt[cell] = (hunt[cell] ?? 0) / best;
  return { chance, hunt };
}

function isOnEdge({ width, height }: SeaSize, cell: number): boolean {
  const column = cell % width;
  return column === 0 || column === width - 1 || cell < width || cell >= width * (height - 1);
}

function huntingMerit(
  sea: SeaSize,
  marks: readonly string[],
  wanted: Float64Array,
  weights: Weights,
): Float64Array {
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
    const bonus =
      weights.triedCorner * triedCorners + (isOnEdge(sea, cell) ? weights.edgeWhileHunting : 0);
    merit[cell] = Math.max(Number.EPSILON, (own + weights.contrast * contrast) * (1 + bonus));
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
  weights: Weights,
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
  const lead = Math.min(weights.clearLead, runnerUp - fewest) / weights.clearLead;
  const full = length <= weights.widestNarrowPattern ? weights.narrowPattern : weights.widePattern;
  const bonus = full * (weights.patternWithoutLead + 2 * lead * (1 - weights.patternWithoutLead));
  for (let cell = 0; cell < merit.length; cell++) {
    if (patternOf(cell) === best) merit[cell] = (merit[cell] ?? 0) * (1 + bonus);
  }
}
