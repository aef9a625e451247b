// The campaign's levels and medals, and how far a player has come. It lies outside `campaign/`
// because the launcher needs it at every start.

import type { PastResult } from "../../kit/services.ts";

export interface Level {
  /** Counted from 1. */
  readonly number: number;
  readonly map: string;
  /** The food that clears it. */
  readonly target: number;
  readonly speed: number;
}

/** Records name a level only by its number, so a change here needs a new version of the rulebook. */
export const CAMPAIGN: readonly Level[] = [
  { map: "meadow", target: 8, speed: 2 },
  { map: "pond", target: 10, speed: 3 },
  { map: "portals", target: 14, speed: 3 },
  { map: "orchard", target: 14, speed: 4 },
  { map: "crossroads", target: 15, speed: 4 },
  { map: "slalom", target: 15, speed: 4 },
  { map: "hourglass", target: 18, speed: 5 },
  { map: "manor", target: 18, speed: 5 },
  { map: "citadel", target: 15, speed: 5 },
  { map: "comb", target: 18, speed: 5 },
  { map: "spiral", target: 15, speed: 5 },
  { map: "labyrinth", target: 18, speed: 5 },
].map((level, index) => ({ ...level, number: index + 1 }));

export const FOOD_POINTS = 10;
export const MEALS_TO_A_BONUS = 3;

export interface Medal {
  readonly name: "bronze" | "silver" | "gold";
  /** The least score that earns it, in a game that clears the level. */
  readonly score: number;
}

export function levelAt(number: number): Level {
  const level = CAMPAIGN[number - 1];
  if (!level) throw new RangeError(`The campaign has no level ${number}.`);
  return level;
}

export function categoryOf({ number, map }: Level): string {
  return `level ${number}, ${map}`;
}

/** The last meal ends the level, so no bonus follows it. */
export function bonusesIn({ target }: Level): number {
  return Math.floor((target - 1) / MEALS_TO_A_BONUS);
}

/** Food alone earns bronze. Silver takes about half of the bonuses, and gold all, promptly. */
export function medalsOf(level: Level): Medal[] {
  const food = FOOD_POINTS * level.target;
  return [
    { name: "bronze", score: food },
    { name: "silver", score: food + 20 * bonusesIn(level) },
    { name: "gold", score: food + 43 * bonusesIn(level) },
  ];
}

/** Here and below, a level that has not been cleared has no `score`. */
export function medalsWon(level: Level, score: number | undefined): Medal[] {
  return medalsOf(level).filter((medal) => score !== undefined && score >= medal.score);
}

export function nextMedal(level: Level, score: number | undefined): Medal | undefined {
  return medalsOf(level)[medalsWon(level, score).length];
}

export interface Progress {
  best(level: Level): number | undefined;
  /** The number of the furthest level that is open. */
  readonly reached: number;
  readonly isComplete: boolean;
  readonly medals: number;
}

export const ALL_MEDALS = CAMPAIGN.flatMap(medalsOf).length;

/** Only games that set records count. A level stays open even if an earlier one's score is lost. */
export function progressOf(results: readonly PastResult[]): Progress {
  const bests = new Map<string, number>();
  for (const { category, won, score, unranked } of results) {
    if (!won || unranked || score === null) continue;
    bests.set(category, Math.max(score, bests.get(category) ?? 0));
  }
  const best = (level: Level): number | undefined => bests.get(categoryOf(level));
  const cleared = CAMPAIGN.findLast((level) => best(level) !== undefined)?.number ?? 0;
  return {
    best,
    reached: Math.min(cleared + 1, CAMPAIGN.length),
    isComplete: cleared === CAMPAIGN.length,
    medals: CAMPAIGN.flatMap((level) => medalsWon(level, best(level))).length,
  };
}
