// A round robin's results, summed for each pair. A bot is its place in the roster.

import { Matrix } from "./matrix.ts";
import { type Finished, firstSeatPoints } from "./results.ts";
import { range } from "./schedule.ts";
import { margin95 } from "./statistics.ts";

/** Results that never varied could have, so the test starts with the variance of one game. */
const IMAGINED_VARIANCE = 4;

/**
 * The two games of a deal share its luck, so they count as one result: a bot's wins less its
 * losses, from -2 to 2.
 */
export class Meetings {
  readonly games: Matrix;
  readonly deals: Matrix;
  /** The row's results against the column, and their squares. */
  readonly leads: Matrix;
  readonly squares: Matrix;

  constructor(games: readonly Finished[], botCount: number) {
    this.games = new Matrix(botCount);
    this.deals = new Matrix(botCount);
    this.leads = new Matrix(botCount);
    this.squares = new Matrix(botCount);
    const leadsSoFar = new Map<string, number>();
    for (const game of games) {
      const [a = 0, b = 0] = game.bots;
      const lead = 2 * firstSeatPoints(game) - 1;
      const otherSeat = leadsSoFar.get(`${b} ${a} ${game.deal}`);
      leadsSoFar.set(`${a} ${b} ${game.deal}`, lead);
      const before = -(otherSeat ?? 0);
      this.games.addBothWays(a, b, 1);
      this.deals.addBothWays(a, b, otherSeat === undefined ? 1 : 0);
      this.squares.addBothWays(a, b, (before + lead) ** 2 - before ** 2);
      this.leads.add(a, b, lead);
      this.leads.add(b, a, -lead);
    }
  }

  /**
   * Whether one did better than the other by more than luck would give two equals, at 95%. Unlike
   * a comparison of ratings, this stays sharp when a score is perfect.
   */
  differ(a: number, b: number): boolean {
    const { deals, leads, squares } = this;
    let gap = 2 * leads.at(a, b);
    let variance = 4 * squares.at(a, b) + IMAGINED_VARIANCE;
    for (const rival of range(0, deals.size)) {
      const count = deals.at(a, rival) + deals.at(b, rival);
      if (rival === a || rival === b || count < 2) continue;
      const total = leads.at(a, rival) + leads.at(b, rival);
      const scatter = squares.at(a, rival) + squares.at(b, rival) - total ** 2 / count;
      gap += leads.at(a, rival) - leads.at(b, rival);
      variance += (scatter * count) / (count - 1);
    }
    return Math.abs(gap) > margin95(Number.POSITIVE_INFINITY) * Math.sqrt(variance);
  }

  /** The squared distances of a pair's results from what was expected of each game. */
  scatterAround(a: number, b: number, leadEachGame: number): number {
    const deals = this.deals.at(a, b);
    if (deals === 0) return 0;
    const expected = (leadEachGame * this.games.at(a, b)) / deals;
    return this.squares.at(a, b) - 2 * expected * this.leads.at(a, b) + deals * expected ** 2;
  }
}
