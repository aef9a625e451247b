// Fits weights to a noisy measure by simultaneous perturbation (SPSA). Each round nudges every
// weight up or down at random, plays the same games with that nudge and with its opposite, and moves
// toward whichever did better. Luck that both sides share cancels out, and a round costs the same
// however many weights there are.

import { seededRandom } from "../../src/engine/random.ts";
import { clamp } from "../../src/ui/geometry.ts";

/** A typical round moves each weight by this much of its nudge, at first. */
const PACE = 0.25;
/** How quickly the pace slows: the power that Spall recommends. */
const SLOWING = 0.602;

export type Weights<Name extends string> = Readonly<Record<Name, number>>;

interface Range {
  /** A change that is just large enough to alter play. */
  readonly nudge: number;
  readonly least?: number;
  readonly most?: number;
  readonly isWhole?: boolean;
}

export interface Objective<Name extends string> {
  /** Where the search starts, and what its result is compared with. */
  readonly weights: Weights<Name>;
  readonly ranges: Readonly<Record<Name, Range>>;
  readonly better: "higher" | "lower";
  /** Plays one game and measures it. All of its chance must follow from the seed. */
  play(weights: Weights<Name>, seed: string): number | Promise<number>;
}

export interface Effort {
  readonly rounds: number;
  /** For each side of a round. */
  readonly games: number;
  readonly seed: string;
}

/** The means of the same games under two sets of weights. */
export interface Comparison {
  readonly before: number;
  readonly after: number;
  /** How much better `after` is, and the standard error of that. */
  readonly gain: number;
  readonly error: number;
}

/** Gives the mean of the weights over the later half of the rounds, which is steadier than the last. */
export async function optimise<Name extends string>(
  objective: Objective<Name>,
  { rounds, games, seed }: Effort,
  onRound?: (round: number, comparison: Comparison) => void,
): Promise<Weights<Name>> {
  const { ranges } = objective;
  const random = seededRandom(`nudges/${seed}`);
  const history: Weights<Name>[] = [];
  let weights = objective.weights;
  let squaredGains = 0;
  for (let round = 1; round <= rounds; round++) {
    const nudges = mapWeights(weights, (_, name) => random.pick([-1, 1]) * ranges[name].nudge);
    const nudged = (times: number): Weights<Name> =>
      mapWeights(weights, (value, name) => within(ranges[name], value + times * nudges[name]));
    const seeds = seedsFor(`train/${seed}/${round}`, games);
    const comparison = await compare(objective, nudged(-1), nudged(1), seeds);
    // Dividing by the usual gain frees the pace from the measure's unit.
    squaredGains += comparison.gain ** 2;
    const usualGain = Math.sqrt(squaredGains / round);
    const pace = PACE / (1 + (10 * round) / rounds) ** SLOWING;
    if (usualGain > 0) weights = nudged((pace * comparison.gain) / usualGain);
    history.push(weights);
    onRound?.(round, comparison);
  }
  const settled = history.slice(Math.floor(rounds / 2));
  return playable(
    objective,
    mapWeights(weights, (_, name) => mean(settled.map((each) => each[name]))),
  );
}

export async function compare<Name extends string>(
  objective: Objective<Name>,
  first: Weights<Name>,
  second: Weights<Name>,
  seeds: readonly string[],
): Promise<Comparison> {
  const sign = objective.better === "higher" ? 1 : -1;
  const pairs: { before: number; after: number }[] = [];
  for (const seed of seeds) {
    const before = await objective.play(playable(objective, first), seed);
    const after = await objective.play(playable(objective, second), seed);
    if (!Number.isFinite(before - after)) throw new RangeError(`Game ${seed} gave no number.`);
    pairs.push({ before, after });
  }
  const gains = pairs.map(({ before, after }) => sign * (after - before));
  const gain = mean(gains);
  const variance = mean(gains.map((each) => (each - gain) ** 2));
  return {
    before: mean(pairs.map(({ before }) => before)),
    after: mean(pairs.map(({ after }) => after)),
    gain,
    error: Math.sqrt(variance / (gains.length - 1)),
  };
}

/** No benchmark's seed begins with `tune/`, so no reported game is ever trained on. */
export function seedsFor(purpose: string, games: number): string[] {
  return Array.from({ length: games }, (_, index) => `tune/${purpose}#${index + 1}`);
}

/** Rounded as they would be written in the source. */
function playable<Name extends string>(
  { ranges }: Objective<Name>,
  weights: Weights<Name>,
): Weights<Name> {
  return mapWeights(weights, (value, name) =>
    ranges[name].isWhole ? Math.round(value) : Number(value.toPrecision(6)),
  );
}

function within({ least = -Infinity, most = Infinity }: Range, value: number): number {
  return clamp(value, least, most);
}

function mapWeights<Name extends string>(
  weights: Weights<Name>,
  change: (value: number, name: Name) => number,
): Weights<Name> {
  const changed: Record<Name, number> = { ...weights };
  for (const name in changed) changed[name] = change(weights[name], name);
  return changed;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
