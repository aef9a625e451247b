// Fits a network to labelled positions: gradient descent on the cross-entropy, by Adam.

import type { Random } from "../../../src/engine/random.ts";
import { FEATURES } from "../../../src/games/snakepit/bots/viper/features.ts";
import {
  INPUTS,
  NEURONS,
  WEIGHT_SCALE,
  type Weights,
} from "../../../src/games/snakepit/bots/viper/network.ts";
import type { Example } from "./self-play.ts";

const BATCH = 256;
const FIRST_RATE = 0.01;
/** Pulls every weight towards 0, so that one needs evidence to grow. */
const DECAY = 0.00005;
const ROW = INPUTS.length;
/** The weights are one list: a row for each neuron, and then the output's. */
const OUTPUT = NEURONS * ROW;

export function fit(examples: readonly Example[], steps: number, random: Random): Weights {
  const scale = new Scale(examples);
  const weights = Float64Array.from({ length: OUTPUT + NEURONS }, (_, index) =>
    index < ROW ? 0 : 0.3 * (random.fraction() - 0.5),
  );
  const slopes = new Float64Array(weights.length);
  const drifts = new Float64Array(weights.length);
  const spreads = new Float64Array(weights.length);
  for (let step = 0; step < steps; step++) {
    weights[OUTPUT] = 1;
    slopes.fill(0);
    for (let count = 0; count < BATCH; count++) {
      const { features, chance } = random.pick(examples);
      addSlopes(weights, scale.inputsFor(features), chance, slopes);
    }
    const rate = FIRST_RATE * (1 - step / steps);
    weights.forEach((weight, index) => {
      const slope = (slopes[index] ?? 0) / BATCH + DECAY * weight;
      const drift = 0.9 * (drifts[index] ?? 0) + 0.1 * slope;
      const spread = 0.99 * (spreads[index] ?? 0) + 0.01 * slope ** 2;
      drifts[index] = drift;
      spreads[index] = spread;
      weights[index] = weight - (rate * drift) / (Math.sqrt(spread) + 1e-8);
    });
  }
  const rows = Array.from({ length: NEURONS }, (_, neuron) =>
    scale.forRawFeatures(weights.subarray(neuron * ROW, (neuron + 1) * ROW)),
  );
  const whole = (weight: number): number => Math.round(weight * WEIGHT_SCALE);
  const lines = INPUTS.map((name, input) => [name, rows.map((row) => whole(row[input] ?? 0))]);
  return { ...Object.fromEntries(lines), output: Array.from(weights.subarray(OUTPUT), whole) };
}

const sums = new Float64Array(NEURONS);

/** Runs the network forward, and then adds how fast the error grows with each weight. */
function addSlopes(
  weights: Float64Array,
  inputs: Float64Array,
  chance: number,
  slopes: Float64Array,
): void {
  let logOdds = 0;
  for (let neuron = 0; neuron < NEURONS; neuron++) {
    let sum = 0;
    for (let input = 0; input < ROW; input++) {
      sum += (weights[neuron * ROW + input] ?? 0) * (inputs[input] ?? 0);
    }
    if (neuron > 0) sum = Math.max(0, sum);
    sums[neuron] = sum;
    logOdds += sum * (weights[OUTPUT + neuron] ?? 0);
  }
  const error = 1 / (1 + Math.exp(-logOdds)) - chance;
  for (let neuron = 0; neuron < NEURONS; neuron++) {
    const sum = sums[neuron] ?? 0;
    if (neuron > 0 && sum === 0) continue;
    slopes[OUTPUT + neuron] = (slopes[OUTPUT + neuron] ?? 0) + error * sum;
    const blame = error * (weights[OUTPUT + neuron] ?? 0);
    for (let input = 0; input < ROW; input++) {
      const at = neuron * ROW + input;
      slopes[at] = (slopes[at] ?? 0) + blame * (inputs[input] ?? 0);
    }
  }
}

/** Descent is far quicker when every feature has a mean of 0 and about the same spread. */
class Scale {
  readonly #means: number[] = [];
  readonly #spreads: number[] = [];
  readonly #inputs = new Float64Array(ROW).fill(1);

  constructor(examples: readonly Example[]) {
    const sample = examples.filter((_, index) => index % 37 === 0);
    for (let feature = 0; feature < FEATURES; feature++) {
      const values = sample.map(({ features }) => features[feature] ?? 0);
      const mean = meanOf(values);
      this.#means.push(mean);
      this.#spreads.push(Math.max(0.1, Math.sqrt(meanOf(values.map((x) => (x - mean) ** 2)))));
    }
  }

  /** 1 for the bias, and then the features. The next call overwrites it. */
  inputsFor(features: Float32Array): Float64Array {
    for (let index = 0; index < FEATURES; index++) {
      const offset = (features[index] ?? 0) - (this.#means[index] ?? 0);
      this.#inputs[index + 1] = offset / (this.#spreads[index] ?? 1);
    }
    return this.#inputs;
  }

  /** A neuron's weights with the scaling built in, so that viper need do none. */
  forRawFeatures([bias = 0, ...scaled]: Float64Array): number[] {
    const raw = scaled.map((weight, index) => weight / (this.#spreads[index] ?? 1));
    const shift = raw.reduce((sum, weight, index) => sum + weight * (this.#means[index] ?? 0), 0);
    return [bias - shift, ...raw];
  }
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
