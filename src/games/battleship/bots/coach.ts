// What the admiral can teach a player: the odds now, and a score to compare with afterwards.

import { seededRandom } from "../../../engine/random.ts";
import { answer } from "../rules/chart.ts";
import { formatMove } from "../rules/moves.ts";
import { finishTurn, newBattle, sideOf, viewOf } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import type { Ship } from "../rules/ships.ts";
import type { SeaView } from "../rules/types.ts";
import { admiralBot } from "./admiral.ts";
import { addAt, type Berths } from "./berths.ts";
import { listFleets } from "./endgame.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { appraise } from "./merit.ts";
import { type Survey, survey } from "./survey.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** With at most this many fleets possible, they are counted and the chances are exact. */
const MOST_FLEETS_TO_COUNT = 5000;
const ALL_BUT_CERTAIN = 0.999;
const ROUNDING = 1e-9;

/** By cell in reading order: the chance that an untried cell holds a ship, and 0 for the others. */
export function shipChances(berths: Berths, sea: SeaView): Float64Array {
  const evidence = gatherEvidence(berths, sea);
  const findings = survey(evidence);
  const fleets =
    findings.fleets <= MOST_FLEETS_TO_COUNT && listFleets(evidence, MOST_FLEETS_TO_COUNT);
  if (!fleets) return estimate(berths, evidence, findings);
  const counts = new Float64Array(berths.size);
  for (const { cell } of fleets.flat()) counts[cell] = (counts[cell] ?? 0) + 1;
  return counts.map((count) => count / fleets.length);
}

/** Estimates can add up to 1, but a cell is certain only if every explanation of the hits takes it. */
function estimate({ setup, size }: Berths, evidence: Evidence, findings: Survey): Float64Array {
  const hurt = new Float64Array(size);
  const isRough = findings.fleets === Number.POSITIVE_INFINITY;
  for (const { footprint, chance } of isRough ? [] : findings.suspects) {
    addAt(hurt, footprint.cells, chance);
  }
  return appraise(setup, evidence, findings, WEIGHTS).chance.map((chance, cell) =>
    (hurt[cell] ?? 0) > 1 - ROUNDING ? chance : Math.min(chance, ALL_BUT_CERTAIN),
  );
}

/** The admiral sinks `ships`, and after each turn yields how many shots it has fired. */
export function* admiralAttack(
  setup: Setup,
  ships: readonly Ship[],
  weights: Weights = WEIGHTS,
): Generator<number, void> {
  const admiral = admiralBot(weights);
  const random = seededRandom(formatMove({ place: ships }));
  const state = newBattle({ ...setup, solo: true });
  const { chart } = sideOf(state, 1);
  state.phase = "firing";
  while (sideOf(state, 1).afloat.length > 0) {
    const move = admiral(viewOf(state, 0), random);
    finishTurn(state, answer(ships, chart, "fire" in move ? move.fire : []));
    yield chart.shots.length;
  }
}
