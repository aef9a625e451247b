// Tournaments among imaginary bots whose true ratings are known, to see how often intervals hold them.

import { type Random, seededRandom } from "../../src/engine/random.ts";
import { anchorsOf } from "../../src/engine/tournament/bradley-terry.ts";
import type { Finished, SeatResult } from "../../src/engine/tournament/results.ts";
import { type Format, range, scheduleOf } from "../../src/engine/tournament/schedule.ts";
import { standingsOf } from "../../src/engine/tournament/standings.ts";
import { mean } from "../../src/engine/tournament/statistics.ts";

export interface Field {
  readonly format: Format;
  readonly bots: number;
  /** For each bot, or for each pair. */
  readonly games: number;
  /** From the weakest bot to the strongest, as the logarithm of the odds between them. */
  readonly spread: number;
  /** The share of duels that are drawn between equals. */
  readonly draws?: number;
  /** The share of deals on which both of a pair's games use the same luck, which favours a seat. */
  readonly seatLuck?: number;
}

/** The share of intervals that hold the truth, and of pairs that are told apart. */
export function simulate(
  field: Field,
  tournaments: number,
  seed: string,
): { covered: number; toldApart: number } {
  const random = seededRandom(seed);
  const names = range(0, field.bots).map(String);
  const covered: number[] = [];
  const toldApart: number[] = [];
  for (let played = 0; played < tournaments; played++) {
    const strengths = names.map(() => field.spread * random.fraction());
    const games = (field.format === "duels" ? duels : soloGames)(field, strengths, random);
    const anchors = anchorsOf(games, field.bots);
    for (const { name, low, high, closeTo } of standingsOf(field.format, names, games)) {
      const truth = (field.format === "duels" ? trueElo : trueShare)(
        strengths,
        Number(name),
        anchors,
      );
      covered.push(Number(low <= truth && truth <= high));
      toldApart.push(1 - closeTo.length / (field.bots - 1));
    }
  }
  return { covered: mean(covered), toldApart: mean(toldApart) };
}

function chanceOf(strengths: readonly number[], a: number, b: number): number {
  return 1 / (1 + Math.exp((strengths[b] ?? 0) - (strengths[a] ?? 0)));
}

function trueElo(strengths: readonly number[], bot: number, anchors: readonly number[]): number {
  const zero = mean(anchors.map((anchor) => strengths[anchor] ?? 0));
  return 1500 + (400 / Math.LN10) * ((strengths[bot] ?? 0) - zero);
}

function trueShare(strengths: readonly number[], bot: number): number {
  const rivals = range(0, strengths.length).filter((rival) => rival !== bot);
  return 100 * mean(rivals.map((rival) => chanceOf(strengths, bot, rival)));
}

export function seatResult(
  result: SeatResult["result"],
  more: Partial<SeatResult> = {},
): SeatResult {
  return {
    result,
    ending: "",
    measure: null,
    progress: 0,
    lapses: 0,
    answered: true,
    stalled: false,
    ...more,
  };
}

export function finished(bots: readonly number[], deal: number, seats: SeatResult[]): Finished {
  return { bots, deal, seats, moves: 1, wasPlayed: true };
}

function duels(field: Field, strengths: readonly number[], random: Random): Finished[] {
  const { draws = 0, seatLuck = 0 } = field;
  const lucks = new Map<string, number | undefined>();
  return scheduleOf("duels", field.bots, field.games).map(({ bots, deal }) => {
    const [a = 0, b = 0] = bots;
    const key = `${Math.min(a, b)} ${Math.max(a, b)} ${deal}`;
    if (!lucks.has(key))
      lucks.set(key, random.fraction() < seatLuck ? random.fraction() : undefined);
    const lead = chanceOf(strengths, a, b) - (lucks.get(key) ?? random.fraction());
    // Draws take as much from each side, which leaves the expected points as they were.
    const drawn = draws * Math.min(chanceOf(strengths, a, b), chanceOf(strengths, b, a));
    const resultOf = (own: number): SeatResult =>
      seatResult(Math.abs(own) < drawn ? "drawn" : own > 0 ? "won" : "lost");
    return finished(bots, deal, [resultOf(lead), resultOf(-lead)]);
  });
}

/** With Gumbel's noise on each performance, one bot outdoes another with just `chanceOf`. */
function soloGames(field: Field, strengths: readonly number[], random: Random): Finished[] {
  const eases = range(0, field.games).map(() => 6 * random.fraction());
  return scheduleOf("solo", field.bots, field.games).map(({ bots, deal }) => {
    const noise = -Math.log(-Math.log(random.fraction()));
    const performance = (strengths[bots[0] ?? 0] ?? 0) + (eases[deal] ?? 0) + noise;
    const result =
      performance > 5
        ? seatResult("won", { measure: 100 - performance })
        : seatResult("lost", { progress: 1 / (1 + Math.exp(-performance)) });
    return finished(bots, deal, [result]);
  });
}
