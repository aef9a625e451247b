// Turns a position's features into the log-odds that viper wins: a weighted sum, plus one small
// layer of neurons for what a sum cannot say, such as that food matters most when lengths are level.

import { FEATURE_NAMES, FEATURES } from "./features.ts";

export const INPUTS = ["bias", ...FEATURE_NAMES] as const;
/** A multiple of 4. The first is the plain sum, and each other counts only while it is above 0. */
export const NEURONS = 16;
/** Weights are stored as whole numbers, of this many to 1. */
export const WEIGHT_SCALE = 200;

/** What each input counts for in each neuron, and what each neuron counts for in the output. */
export type Weights = Readonly<Record<(typeof INPUTS)[number] | "output", readonly number[]>>;

const ROW = INPUTS.length;

export class Network {
  /** A row of weights for each neuron. */
  readonly #rows: Float64Array;
  readonly #outputs: Float64Array;

  constructor(weights: Weights) {
    this.#outputs = Float64Array.from(weights.output, (weight) => weight / WEIGHT_SCALE);
    this.#rows = Float64Array.from(
      weights.output.flatMap((_, neuron) => INPUTS.map((name) => weights[name][neuron] ?? 0)),
      (weight) => weight / WEIGHT_SCALE,
    );
  }

  /** Works out four neurons at a time, since the processor can add to four sums at once. */
  logOdds(features: Float64Array): number {
    const rows = this.#rows;
    const outputs = this.#outputs;
    let total = 0;
    for (let neuron = 0; neuron < outputs.length; neuron += 4) {
      const start = neuron * ROW;
      let a = rows[start] ?? 0;
      let b = rows[start + ROW] ?? 0;
      let c = rows[start + 2 * ROW] ?? 0;
      let d = rows[start + 3 * ROW] ?? 0;
      for (let index = 0; index < FEATURES; index++) {
        const value = features[index] ?? 0;
        const at = start + index + 1;
        a += value * (rows[at] ?? 0);
        b += value * (rows[at + ROW] ?? 0);
        c += value * (rows[at + 2 * ROW] ?? 0);
        d += value * (rows[at + 3 * ROW] ?? 0);
      }
      total +=
        (neuron === 0 ? a : aboveZero(a)) * (outputs[neuron] ?? 0) +
        aboveZero(b) * (outputs[neuron + 1] ?? 0) +
        aboveZero(c) * (outputs[neuron + 2] ?? 0) +
        aboveZero(d) * (outputs[neuron + 3] ?? 0);
    }
    return total;
  }
}

/** `Math.max(sum, 0)` without a branch, which the processor would guess wrongly half the time. */
function aboveZero(sum: number): number {
  return (sum + Math.abs(sum)) / 2;
}
