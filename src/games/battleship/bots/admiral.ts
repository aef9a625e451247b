// The admiral gathers the evidence, surveys the ways that the fleet could lie, and fires at the
// cell of most merit. Near the end it plays its best few shots out against every possible fleet.

import type { Random } from "../../../engine/random.ts";
import type { Bot } from "../../../engine/rules.ts";
import { cellAt } from "../rules/cells.ts";
import { UNTRIED } from "../rules/chart.ts";
import type { Placement } from "../rules/ships.ts";
import type { Battleship, SeaView, View } from "../rules/types.ts";
import { Berths } from "./berths.ts";
import { bestByPlayout, listFleets } from "./endgame.ts";
import { gatherEvidence } from "./evidence.ts";
import { evenFleetMaker } from "./hiding.ts";
import { appraise } from "./merit.ts";
import { SURVEY_BUDGET, survey } from "./survey.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

const ENDGAME = { fleets: 100, shotsCompared: 4 };
/** The cells of berths that one salvo may go through. A huge fleet gets fewer surveys than shots. */
const SALVO_BUDGET = 700_000;
const CERTAIN = 0.999;
/** Merits this close are equal, and chance decides between them. */
const TIE = 1e-9;

export function admiralBot(weights: Weights = WEIGHTS): Bot<Battleship> {
  let berths: Berths | undefined;
  let makeFleet: ((random: Random) => Placement[]) | undefined;
  return (view, random) => {
    if (!berths?.serves(view.rules)) {
      berths = new Berths(view.rules);
      makeFleet = undefined;
    }
    if (view.phase === "placing") {
      makeFleet ??= evenFleetMaker(berths);
      return { place: makeFleet(random) };
    }
    const cells =
      view.shotsDue === 1
        ? [chooseShot(berths, view.enemy, random, weights)]
        : chooseSalvo(berths, view, random, weights);
    return { fire: cells.map((cell) => cellAt(view.rules, cell)) };
  };
}

function chooseShot(berths: Berths, sea: SeaView, random: Random, weights: Weights): number {
  const evidence = gatherEvidence(berths, sea);
  const findings = survey(evidence, SURVEY_BUDGET, weights);
  const { chance, merit } = appraise(berths.setup, evidence, findings, weights);
  // A certain hit costs nothing, and its answer may tell something.
  const certain = chance.findIndex((value) => value >= CERTAIN);
  if (certain >= 0) return certain;
  const first = bestCell(merit, evidence.marks, [], random);
  const fleets = findings.fleets <= ENDGAME.fleets && listFleets(evidence, ENDGAME.fleets);
  if (!fleets) return first;
  const shots = [first];
  const worthTrying = merit.reduce((count, value) => count + Number(value > 0), 0);
  while (shots.length < Math.min(ENDGAME.shotsCompared, worthTrying)) {
    shots.push(bestCell(merit, evidence.marks, shots, random));
  }
  return bestByPlayout(fleets, shots, merit) ?? first;
}

/** Each shot is chosen as if the unlikely ones before it had missed, which spreads them out. */
function chooseSalvo(
  berths: Berths,
  { enemy, shotsDue }: View,
  random: Random,
  weights: Weights,
): number[] {
  const lengths = [...new Set(enemy.afloat.map(({ length }) => length))];
  const work = lengths.reduce((sum, length) => sum + berths.ofLength(length).length * length, 0);
  const shotsPerSurvey = Math.ceil((work * shotsDue) / SALVO_BUDGET);
  const chosen: number[] = [];
  const supposedEmpty: number[] = [];
  while (chosen.length < shotsDue) {
    const evidence = gatherEvidence(berths, enemy, supposedEmpty);
    const findings = survey(evidence, SURVEY_BUDGET / shotsDue, weights);
    const { chance, merit } = appraise(berths.setup, evidence, findings, weights);
    for (let shot = 0; shot < shotsPerSurvey && chosen.length < shotsDue; shot++) {
      const cell = bestCell(merit, evidence.marks, chosen, random);
      chosen.push(cell);
      if ((chance[cell] ?? 0) < weights.longShot) supposedEmpty.push(cell);
    }
  }
  return chosen;
}

function bestCell(
  merit: Float64Array,
  marks: readonly string[],
  taken: readonly number[],
  random: Random,
): number {
  let best: number[] = [];
  let most = -1;
  for (let cell = 0; cell < merit.length; cell++) {
    const value = merit[cell] ?? 0;
    if (value < most - TIE || marks[cell] !== UNTRIED || taken.includes(cell)) continue;
    if (value > most + TIE) [best, most] = [[], value];
    best.push(cell);
  }
  return random.pick(best);
}
