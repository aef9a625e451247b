// A score is the log-odds that viper wins, in thousandths. Beyond those lie the finished games.

import type { Position } from "./position.ts";

export const PER_LOG_ODD = 1000;
/** No judgement goes past this. */
export const SURE = 20_000;
/** Less the turns that it takes, so that a win is hurried and a loss is put off. */
export const WIN = 30_000;
export const BEYOND_ALL = 32_000;

/**
 * A draw is worse than an even game, since viper expects to win most of those. A distant one
 * matters less: a rival of equal length can often force one, but seldom wants to.
 */
export function drawAfter(turns: number): number {
  return Math.round(-1500 / turns);
}

/** A loss that needs a right guess from a rival, or several, may not come at all. */
export function lossIn({ turn, wasOutguessed }: Position): number {
  return turn + (wasOutguessed && turn > 1 ? 15 : 0) - WIN;
}

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / PER_LOG_ODD));
}

/** The chance, plus a little for staying alive: the longer a loss takes, the likelier is a slip. */
export function hopeOf(score: number): number {
  const turns = score + WIN;
  return chanceOf(score) + (0.1 * turns ** 2) / (turns ** 2 + 200);
}
