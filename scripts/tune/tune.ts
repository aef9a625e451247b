// What every tuner does: reads its flags, fits the weights, and checks them on games it has not seen.

import { Command, InvalidArgumentError } from "commander";
import { compare, type Objective, optimise, seedsFor } from "./optimiser.ts";

const PROGRESS_LINES = 10;
/** A gain of fewer standard errors than this may well be luck. */
const CONVINCING = 2;

export interface Tuner<Name extends string> extends Objective<Name> {
  /** What `play` measures, such as "shots". */
  readonly measure: string;
  /** Where the weights are written. */
  readonly file: string;
  /** The flags' defaults: enough for a real fit. */
  readonly effort: { readonly rounds: number; readonly games: number; readonly check: number };
}

export async function tune<Name extends string>(tuner: Tuner<Name>): Promise<void> {
  const { effort, measure, file } = tuner;
  const { rounds, games, check, seed } = new Command(`npm run tune -- ${process.argv[2]}`)
    .option("--rounds <N>", "steps of the search", atLeast(1), effort.rounds)
    .option("--games <N>", "games for each side of a step", atLeast(1), effort.games)
    .option("--check <N>", "fresh games on which the result is judged", atLeast(2), effort.check)
    .option("--seed <TEXT>", "another seed gives other games", "1")
    .parse(process.argv.slice(3), { from: "user" })
    .opts<Tuner<Name>["effort"] & { seed: string }>();

  let lately: number[] = [];
  const fitted = await optimise(tuner, { rounds, games, seed }, (round, { before, after }) => {
    lately.push(before, after);
    if (round % Math.ceil(rounds / PROGRESS_LINES) !== 0) return;
    const mean = lately.reduce((sum, value) => sum + value, 0) / lately.length;
    console.log(`Round ${round} of ${rounds}: ${figure(mean)} ${measure}`);
    lately = [];
  });

  console.log("\nFitted weights:");
  for (const name in fitted) {
    console.log(`  ${name}: ${fitted[name]}, // from ${tuner.weights[name]}`);
  }
  const seeds = seedsFor(`check/${seed}`, check);
  const { before, after, gain, error } = await compare(tuner, tuner.weights, fitted, seeds);
  console.log(
    `\nOn ${check} fresh games: ${figure(before)} ${measure} now, ${figure(after)} fitted.`,
  );
  console.log(`The gain is ${figure(gain)} ± ${figure(error)}.`);
  console.log(
    gain > CONVINCING * error
      ? `That is clearly better. Copy the weights into ${file}.`
      : `That is not clearly better. Leave ${file} as it is.`,
  );
}

export function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
  };
}

function figure(value: number): string {
  return value.toFixed(3);
}
